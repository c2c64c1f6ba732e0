"""The moment at which a service's metrics moved together."""

from datetime import datetime

import numpy as np
import polars as pl

MOST_STEPS = 400
"""The search is quadratic in the number of steps, so longer windows are averaged down."""
MIN_STEPS = 20
MIN_SERIES = 10
"""With fewer steps or series than these, each series' own onset is as good."""
MIN_EXPLAINED = 0.1
"""The share of all variance that the change must account for."""


def joint_onset(samples: pl.DataFrame) -> datetime | None:
    """Finds the stretch that differs most from the rest in all of `series`, and returns its start.

    Each series votes equally, whatever its unit. No baseline is used, so a poor one does no harm.
    """
    rank = pl.col("time").rank("dense").cast(pl.Int64) - 1
    samples = samples.with_columns(step=rank * MOST_STEPS // pl.max_horizontal(rank.max() + 1, MOST_STEPS))
    times = samples.group_by("step").agg(pl.col("time").min()).sort("step")["time"]
    if len(times) < MIN_STEPS or samples["series"].n_unique() < MIN_SERIES:
        return None
    grid = samples.pivot("series", index="step", values="value", aggregate_function="mean").sort("step")
    values = grid.drop("step").fill_null(strategy="forward").fill_null(strategy="backward").to_numpy()
    values = values[:, values.std(axis=0) > 0]
    scores = (values - values.mean(axis=0)) / values.std(axis=0)
    sums = scores.cumsum(axis=0)
    products = sums @ sums.T
    # The stretch runs from the step after `before` to `last`, so it never takes in the first step.
    before, last = np.triu_indices(len(times), 1)
    inside = last - before
    contrast = products[before, before] + products[last, last] - 2 * products[before, last]
    explained = contrast / (inside * (1 - inside / len(times)))
    best = explained.argmax()
    if explained[best] <= MIN_EXPLAINED * scores.size:
        return None
    onset: datetime = times[int(before[best]) + 1]
    return onset
