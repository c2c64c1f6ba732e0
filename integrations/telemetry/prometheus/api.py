"""The query API, over one period and one place."""

import math
import re
from collections.abc import Iterable, Sequence
from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import polars as pl
from prometheus_client.openmetrics.exposition import VALUES, escape_label_name

from core.period import Period
from integrations.telemetry.live.client import Client, SourceError
from integrations.telemetry.live.frames import at_microseconds, unfold
from integrations.telemetry.live.mapping import Mapping
from integrations.telemetry.live.selectors import place_matchers
from integrations.telemetry.prometheus.names import Labels, is_classic, selector


class Api:
    def __init__(self, client: Client, period: Period, mapping: Mapping) -> None:
        """Asks the server for its labels, which decide how a place is matched."""
        self.client, self.period = client, period
        self._bounds = {"start": period.start.timestamp(), "end": period.end.timestamp()}
        self.partial = False
        present = frozenset(self._names("/api/v1/labels"))
        self.labels = Labels(present, takes_quotes=all(map(is_classic, present)) or self._takes_quotes())
        self.place = place_matchers(
            mapping, lambda role: map(self.labels.written, self.labels.spelling(*mapping.label_names(role)))
        )

    def selector(self, metric: str, matchers: Iterable[str] = ()) -> str:
        return selector(metric, [*matchers, *self.place])

    def values(self, label: str) -> list[str]:
        # A slash cannot stand in the path. Not every server knows the escape, so nothing else gets it.
        name = escape_label_name(label, VALUES) if "/" in label else quote(label)
        return self._names(f"/api/v1/label/{name}/values")

    def labels_of(self, metric: str) -> Labels:
        present = self._names("/api/v1/labels", **{"match[]": self.selector(metric)})
        return Labels(frozenset(present), self.labels.takes_quotes)

    def counters(self) -> set[str]:
        try:
            body = self.client.request("GET", "/api/v1/metadata", params={"limit_per_metric": 1})
        except SourceError:
            # Some servers and proxies lack this API. Any real trouble shows in the queries.
            return set()
        return {name.decode() for name in re.findall(rb'"([^"]+)":\[\{"type":"counter"', body)}

    def instant(self, query: str, labels: Sequence[str]) -> pl.DataFrame:
        rows = self._query("query", labels, {"value": [pl.String]}, query=query, time=self._bounds["end"])
        return rows.with_columns(pl.col("value").list.last().cast(pl.Float64))

    def range(
        self, query: str, labels: Sequence[str], step: int, period: Period | None = None
    ) -> pl.DataFrame:
        """A row for each series: its labels, and its `values`. The last step is the period's very end."""
        period = period or self.period
        end = period.end.timestamp()
        start = end - math.floor(period.length.total_seconds() / step) * step
        # VictoriaMetrics would otherwise move the steps to suit its cache.
        params = {"query": query, "start": start, "end": end, "step": step, "nocache": 1}
        return self._query("query_range", labels, {"values": [[pl.String]]}, **params)

    def _takes_quotes(self) -> bool:
        try:
            self.instant('sum by ("a.b") (up{"a.b"="c"})', [])
        except SourceError as error:
            if error.status not in (HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY):
                raise
            return False
        return True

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
