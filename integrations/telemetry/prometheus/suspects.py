"""Picks the few series that are worth a look instance by instance."""

import polars as pl

RECENT_SHARE = 1 / 7
"""The question's window is about this much of the period."""
LEAST_LEVEL = 0.05
"""Of its peak: the level of a series that is usually zero."""


def movements(samples: pl.DataFrame, *key: str) -> pl.DataFrame:
    """How far each series' recent values `moved` beyond its earlier range, for its level. Largest first."""
    time, value = pl.col("time"), pl.col("value")
    marked = samples.with_columns(recent=time > time.max() - (time.max() - time.min()) * RECENT_SHARE)
    earlier, recent = value.filter(~pl.col("recent")), value.filter("recent")
    beyond = pl.max_horizontal(
        recent.quantile(0.9) - earlier.quantile(0.9), earlier.quantile(0.1) - recent.quantile(0.1)
    )
    moved = marked.group_by(key).agg(
        moved=beyond / (earlier.median().abs() + LEAST_LEVEL * value.abs().max())
    )
    return moved.filter(pl.col("moved").is_finite(), pl.col("moved") > 0).sort("moved", *key, descending=True)
