"""From the nested answers of servers to the rows of the schema."""

import io
from collections.abc import Iterable
from typing import Any

import polars as pl

from core.evidence.findings import GapKind, Signal
from core.evidence.telemetry import SCHEMAS, TIME
from integrations.telemetry.live.mapping import Mapping
from integrations.telemetry.live.selectors import NAMESPACED

NOTED = GapKind.NO_DATA
"""For what is left out by design, such as an even sample: the card says so, and may still say "healthy"."""


def parsed(body: bytes, shape: dict[str, Any]) -> pl.DataFrame:
    """JSON, with only what `shape` names: dicts for objects, and one-item lists for arrays."""
    return pl.read_json(io.BytesIO(body), schema={key: _dtype(it) for key, it in shape.items()})


def _dtype(shape: Any) -> Any:
    if isinstance(shape, dict):
        return pl.Struct({key: _dtype(it) for key, it in shape.items()})
    return pl.List(_dtype(shape[0])) if isinstance(shape, list) else shape


def unfold(frame: pl.DataFrame, *path: str) -> pl.DataFrame:
    """Opens each named column in turn: a list into rows, and an object into columns."""
    for name in path:
        if isinstance(frame.schema[name], pl.List):
            frame = frame.explode(name).drop_nulls(name)
        if isinstance(frame.schema[name], pl.Struct):
            frame = frame.unnest(name)
    return frame


def first_of(names: Iterable[str]) -> pl.Expr:
    """The first of these columns with a value."""
    columns = [pl.col(name).str.replace("^.*/", "") if name in NAMESPACED else pl.col(name) for name in names]
    return pl.coalesce(*(pl.when(it != "").then(it) for it in columns), pl.lit(None, pl.String))


def tag(tags: str, keys: Iterable[str], value: pl.Expr) -> pl.Expr:
    """The `value` of the first of these keys, in a column that lists objects with a `key`."""
    ranks = {key: rank for rank, key in enumerate(keys)}
    rank = pl.element().struct["key"].replace_strict(ranks, default=None, return_dtype=pl.Int32)
    return pl.col(tags).list.eval(value.filter(rank.is_not_null()).sort_by(rank.drop_nulls())).list.first()


def at_microseconds(count: pl.Expr) -> pl.Expr:
    return count.cast(pl.Int64).cast(TIME)


def in_place(rows: pl.DataFrame, mapping: Mapping) -> pl.DataFrame:
    """Rows with no `environment` or `cluster` stay: a server that holds one place seldom labels it."""
    return rows.filter(
        True, *(pl.col(role).fill_null(value) == value for role, value in mapping.place.items())
    )


def table(signal: Signal, frames: Iterable[pl.DataFrame]) -> pl.DataFrame:
    schema = SCHEMAS[signal]
    conformed = [frame.select(schema.names()).cast(schema) for frame in frames if frame.height]
    rows = pl.concat([schema.to_frame(), *conformed])
    return rows.drop_nulls([name for name in ("time", "service", "caller", "callee") if name in schema])
