"""Telemetry as every source returns it: one polars frame for each table, in one schema."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Protocol, TypeAlias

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

LARGEST_VALUE = 1e60
"""No measurement is larger, and its square would overflow. NaN and the infinities fail this test too."""

_USABLE = {
    Signal.METRICS: (pl.col("value").abs() < LARGEST_VALUE) & pl.col("metric").is_not_null(),
    Signal.LOGS: pl.col("message").is_not_null(),
    Signal.SPANS: (pl.col("duration_us").abs() < LARGEST_VALUE) & pl.col("span_id").is_not_null(),
}


def is_usable(signal: Signal) -> pl.Expr:
    return _USABLE[signal]


@dataclass(frozen=True, slots=True)
class Reference:
    """Where to see something on its own server. It holds no credentials."""

    url: str
    query: str


class Referrer(Protocol):
    def __call__(
        self, signal: Signal, service: str, subject: str | None, period: Period
    ) -> Reference | None: ...


Gauge: TypeAlias = tuple[str, str]
"""A service and one of its metrics."""
LookBack: TypeAlias = Callable[[Collection[Gauge], Period], pl.DataFrame]
"""Reads a few gauges again, for a longer period and by instance. What it cannot read, it leaves out."""


def of_gauges(metrics: pl.DataFrame, gauges: Collection[Gauge]) -> pl.DataFrame:
    wanted = pl.DataFrame(list(gauges), {"service": pl.String, "metric": pl.String}, orient="row")
    return metrics.join(wanted, on=wanted.columns, how="semi")


@dataclass(frozen=True)
class Telemetry:
    """Rows come in any order. `time` and `service` are never null; optional columns may be.

    Text is as the source holds it: whoever quotes it masks it first.
    """

    tables: dict[Signal, pl.DataFrame]
    gaps: tuple[Gap, ...] = ()
    referrers: tuple[Referrer, ...] = ()
    look_backs: tuple[LookBack, ...] = ()

    def __getitem__(self, signal: Signal) -> pl.DataFrame:
        return self.tables[signal] if signal in self.tables else SCHEMAS[signal].to_frame()

    def reference(
        self, signal: Signal, service: str, subject: str | None, period: Period
    ) -> Reference | None:
        """`subject` is a metric's name, or a trace id for spans. None for what came from a file."""
        found = (refer(signal, service, subject, period) for refer in self.referrers)
        return next(filter(None, found), None)
