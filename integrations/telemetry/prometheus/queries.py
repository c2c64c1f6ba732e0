"""Writes the PromQL for a metric: counters as rates, histograms as latency, outcomes as a success ratio."""

import math
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from string import Template
from typing import Literal, TypeAlias

import polars as pl

from core.evidence.vocabulary import meaning_of
from integrations.telemetry.live.frames import first_of
from integrations.telemetry.live.selectors import literally, quoted, service_matcher
from integrations.telemetry.prometheus.catalogue import FAMILIES, Family, Shape, has_word

Join: TypeAlias = Literal["sum", "max", "min"]

SAMPLES_A_RATE = 3
"""A rate needs two, and a scrape may be late."""
_WORKLOAD = "_workload"


@dataclass(frozen=True, kw_only=True)
class Query:
    name: str
    """Words that say what the values mean. It never ends like a counter's, since the rate is taken."""
    template: str
    """PromQL with `$where` for more matchers, and `$by` for the labels to keep."""
    service_labels: tuple[str, ...]
    step: int
    join: Join = "max"
    """How to join series that turn out to be one service's."""
    instance_label: str | None = None

    @property
    def by(self) -> list[str]:
        return [
            label + _WORKLOAD if label in FAMILIES["pod_labels"] else label for label in self.service_labels
        ]

    def text(self, where: Sequence[str], also_by: Sequence[str] = ()) -> str:
        matchers = ", ".join(where)
        template = self.template if matchers else re.sub(r", *\$where|\$where *,? *", "", self.template)
        return Template(template).safe_substitute(where=matchers, by=", ".join([*self.by, *also_by]))

    def owners(self) -> list[pl.Expr]:
        """The `service` of each series in an answer, and the `label` that named it."""
        named = [
            pl.when(pl.col(by) != "").then(pl.lit(label))
            for by, label in zip(self.by, self.service_labels, strict=True)
        ]
        return [first_of(self.by).alias("service"), pl.coalesce(named).alias("label")]


def owner_matcher(label: str, service: str) -> str:
    if label in FAMILIES["pod_labels"]:
        return f"{label}=~{quoted(literally(service) + FAMILIES['workload'].removeprefix('(.+?)'))}"
    return service_matcher(label, service)


class Writer:
    """For one family, given the labels that its series have."""

    def __init__(
        self, family: Family, labels: Collection[str], instance_labels: Sequence[str], step: int
    ) -> None:
        self._family, self._labels = family, labels
        owners = tuple(label for label in family.service_labels if label in labels)
        instance = next((label for label in instance_labels if label in labels), None)
        self.blank = Query(
            name=family.metric, template="", service_labels=owners, step=step, instance_label=instance
        )

    def gauge(self) -> Query:
        """The worst instance. Each sample falls in one step, so a slowly scraped one is not repeated."""
        join: Join = "min" if meaning_of(self._family.metric).harm < 0 else "max"
        samples = f"avg_over_time({self._selector(self._family.metric)}[{self.blank.step * 1000 - 1}ms])"
        return replace(self.blank, template=f"{join} by ($by) ({self._with_workloads(samples)})", join=join)

    def changes(self, scrape_seconds: int) -> Query:
        series, seconds = self._selector(self._family.metric), self.blank.step + scrape_seconds
        # VictoriaMetrics counts a series' first sample as a change.
        known = f"changes({series}[{seconds}s]) > 0 and {series} offset {seconds}s"
        return replace(self.blank, template=f"sum by ($by) ({self._with_workloads(known)})")

    def rates(self, scrape_seconds: float) -> list[Query]:
        step = max(self.blank.step, round(scrape_seconds))
        self._window = math.ceil(max(step + scrape_seconds, SAMPLES_A_RATE * scrape_seconds))
        self.blank = replace(self.blank, step=step)
        base = re.sub("_(total|count|bucket)$", "", self._family.metric)
        if self._family.shape is Shape.COUNTER:
            return self._events(self._family.metric, re.sub(r"restarts$", "restart", base))
        if not has_word("requests", base):
            return [self._timing(base, base)]
        stem = "_".join(word for word in base.split("_") if not has_word("timed", word))
        requests = stem if "request" in stem else f"{stem}_requests"
        return [
            self._timing(base, base if re.search("duration|latency", base) else f"{base}_latency"),
            *self._events(f"{base}_count", requests),
        ]

    def _timing(self, base: str, name: str) -> Query:
        if self._family.shape is Shape.HISTOGRAM:
            buckets = self._rate(f"{base}_bucket", by="$by, le")
            return replace(self.blank, name=f"{name}_p95", template=f"histogram_quantile(0.95, {buckets})")
        mean = f"{self._rate(f'{base}_sum')} / {self._rate(f'{base}_count')}"
        return replace(self.blank, name=f"{name}_mean", template=mean)

    def _events(self, metric: str, name: str) -> list[Query]:
        total = self._rate(metric)
        rate = replace(self.blank, name=f"{name}_per_second", template=total, join="sum")
        outcomes = [label for label in FAMILIES["outcome_labels"] if label in self._labels]
        if not outcomes:
            return [rate]
        # Successes are counted, since the series of a failure does not exist before the first one.
        fine = self._rate(metric, *(f"{label}!~{quoted(FAMILIES['failures'])}" for label in outcomes))
        ratio = f"({fine} or 0 * {total}) / {total}"
        return [rate, replace(self.blank, name=f"{name}_success_ratio", template=ratio, join="min")]

    def _rate(self, metric: str, *matchers: str, by: str = "$by") -> str:
        rates = f"rate({self._selector(metric, *matchers)}[{self._window}s])"
        return f"sum by ({by}) ({self._with_workloads(rates)})"

    def _selector(self, metric: str, *matchers: str) -> str:
        return metric + "{" + ", ".join(filter(None, [self._family.matchers, *matchers, "$where"])) + "}"

    def _with_workloads(self, series: str) -> str:
        for label in self.blank.service_labels:
            if label in FAMILIES["pod_labels"]:
                pattern = quoted(FAMILIES["workload"])
                series = f'label_replace({series}, "{label}{_WORKLOAD}", "$1", "{label}", {pattern})'
        return series
