"""The query API, over one period and one place."""

import math
import re
from collections.abc import Iterable, Sequence
from typing import Any

import polars as pl

from core.period import Period
from integrations.telemetry.live.client import Client, SourceError
from integrations.telemetry.live.frames import at_microseconds, unfold

SLOWEST_SCRAPE_SECONDS = 120
"""Assumed when a metric has no recent samples. Any slower, and Prometheus's series go stale."""
_PROBES_SECONDS = (60, 900)


class Api:
    def __init__(self, client: Client, period: Period, place: Sequence[str]) -> None:
        self.client, self.period, self.place = client, period, list(place)
        self._bounds = {"start": period.start.timestamp(), "end": period.end.timestamp()}
        self.partial = False

    def selector(self, metric: str, matchers: Iterable[str] = ()) -> str:
        return metric + "{" + ", ".join(filter(None, [*matchers, *self.place])) + "}"

    def values(self, label: str) -> list[str]:
        return self._names(f"/api/v1/label/{label}/values")

    def labels(self, metric: str | None = None) -> set[str]:
        return set(self._names("/api/v1/labels", **({"match[]": self.selector(metric)} if metric else {})))

    def counters(self) -> set[str]:
        try:
            body = self.client.request("GET", "/api/v1/metadata", params={"limit_per_metric": 1})
        except SourceError:
            # Some servers and proxies lack this API. Any real trouble shows in the queries.
            return set()
        return {name.decode() for name in re.findall(rb'"(\w+)":\[\{"type":"counter"', body)}

    def scrape_seconds(self, metric: str) -> float:
        """A rate needs a window of a few samples, and any wider would blur the onset."""
        for seconds in _PROBES_SECONDS:
            rows = self.instant(f"max(count_over_time({self.selector(metric)}[{seconds}s]))", [])
            if (samples := rows["value"].sum()) >= 3:
                return seconds / (float(samples) - 1)
        return SLOWEST_SCRAPE_SECONDS

    def instant(self, query: str, labels: Sequence[str]) -> pl.DataFrame:
        rows = self._query("query", labels, {"value": [pl.String]}, query=query, time=self._bounds["end"])
        return rows.with_columns(pl.col("value").list.last().cast(pl.Float64))

    def range(self, query: str, labels: Sequence[str], step: int) -> pl.DataFrame:
        """A row for each series: its labels, and its `values`. The last step is the period's very end."""
        end = self._bounds["end"]
        start = end - math.floor(self.period.length.total_seconds() / step) * step
        # VictoriaMetrics would otherwise move the steps to suit its cache.
        params = {"query": query, "start": start, "end": end, "step": step, "nocache": 1}
        return self._query("query_range", labels, {"values": [[pl.String]]}, **params)

    def _names(self, path: str, **params: Any) -> list[str]:
        answer = self.client.get(path, {"status": pl.String, "data": [pl.String]}, **self._bounds, **params)
        if answer["status"].item() != "success":
            raise self.client.error("not_the_api")
        return unfold(answer, "data")["data"].to_list()

    def _query(self, path: str, labels: Sequence[str], values: dict[str, Any], **params: Any) -> pl.DataFrame:
        series = {"metric": dict.fromkeys(["__name__", *labels], pl.String)} | values
        shape = {"data": {"result": [series]}, "isPartial": pl.Boolean, "warnings": [pl.String]}
        timeout = max(math.ceil(self.client.seconds_left), 1)
        answer = self.client.get(f"/api/v1/{path}", shape, timeout=timeout, **params)
        if answer["isPartial"].item():
            raise self.client.error("partial")
        # Prometheus's remarks on a query start alike. Any other warning tells of a store that did not answer.
        if not unfold(answer, "warnings")["warnings"].str.starts_with("PromQL ").all():
            self.partial = True
        return unfold(answer.select("data"), "data", "result", "metric")


def samples_of(series: pl.DataFrame) -> pl.DataFrame:
    """Turns each series' `values` into rows with a `time` and a finite `value`."""
    pair = pl.col("values").list
    rows = unfold(series, "values").with_columns(
        time=at_microseconds((pair.first().cast(pl.Float64) * 1e6).round()),
        value=pair.last().cast(pl.Float64, strict=False),
    )
    return rows.drop("values").filter(pl.col("value").is_finite())
