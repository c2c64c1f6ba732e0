"""Reads a few gauges again, over days, coarsely and by instance."""

import time
from collections.abc import Collection
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import partial

import polars as pl

from core.evidence.filling.gauges import STEP
from core.evidence.findings import Signal
from core.evidence.telemetry import Gauge
from core.period import Period
from integrations.telemetry.live.client import Client, SourceError
from integrations.telemetry.live.frames import table
from integrations.telemetry.live.mapping import Mapping
from integrations.telemetry.live.server import Budget, Server
from integrations.telemetry.prometheus.api import Api, samples_of
from integrations.telemetry.prometheus.queries import Query

MOST_SECONDS = 4
"""A report can do without the past, so it does not wait long for it."""


@dataclass(frozen=True, kw_only=True)
class GaugeLookBack:
    server: Server
    budget: Budget
    mapping: Mapping
    place: list[str]
    deadline: float
    """That of the first read: the budget is for the whole question."""
    queries: dict[Gauge, tuple[Query, str]]
    """With the label that named the service."""

    def __call__(self, gauges: Collection[Gauge], period: Period) -> pl.DataFrame:
        client = Client(self.server, self.budget, min(self.deadline, time.monotonic() + MOST_SECONDS))
        answers = []
        with closing(client), suppress(SourceError):
            # Listing labels over days would be slow, and the queries are already written.
            api = Api(client, Period(period.end - STEP, period.end), self.mapping)
            known = [it for it in gauges if it in self.queries]
            answers = client.attempts(partial(self._read, api, period), known)
        return table(Signal.METRICS, (it for it in answers if isinstance(it, pl.DataFrame)))

    def _read(self, api: Api, period: Period, gauge: Gauge) -> pl.DataFrame:
        (service, metric), (query, label) = gauge, self.queries[gauge]
        query = replace(query, step=round(STEP.total_seconds()))
        by = [query.instance_label] if query.instance_label else []
        text = query.text(
            [query.owner_matcher(label, service), *self.place], [it for it in by if it not in query.by]
        )
        series = api.range(text, by, query.step, period)
        samples = samples_of(series.select("values", instance=by[0] if by else pl.lit(None, pl.String)))
        joined = samples.group_by("instance", "time").agg(getattr(pl.col("value"), query.join)())
        return joined.with_columns(service=pl.lit(service), metric=pl.lit(metric))
