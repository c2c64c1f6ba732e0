"""What is usual for each series, and the scale on which a departure from it is measured."""

from dataclasses import dataclass

import numpy as np

from core.evidence.series.panels import TINY, Flags, Floats, Integers, Panel, means, micros, quantiles
from core.evidence.thresholds import Thresholds
from core.period import Period

IQR_PER_SIGMA = 1.349
FALLBACK_SHARE = 0.15
"""With no history, this first part of a series stands in for it."""
STEADY_TREND = 0.95
"""Correlation with time. A single step never passes 0.87."""
DRIFT_SHARE = 0.1
"""Of a series that drifts all through its history, only this first part is usual."""
NEARLY_FULL = 0.9
"""Of a ceiling: where alerts on a resource commonly fire."""
CEILING_MARGIN = 0.2
"""Of a ceiling. Added to the headroom, since caches keep healthy services close to their limit."""


@dataclass(frozen=True)
class Baselines:
    """One entry for each series. Medians and quartiles, because history may hold an earlier fault."""

    length: Integers
    """How many of the first samples are the baseline."""
    level: Floats
    spread: Floats
    high: Floats
    """The percentile that `Thresholds.slow_call_percentile` names."""
    peak: Floats
    """The largest magnitude, in the baseline or after it."""


@dataclass(frozen=True)
class Scales:
    """One entry for each series."""

    harm: Floats
    """1 if a rise hurts, -1 if a fall does, 0 if either may."""
    floor: Floats
    """An amount too small to matter, which keeps an idle series from looking dramatic."""
    habit: Floats
    """The doublings that such a series makes on an ordinary day."""
    ceiling: Floats
    """Where a resource is used up. NaN if that is unknown."""
    fills: Flags
    """Such a series is judged by how far it got, and any other by where it mostly was."""


def doublings(value: Floats, level: Floats, floor: Floats, ceiling: Floats) -> Floats:
    """How far a value is from its level. Halving the headroom under a ceiling is as bad as doubling."""
    change = np.abs(np.fmin(value, ceiling) - np.fmin(level, ceiling))
    room = np.maximum(ceiling - value, 0) + CEILING_MARGIN * ceiling
    against = np.fmin(np.minimum(np.abs(level), np.abs(value)) + floor, room)
    return np.asarray(np.log2(1 + change / np.maximum(against, TINY)))


def find_baselines(panel: Panel, period: Period, limits: Thresholds, may_drift: Flags) -> Baselines:
    history, least = panel.count(panel.times < micros(period.start)), limits.min_baseline_points
    stand_in = np.maximum(panel.lengths * FALLBACK_SHARE, np.clip(panel.lengths // 3, 2, least)).astype(int)
    length = np.where(history >= least, history, np.maximum(history, stand_in))
    level, spread, high, peak = np.full((4, len(panel)), np.nan)
    for rows, _, values in panel.blocks():
        drifts = rows[may_drift[rows]][_trend(values[may_drift[rows]]) > STEADY_TREND]
        length[drifts] = np.minimum(length[drifts], np.maximum(panel.lengths[drifts] * DRIFT_SHARE, least))
        usual = (np.arange(values.shape[1]) < length[rows, None]) & ~np.isnan(values)
        lower, level[rows], upper, high[rows] = quantiles(
            values, usual, 0.25, 0.5, 0.75, limits.slow_call_percentile / 100
        )
        spread[rows], peak[rows] = (upper - lower) / IQR_PER_SIGMA, np.nanmax(np.abs(values), axis=1)
    return Baselines(length, level, spread, high, peak)


def _trend(values: Floats) -> Floats:
    known = ~np.isnan(values)
    steps = np.arange(values.shape[1]) - (known.sum(axis=1, keepdims=True) - 1) / 2
    offsets = values - means(values, known)[:, None]
    scatter = np.sqrt(means(steps**2, known) * means(offsets**2, known))
    return np.asarray(np.abs(means(steps * offsets, known)) / np.maximum(scatter, TINY))
