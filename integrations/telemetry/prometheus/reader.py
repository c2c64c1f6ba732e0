"""Reads each metric for whole services, and then only the suspects' instance by instance."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import polars as pl

from core.evidence.findings import Gap, GapKind, Signal
from core.evidence.telemetry import Telemetry
from core.period import Period
from integrations.telemetry.live.client import SourceError
from integrations.telemetry.live.frames import NOTED, table
from integrations.telemetry.live.mapping import Role
from integrations.telemetry.live.reader import Reader
from integrations.telemetry.live.server import say
from integrations.telemetry.prometheus.api import Api, samples_of
from integrations.telemetry.prometheus.catalogue import Catalogue, Family, Rank, Shape
from integrations.telemetry.prometheus.events import event_readings, without_restarts_after_deploys
from integrations.telemetry.prometheus.look_back import GaugeLookBack
from integrations.telemetry.prometheus.queries import Query, Writer
from integrations.telemetry.prometheus.referrer import GraphReferrer
from integrations.telemetry.prometheus.scrapes import scrapes_of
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
MOST_ENVIRONMENTS_NAMED = 4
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
        self._api = Api(self.client, period, self.mapping)
        self._referrer = GraphReferrer(self.client.server.link_url, self._api.place, {})
        self._sizes: list[int] = []
        catalogue = Catalogue(frozenset(self._api.values("__name__")), self._api.counters(), self.mapping)
        ranked = catalogue.families()
        chosen, left = ranked[: self.client.budget.metrics], ranked[self.client.budget.metrics :]
        jobs = self._jobs(catalogue, chosen)
        mixed = list(self._mixed_environments())
        results = list(zip(jobs, self.client.attempts(lambda job: job.run(), jobs), strict=True))
        failed = [(job, it) for job, it in results if isinstance(it, SourceError)]
        if chosen and not (failed or self._sizes or self._labels("service")):
            raise self.client.error("no_label", role="service")
        gaps = (*mixed, *self._unread(failed, left))

        def rows(signal: Signal) -> pl.DataFrame:
            frames = (it for job, it in results if job.signal is signal and isinstance(it, pl.DataFrame))
            return table(signal, frames)

        metrics = rows(Signal.METRICS)
        tables = {
            Signal.METRICS: table(Signal.METRICS, [metrics, *self._instances(metrics)]),
            Signal.CALLS: rows(Signal.CALLS),
            Signal.CHANGES: without_restarts_after_deploys(rows(Signal.CHANGES)),
        }
        look_back = GaugeLookBack(
            server=self.client.server,
            budget=self.client.budget,
            mapping=self.mapping,
            place=self._api.place,
            deadline=time.monotonic() + self.client.seconds_left,
            queries=self._referrer.queries,
        )
        return Telemetry(tables, gaps, (self._referrer,), () if self.client.is_overloaded else (look_back,))

    def _jobs(self, catalogue: Catalogue, chosen: list[Family]) -> list[_Job]:
        """The least telling metrics come last, since they are the ones to lose if time runs out."""
        step = self._step(len(chosen))
        own = [_Job(Signal.METRICS, name, partial(self._own, name, step)) for name in self.mapping.queries]
        families = [_Job(Signal.METRICS, it.metric, partial(self._family, it, step)) for it in chosen]
        events = [_Job(*it) for it in event_readings(self._api, catalogue, step)]
        known = sum(it.rank is Rank.KNOWN for it in chosen)
        return own + families[:known] + events + families[known:]

    def _unread(self, failed: list[tuple[_Job, SourceError]], left: list[Family]) -> Iterator[Gap]:
        if failed:
            job, error = failed[0]
            reason = say("partly_unread", problem=error.reason, count=len(failed), example=job.name)
            yield Gap(Signal.METRICS, GapKind.FAILED, reason)
        if self._api.partial:
            yield Gap(Signal.METRICS, GapKind.CUT_SHORT, self.client.error("partial").reason)
        if left:
            kind = NOTED if left[0].rank is Rank.UNKNOWN else GapKind.CUT_SHORT
            yield Gap(Signal.METRICS, kind, say("metrics_left", count=len(left), example=left[0].metric))

    def _labels(self, role: Role) -> list[str]:
        return self._api.labels.spelling(*self.mapping.label_names(role))

    def _step(self, metrics: int) -> int:
        services = max(map(len, self.client.each(self._api.values, self._labels("service"))), default=1)
        steps = self.client.budget.samples * SAMPLES_AIMED_AT / max(metrics * services, 1)
        seconds = self._api.period.length.total_seconds()
        return max(math.ceil(seconds / min(max(steps, FEWEST_STEPS), MOST_STEPS)), 1)

    def _mixed_environments(self) -> Iterator[Gap]:
        if "environment" not in self.mapping.place:
            names = sorted({it for label in self._labels("environment") for it in self._api.values(label)})
            if len(names) > 1:
                reason = say("mixed_environments", names=names[:MOST_ENVIRONMENTS_NAMED])
                yield Gap(Signal.METRICS, NOTED, reason)

    def _own(self, name: str, step: int) -> pl.DataFrame:
        labels = self._api.labels
        # The query may itself write a label that no series has.
        owners = (label for it in self.mapping.label_names("service") for label in (it, *labels.spelling(it)))
        query = Query(
            name=name,
            template=self.mapping.queries[name],
            labels=labels,
            service_labels=tuple(dict.fromkeys(owners)),
            step=max(step, OWN_QUERY_STEP),
        )
        return self._run(query)

    def _family(self, family: Family, step: int) -> pl.DataFrame:
        labels = self._api.labels_of(family.metric)
        writer = Writer(family, labels, self.mapping.label_names("instance"), step)
        if not writer.blank.service_labels:
            return pl.DataFrame()
        if family.shape is Shape.GAUGE:
            return self._run(writer.gauge())
        scrapes = scrapes_of(self._api, family.metric)
        return pl.concat(self._run(query) for scrape in scrapes for query in writer.rates(scrape))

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
        text = query.text([query.owner_matcher(label, service), *self._api.place], [instance])
        samples = samples_of(
            self._api.range(text, [instance], query.step).select("values", instance=instance)
        )
        worst = movements(samples, "instance").filter(pl.col("moved") > STANDS_OUT * moved).head(1)
        rows = samples.join(worst, on="instance", how="semi")
        return rows.with_columns(service=pl.lit(service), metric=pl.lit(metric))
