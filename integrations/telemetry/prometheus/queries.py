"""Writes the PromQL for a metric: counters as rates, histograms as latency, outcomes as a success ratio."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from string import Template
from typing import Literal, TypeAlias

import polars as pl
from prometheus_client.openmetrics.exposition import VALUES, escape_label_name

from core.evidence.vocabulary import meaning_of
from integrations.telemetry.live.frames import first_of
from integrations.telemetry.live.selectors import literally, quoted, service_matcher
from integrations.telemetry.prometheus.catalogue import FAMILIES, Family, Shape, has_word
from integrations.telemetry.prometheus.names import Labels, quoted_name, selector, underscored
from integrations.telemetry.prometheus.scrapes import Scrape

Join: TypeAlias = Literal["sum", "max", "min"]

SAMPLES_A_RATE = 3
"""A rate needs two, and a scrape may be late."""


@dataclass(frozen=True, kw_only=True)
class Query:
    name: str
    """Words that say what the values mean. It never ends like a counter's, since the rate is taken."""
    template: str
    """PromQL with `$where` for more matchers, `$by` for the labels to keep, and `$one_step`."""
    labels: Labels
    service_labels: tuple[str, ...]
    step: int
    join: Join = "max"
    """How to join series that turn out to be one service's."""
    instance_label: str | None = None
    matchers: tuple[str, ...] = ()

    @property
    def by(self) -> list[str]:
        return [_workload_label(label) if _names_a_pod(label) else label for label in self.service_labels]

    def text(self, where: Sequence[str], also_by: Sequence[str] = ()) -> str:
        matchers = ", ".join([*self.matchers, *where])
        template = self.template if matchers else re.sub(r", *\$where|\$where *,? *", "", self.template)
        by = ", ".join(map(self.labels.written, [*self.by, *also_by]))
        return Template(template).safe_substitute(where=matchers, by=by, one_step=f"{self.step * 1000 - 1}ms")

    def owners(self) -> list[pl.Expr]:
        """The `service` of each series in an answer, and the `label` that named it."""
        named = [
            pl.when(pl.col(by) != "").then(pl.lit(label))
            for by, label in zip(self.by, self.service_labels, strict=True)
        ]
        return [first_of(self.by).alias("service"), pl.coalesce(named).alias("label")]

    def owner_matcher(self, label: str, service: str) -> str:
        if _names_a_pod(label):
            pods = literally(service) + FAMILIES["pod_suffix"]
            return f"{self.labels.written(label)}=~{quoted(pods)}"
        return service_matcher(self.labels.written(label), service)


class Writer:
    """For one family, given the labels that its series have."""

    def __init__(self, family: Family, labels: Labels, instance_labels: Sequence[str], step: int) -> None:
        self._family, self._labels = family, labels
        self.blank = Query(
            name=underscored(family.metric),
            template="",
            labels=labels,
            service_labels=tuple(labels.spelling(*family.service_labels)),
            step=step,
            instance_label=next(iter(labels.spelling(*instance_labels)), None),
        )

    def gauge(self) -> Query:
        """The worst instance. Each sample falls in one step, so a slowly scraped one is not repeated."""
        join: Join = "min" if meaning_of(self._family.metric).harm < 0 else "max"
        samples = f"avg_over_time({self._selector(self._family.metric)}[$one_step])"
        return replace(self.blank, template=f"{join} by ($by) ({self._with_workloads(samples)})", join=join)

    def changes(self, scrape_seconds: int) -> Query:
        series, seconds = self._selector(self._family.metric), self.blank.step + scrape_seconds
        # VictoriaMetrics counts a series' first sample as a change.
        known = f"changes({series}[{seconds}s]) > 0 and {series} offset {seconds}s"
        return replace(self.blank, template=f"sum by ($by) ({self._with_workloads(known)})")

    def rates(self, scrape: Scrape) -> list[Query]:
        step = max(self.blank.step, round(scrape.seconds))
        window = math.ceil(max(step + scrape.seconds, SAMPLES_A_RATE * scrape.seconds))
        return [replace(query, step=step, matchers=scrape.matchers) for query in self._rates(window)]

    def _rates(self, window: int) -> list[Query]:
        name = re.sub("_(total|count|bucket)$", "", self.blank.name)
        if self._family.shape is Shape.COUNTER:
            return self._events(self._family.metric, re.sub(r"restarts$", "restart", name), window)
        base = self._family.metric.rpartition("_")[0]
        if not has_word("requests", name):
            return [self._timing(base, name, window)]
        stem = "_".join(word for word in name.split("_") if not has_word("timed", word))
        requests = stem if "request" in stem else f"{stem}_requests"
        return [
            self._timing(base, name if re.search("duration|latency", name) else f"{name}_latency", window),
            *self._events(f"{base}_count", requests, window),
        ]

    def _timing(self, base: str, name: str, window: int) -> Query:
        if self._family.shape is Shape.HISTOGRAM:
            buckets = self._rate(f"{base}_bucket", window, by="$by, le")
            return replace(self.blank, name=f"{name}_p95", template=f"histogram_quantile(0.95, {buckets})")
        mean = f"{self._rate(f'{base}_sum', window)} / {self._rate(f'{base}_count', window)}"
        return replace(self.blank, name=f"{name}_mean", template=mean)

    def _events(self, metric: str, name: str, window: int) -> list[Query]:
        total = self._rate(metric, window)
        rate = replace(self.blank, name=f"{name}_per_second", template=total, join="sum")
        outcomes = [self._labels.written(it) for it in self._labels.spelling(*FAMILIES["outcome_labels"])]
        if not outcomes:
            return [rate]
        # Successes are counted, since the series of a failure does not exist before the first one.
        fine = self._rate(metric, window, *(f"{it}!~{quoted(FAMILIES['failures'])}" for it in outcomes))
        ratio = f"({fine} or 0 * {total}) / {total}"
        return [rate, replace(self.blank, name=f"{name}_success_ratio", template=ratio, join="min")]

    def _rate(self, metric: str, window: int, *matchers: str, by: str = "$by") -> str:
        rates = f"rate({self._selector(metric, *matchers)}[{window}s])"
        return f"sum by ({by}) ({self._with_workloads(rates)})"

    def _selector(self, metric: str, *matchers: str) -> str:
        return selector(metric, [self._family.matchers, *matchers, "$where"])

    def _with_workloads(self, series: str) -> str:
        pods = quoted("(.+?)" + FAMILIES["pod_suffix"])
        for label in filter(_names_a_pod, self.blank.service_labels):
            series = (
                f'label_replace({series}, "{_workload_label(label)}", "$1", {quoted_name(label)}, {pods})'
            )
        return series


def _names_a_pod(label: str) -> bool:
    return underscored(label) in FAMILIES["pod_labels"]


def _workload_label(pod_label: str) -> str:
    """A classic name, since not every `label_replace` writes any other."""
    return f"{escape_label_name(pod_label, VALUES)}_workload"
