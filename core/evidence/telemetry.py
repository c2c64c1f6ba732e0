"""Telemetry as every source returns it: one polars frame for each table, in one schema."""

from dataclasses import dataclass

import polars as pl

from core.evidence.findings import Gap, Signal

TIME = pl.Datetime("us", "UTC")

SCHEMAS: dict[Signal, pl.Schema] = {
    Signal.METRICS: pl.Schema(
        {"time": TIME, "service": pl.String, "instance": pl.String, "metric": pl.String, "value": pl.Float64}
    ),
    Signal.LOGS: pl.Schema(
        {"time": TIME}
        | dict.fromkeys(["service", "instance", "trace_id", "span_id", "level", "message"], pl.String)
    ),
    Signal.SPANS: pl.Schema(
        {"time": TIME}
        | dict.fromkeys(["service", "instance", "trace_id", "span_id", "parent_id", "operation"], pl.String)
        | {"duration_us": pl.Float64, "error": pl.Boolean}
    ),
    Signal.CALLS: pl.Schema({"caller": pl.String, "callee": pl.String}),
    Signal.CHANGES: pl.Schema({"time": TIME, "service": pl.String, "description": pl.String}),
}


@dataclass(frozen=True)
class Telemetry:
    """Rows come in any order. `time` and `service` are never null; optional columns may be.

    Text is as the source holds it: whoever quotes it masks it first.
    """

    tables: dict[Signal, pl.DataFrame]
    gaps: tuple[Gap, ...] = ()

    def __getitem__(self, signal: Signal) -> pl.DataFrame:
        return self.tables[signal] if signal in self.tables else SCHEMAS[signal].to_frame()
