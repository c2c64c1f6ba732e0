"""When a service's metrics moved together, and when it was slow or failing."""

from datetime import datetime

import numpy as np

from core.evidence.series.panels import Floats, Integers, moment
from core.period import Period

MOST_STEPS = 400
"""The search is quadratic in the number of steps, so longer windows are thinned."""
MIN_STEPS = 20
MIN_SERIES = 10
"""With fewer steps or series than these, each series' own onset is as good."""
MIN_EXPLAINED = 0.1
"""The share of all variance that the change must account for."""


def joint_onset(series: list[tuple[Integers, Floats]], felt: list[bool], start: int) -> datetime | None:
    """Finds the stretch from `start` on that differs most from the rest in all the series.

    Each series votes equally, by ranks, whatever its unit. No baseline is used, so a poor one does no harm.
    `felt` marks the series that users feel when they rise: latency and errors.
    """
    if len(series) < MIN_SERIES:
        return None
    times = max((it[np.searchsorted(it, start) :] for it, _ in series), key=len)
    if len(times) < MIN_STEPS:
        return None
    times = times[:: -(-len(times) // MOST_STEPS)]
    ranks = np.array([_ranks(it[np.maximum(own.searchsorted(times, "right") - 1, 0)]) for own, it in series])
    moves = ranks.std(axis=1) > 0
    scores = (ranks[moves] - ranks[moves].mean(axis=1)[:, None]) / ranks[moves].std(axis=1)[:, None]
    sums = scores.cumsum(axis=1)
    products = np.einsum("si,sj->ij", sums, sums)
    # The stretch runs from the step after `before` to `last`, so it never takes in the first step.
    before, last = np.triu_indices(len(times), 1)
    inside = last - before
    contrast = products[before, before] + products[last, last] - 2 * products[before, last]
    explained = contrast / (inside * (1 - inside / len(times)))
    best = explained.argmax()
    if explained[best] <= MIN_EXPLAINED * scores.size:
        return None
    first, end = before[best] + 1, last[best] + 1
    pain = scores[np.array(felt)[moves]].sum(axis=0)
    # A stretch that hurt nobody, followed by a lasting one that does, was only the prelude.
    if len(times) - end >= MIN_STEPS and pain[first:end].mean() < pain[:first].mean() < pain[end:].mean():
        first = end
    return moment(times[first])


def _ranks(values: Floats) -> Integers:
    ordered = np.sort(values)
    return ordered.searchsorted(values) + ordered.searchsorted(values, "right")


def worst_spell(times: Integers, excess: Floats) -> Period:
    """From the first to the last sample that is over half as bad as the worst."""
    bad = times[excess >= excess.max() / 2]
    return Period(moment(bad[0]), moment(bad[-1]))
