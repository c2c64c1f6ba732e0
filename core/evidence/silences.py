"""Finds what used to be heard from regularly, and has gone quiet while the rest goes on."""

import polars as pl

from core.evidence.thresholds import Thresholds
from core.period import Period

SILENCE_SIZE = 1.5
"""With its low weight, a lead: a service also falls silent when nobody calls it."""
MIN_SIGHTINGS = 20
LONGEST_PAUSES = 4
"""A silence must be this many times the longest pause before it."""


def find_silences(events: pl.DataFrame, key: str, period: Period, limits: Thresholds) -> pl.DataFrame:
    """Each `key` that stopped in the window, with the `time` at which it was last seen.

    Pauses are counted in the seconds in which anything was recorded, so a gap in collection is none.
    """
    tick, last = pl.col("tick"), pl.col("time")
    seen = (
        events.select(key, last.dt.truncate("1s"))
        .unique()
        .sort("time")
        .with_columns(tick=last.rle_id().cast(pl.Int64))
    )
    if seen.is_empty():
        return seen
    return (
        seen.group_by(key)
        .agg(last.max(), tick.max(), pause=tick.diff().max(), sightings=pl.len(), first=tick.min())
        .filter(
            last >= period.start,
            (last.max() - last).dt.total_seconds() >= limits.lasting_seconds,
            pl.col("sightings") >= MIN_SIGHTINGS,
            # What came in one burst was never regular.
            tick.max() - tick >= LONGEST_PAUSES * pl.max_horizontal("pause", "first"),
        )
        .sort("time", key)
    )
