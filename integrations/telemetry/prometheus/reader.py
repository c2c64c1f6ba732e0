"""Reads each metric for whole services, and then only the suspects' instance by instance."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import polars as pl

from core.evidence.findings import Gap, GapKind, Signal
from core.evidence.telemetry import Telemetry
from core.period import Period
from integrations.telemetry.live.client import SourceError
from integrations.telemetry.live.frames import NOTED, table
from integrations.telemetry.live.reader import Reader
from integrations.telemetry.live.selectors import place_matchers
from integrations.telemetry.live.server import say
from integrations.telemetry.prometheus.api import Api, samples_of
from integrations.telemetry.prometheus.catalogue import Catalogue, Family, Rank, Shape
from integrations.telemetry.prometheus.events import event_readings, without_restarts_after_deploys
from integrations.telemetry.prometheus.queries import Query, Writer, owner_matcher
from integrations.telemetry.prometheus.referrer import GraphReferrer
from integrations.telemetry.prometheus.suspects import movements

MOST_STEPS = 2000
"""Well under the 11,000 that Prometheus allows, and two seconds apart over an hour."""
FEWEST_STEPS = 140
"""Leaves about twenty in the question's window."""
SAMPLES_AIMED_AT = 0.25
"""Of the budget. The size of the answers is only a guess when the step is chosen."""
OWN_QUERY_STEP = 15
"""A query from the mapping file may repeat its last sample at every step."""
MOST_SUSPECTS = 12
STANDS_OUT = 1.5
"""How much further than its service an instance must move, to be shown beside it."""


@dataclass(frozen=True)
class _Job:
    signal: Signal
    name: str
    run: Callable[[], pl.DataFrame]


class PrometheusReader(Reader):
    signal = Signal.METRICS

    def read(self, period: Period) -> Telemetry:
        labels = Api(self.client, period, []).labels()
        self._api = Api(self.client, period, place_matchers(self.mapping, labels))
        self._referrer = GraphReferrer(self.client.server.link_url, self._api.place, {})
        self._sizes: list[int] = []
        catalogue = Catalogue(frozenset(self._api.values("__name__")), self._api.counters(), self.mapping)
        ranked = catalogue.families()
        chosen, left = ranked[: self.client.budget.metrics], ranked[self.client.budget.metrics :]
        step = self._step(len(chosen), labels)
        jobs = [
            *(_Job(Signal.METRICS, name, partial(self._own, name, step)) for name in self.mapping.queries),
            *(_Job(Signal.METRICS, it.metric, partial(self._family, it, step)) for it in chosen),
        ]
        # Before the least telling metrics, which are the ones to lose if time runs out.
        at = len(jobs) - sum(it.rank is not Rank.KNOWN for it in chosen)
        jobs[at:at] = [_Job(*it) for it in event_readings(self._api, catalogue, step)]
        gaps = list(self._mixed_environments(labels))
        results = list(zip(jobs, self.client.attempts(lambda job: job.run(), jobs), strict=True))
        tables = {
            signal: table(
                signal, (it for job, it in results if job.signal is signal and isinstance(it, pl.DataFrame))
            )
            for signal in (Signal.METRICS, Signal.CALLS, Signal.CHANGES)
        }
        metrics = tables[Signal.METRICS]
        if failed := [(job, it) for job, it in results if isinstance(it, SourceError)]:
            job, error = failed[0]
            reason = say("partly_unread", problem=error.reason, count=len(failed), example=job.name)
            gaps.append(Gap(Signal.METRICS, GapKind.FAILED, reason))
        elif chosen and not self._sizes and not labels.intersection(self.mapping.label_names("service")):
            raise self.client.error("no_label", role="service")
        if self._api.partial:
            gaps.append(Gap(Signal.METRICS, GapKind.CUT_SHORT, self.client.error("partial").reason))
        if left:
            kind = NOTED if left[0].rank is Rank.UNKNOWN else GapKind.CUT_SHORT
            gaps.append(
                Gap(Signal.METRICS, kind, say("metrics_left", count=len(left), example=left[0].metric))
            )
        tables[Signal.METRICS] = table(Signal.METRICS, [metrics, *self._instances(metrics)])
        tables[Signal.CHANGES] = without_restarts_after_deploys(tables[Signal.CHANGES])
        return Telemetry(tables, tuple(gaps), (self._referrer,))

    def _step(self, metrics: int, labels: set[str]) -> int:
        named = [label for label in self.mapping.label_names("service") if label in labels]
        services = max((len(values) for values in self.client.each(self._api.values, named)), default=1)
        steps = self.client.budget.samples * SAMPLES_AIMED_AT / max(metrics * services, 1)
        seconds = self._api.period.length.total_seconds()
        return max(math.ceil(seconds / min(max(steps, FEWEST_STEPS), MOST_STEPS)), 1)

    def _mixed_environments(self, labels: set[str]) -> Iterator[Gap]:
        if "environment" not in self.mapping.place:
            named = [label for label in self.mapping.label_names("environment") if label in labels]
            names = sorted({value for label in named for value in self._api.values(label)})
            if len(names) > 1:
                yield Gap(Signal.METRICS, NOTED, say("mixed_environments", names=names[:4]))

    def _own(self, name: str, step: int) -> pl.DataFrame:
        labels = tuple(self.mapping.label_names("service"))
        template = self.mapping.queries[name]
        return self._run(
            Query(name=name, template=template, service_labels=labels, step=max(step, OWN_QUERY_STEP))
        )

    def _family(self, family: Family, step: int) -> pl.DataFrame:
        writer = Writer(family, self._api.labels(family.metric), self.mapping.label_names("instance"), step)
        if not writer.blank.service_labels:
            return pl.DataFrame()
        if family.shape is Shape.GAUGE:
            return self._run(writer.gauge())
        return pl.concat(map(self._run, writer.rates(self._api.scrape_seconds(family.metric))))

    def _run(self, query: Query) -> pl.DataFrame:
        if sum(self._sizes) > self.client.budget.samples:
            raise self.client.error("samples_spent")
        series = self._api.range(query.text(self._api.place), query.by, query.step)
        series = series.select("values", *query.owners()).drop_nulls("service")
        # Two families can come to one name, as a histogram's count and a counter do. The first keeps it.
        owners = dict(series.select("service", "label").iter_rows())
        claim = self._referrer.queries.setdefault
        own = [it for it, label in owners.items() if claim((it, query.name), (query, label))[0] is query]
        samples = samples_of(series.filter(pl.col("service").is_in(own)).drop("label"))
        self._sizes.append(len(samples))
        joined = samples.group_by("service", "time").agg(getattr(pl.col("value"), query.join)())
        return joined.with_columns(metric=pl.lit(query.name), instance=pl.lit(None, pl.String))

    def _instances(self, metrics: pl.DataFrame) -> list[pl.DataFrame]:
        """A service's total hides one bad instance among many. Failing here loses only that detail."""
        suspects = movements(metrics, "service", "metric").head(MOST_SUSPECTS)
        answers = self.client.attempts(lambda suspect: self._worst_instance(*suspect), suspects.rows())
        return [rows for rows in answers if isinstance(rows, pl.DataFrame)]

    def _worst_instance(self, service: str, metric: str, moved: float) -> pl.DataFrame | None:
        query, label = self._referrer.queries[service, metric]
        if not (instance := query.instance_label) or instance in query.by:
            return None
        text = query.text([owner_matcher(label, service), *self._api.place], [instance])
        samples = samples_of(
            self._api.range(text, [instance], query.step).select("values", instance=instance)
        )
        worst = movements(samples, "instance").filter(pl.col("moved") > STANDS_OUT * moved).head(1)
        rows = samples.join(worst, on="instance", how="semi")
        return rows.with_columns(service=pl.lit(service), metric=pl.lit(metric))
