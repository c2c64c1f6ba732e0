"""Telemetry as every source returns it: one polars frame for each table, in one schema."""

from dataclasses import dataclass
from typing import Protocol

import polars as pl

from core.evidence.findings import Gap, Signal
from core.period import Period

TIME = pl.Datetime("us", "UTC")

_OTHER_THAN_TEXT = {"time": TIME, "value": pl.Float64(), "duration_us": pl.Float64(), "error": pl.Boolean()}


def _schema(columns: str) -> pl.Schema:
    return pl.Schema({name: _OTHER_THAN_TEXT.get(name, pl.String()) for name in columns.split()})


SCHEMAS = {
    Signal.METRICS: _schema("time service instance metric value"),
    Signal.LOGS: _schema("time service instance trace_id span_id level message"),
    Signal.SPANS: _schema("time service instance trace_id span_id parent_id operation duration_us error"),
    Signal.CALLS: _schema("caller callee"),
    Signal.CHANGES: _schema("time service description"),
}


@dataclass(frozen=True, slots=True)
class Reference:
    """Where to see something on its own server. It holds no credentials."""

    url: str
    query: str


class Referrer(Protocol):
    def __call__(
        self, signal: Signal, service: str, subject: str | None, period: Period
    ) -> Reference | None: ...


@dataclass(frozen=True)
class Telemetry:
    """Rows come in any order. `time` and `service` are never null; optional columns may be.

    Text is as the source holds it: whoever quotes it masks it first.
    """

    tables: dict[Signal, pl.DataFrame]
    gaps: tuple[Gap, ...] = ()
    referrers: tuple[Referrer, ...] = ()

    def __getitem__(self, signal: Signal) -> pl.DataFrame:
        return self.tables[signal] if signal in self.tables else SCHEMAS[signal].to_frame()

    def reference(
        self, signal: Signal, service: str, subject: str | None, period: Period
    ) -> Reference | None:
        """`subject` is a metric's name, or a trace id for spans. None for what came from a file."""
        found = (refer(signal, service, subject, period) for refer in self.referrers)
        return next(filter(None, found), None)
