"""Finds outcomes that became more common: error lines, failed spans, requests that stop early."""

from typing import Any

import polars as pl

from core.evidence.thresholds import Thresholds
from core.period import Period

MAX_SIZE = 3.0
"""A flood of lines is no more telling than a steady stream of them."""
MOST_RISES = 40
"""Of one kind."""

NOW_THE_RULE = (pl.col("hits") >= 3) & (pl.col("hits") >= 0.7 * pl.col("tries"))
"""For an outcome that is no error in itself. Less often than this, it is a cache hit or a rare branch."""


def find_rises(trials: pl.DataFrame, period: Period, limits: Thresholds, novelties: int = 0) -> pl.DataFrame:
    """Trials are in order of `time`. They have a `group`, and an `outcome` that is null if unremarkable.

    For each group and outcome whose share rose, returns the trial at which the rise most likely began, with
    `hits` and `tries` from then on, `earlier_hits`, `earlier_tries` and `size`. Shares are of trials and not
    of time, so a gap in collection or a busy hour changes nothing.

    Trials that already have their `earlier_tries` and `tries` may leave out those with no outcome.
    `novelties` is how many outcomes history saw only once: where they are common, another means little.
    """
    hits, tries = pl.col("hits"), pl.col("tries")
    earlier_hits, earlier_tries = pl.col("earlier_hits"), pl.col("earlier_tries")
    position = pl.int_range(pl.len())
    log_odds = (
        _log_likelihood(hits, tries)
        + _log_likelihood(earlier_hits, earlier_tries)
        - _log_likelihood(hits + earlier_hits, tries + earlier_tries)
        # A familiar outcome has had this many chances to bunch up by luck.
        - pl.max_horizontal(earlier_hits, novelties).log1p()
    )
    ratio = (hits / tries) / ((earlier_hits + 0.5) / (earlier_tries + 1))
    sureness = (1 + pl.col("log_odds").clip(0) / limits.sure_log_odds).log(2)
    placed = trials.lazy()
    if "tries" not in trials.columns:
        placed = placed.with_columns(earlier_tries=position.over("group"), tries=pl.len().over("group"))
        placed = placed.with_columns(tries=tries - earlier_tries)
    return (
        placed.drop_nulls("outcome")
        .with_columns(
            earlier_hits=position.over("group", "outcome"),
            hits=pl.len().over("group", "outcome"),
        )
        .with_columns(hits=hits - earlier_hits)
        .filter(
            pl.col("time") >= period.start,
            earlier_tries >= limits.min_baseline_points,
            ratio >= limits.min_rate_ratio,
        )
        .with_columns(log_odds=log_odds)
        .filter(pl.int_range(pl.len()).eq(pl.col("log_odds").arg_max()).over("group", "outcome"))
        .with_columns(size=pl.min_horizontal(sureness, ratio.log(2), MAX_SIZE))
        .filter(pl.col("size") >= limits.min_size)
        .collect()
    )


def largest(rises: pl.DataFrame, weight: pl.Expr | float = 1) -> list[dict[str, Any]]:
    weighed = rises.with_columns(size=(pl.col("size") * weight).clip(upper_bound=MAX_SIZE))
    return weighed.sort("size", descending=True, maintain_order=True).head(MOST_RISES).to_dicts()


def _log_likelihood(hits: pl.Expr, tries: pl.Expr) -> pl.Expr:
    misses = tries - hits
    return (hits * (hits / tries).log()).fill_nan(0) + (misses * (misses / tries).log()).fill_nan(0)
