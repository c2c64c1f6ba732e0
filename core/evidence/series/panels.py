"""Many series of unequal length, held so that NumPy can work on all of them at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import Self, TypeAlias

import numpy as np
import polars as pl
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Integers: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]

SECOND = 1_000_000
TINY = 1e-40
"""Stands in for zero in a divisor, in any unit."""
BLOCK_CELLS = 250_000
"""Keeps the working arrays small, however large the estate."""
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def micros(moment: datetime) -> int:
    return (moment - _EPOCH) // timedelta(microseconds=1)


def moment(microseconds: int | np.integer) -> datetime:
    return _EPOCH + timedelta(microseconds=int(microseconds))


@dataclass(frozen=True)
class Panel:
    """Series lie end to end, each in time order. Times are microseconds since 1970."""

    times: Integers
    values: Floats
    lengths: Integers

    @classmethod
    def grouped(cls, table: pl.DataFrame, key: list[str]) -> tuple[pl.DataFrame, Self]:
        """The key of each series, in order, and their `time` and `value`."""
        groups = table.group_by(key).agg(pl.col("time").to_physical(), "value").sort(key)
        times, values = (groups[name].explode().drop_nulls().to_numpy() for name in ("time", "value"))
        panel = cls(times, values, groups["time"].list.len().to_numpy().astype(np.int64))
        if ((np.diff(times, prepend=0) < 0) & panel.follows).any():
            return cls.grouped(table.sort("time"), key)
        return groups.select(key), panel

    @classmethod
    def of(cls, series: list[tuple[Integers, Floats]]) -> Self:
        times, values = zip(*series, strict=True)
        return cls(np.concatenate(times), np.concatenate(values), np.array([len(it) for it in times]))

    def __len__(self) -> int:
        return len(self.lengths)

    def __getitem__(self, series: int) -> tuple[Integers, Floats]:
        own = slice(self.starts[series], self.starts[series] + self.lengths[series])
        return self.times[own], self.values[own]

    @cached_property
    def starts(self) -> Integers:
        return np.asarray(self.lengths.cumsum() - self.lengths)

    @cached_property
    def follows(self) -> Flags:
        """For each sample, whether its series has one before it."""
        follows = np.ones(len(self.times), dtype=bool)
        follows[self.starts[self.lengths > 0]] = False
        return follows

    def count(self, flags: Flags) -> Integers:
        """How many samples of each series are flagged."""
        running = np.concatenate([[0], flags.cumsum()])
        return np.asarray(running[self.starts + self.lengths] - running[self.starts])

    def each(self, per_series: NDArray[np.generic]) -> Floats:
        return np.repeat(per_series, self.lengths).astype(np.float64)

    def keeping(self, kept: Flags, values: Floats) -> Self:
        return type(self)(self.times[kept], values[kept], self.count(kept))

    def blocks(self) -> Iterator[tuple[Integers, Integers, Floats]]:
        """Series of like length as rows: their numbers, times and values. NaN pads a row's values."""
        present = np.flatnonzero(self.lengths)
        classes = np.log2(self.lengths[present]).astype(int) // 2
        for each in np.unique(classes):
            alike = present[classes == each]
            columns = np.arange(self.lengths[alike].max())
            for rows in np.array_split(alike, min(len(alike) * len(columns) // BLOCK_CELLS + 1, len(alike))):
                lengths = self.lengths[rows, None]
                cells = self.starts[rows, None] + np.minimum(columns, lengths - 1)
                yield rows, self.times[cells], np.where(columns < lengths, self.values[cells], np.nan)


def quantiles(values: Floats, chosen: Flags, *shares: float) -> list[Floats]:
    """Of the chosen values in each row, for each share."""
    ordered = np.sort(np.where(chosen, values, np.nan), axis=1)
    rows, last = np.arange(len(values)), np.maximum(chosen.sum(axis=1) - 1, 0)
    places = [(np.floor(last * it).astype(int), np.ceil(last * it).astype(int)) for it in shares]
    return [ordered[rows, below] / 2 + ordered[rows, above] / 2 for below, above in places]


def means(values: Floats, chosen: Flags) -> Floats:
    """Of the chosen values in each row. Zero where there are none."""
    return np.asarray(np.where(chosen, values, 0).sum(axis=1) / np.maximum(chosen.sum(axis=1), 1))
