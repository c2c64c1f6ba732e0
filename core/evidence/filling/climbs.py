"""Finds the climb that a series is on, or has ended at the top of."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from core.evidence.filling.gauges import HOUR
from core.evidence.series.panels import TINY, Floats, Integers

LEAST_HOURS = 0.6
"""A quicker rise stands out in the window, where it is dated more exactly."""
LEAST_POINTS = 5
TOOTH_POINTS = 7
"""Half an hour. A heap that is collected this often is judged by its troughs."""
RELIEF = 0.35
"""A fall by this share of the climb since was a restart or a clean-up, and the climb began after it."""
LEAST_WOBBLES = 5
"""How far a climb must stand out from its own wobble."""
MOST_IN_ONE_STEP = 0.5
"""Of the rise. More is a jump."""
FLAT_SHARE = 0.07
"""Of a climb's length or height. Less, at either end, may be an accident of the fit."""
GENTLE = 0.25
"""Of a climb's rate. What led up to it at least this fast was part of it."""
RECENT_SHARE = 0.25
"""Of a climb: the part that gives its present rate."""


@dataclass(frozen=True, kw_only=True)
class Climb:
    foot: int
    top: int
    """Positions in the series."""
    base: float
    level: float
    rate: float
    """In an hour, lately."""
    mean_rate: float


def find_climb(times: Integers, values: Floats) -> Climb | None:
    """Fits a flat stretch, a straight rise, and perhaps a flat stretch again."""
    hours, start, last = (times - times[-1]) / HOUR, _after_relief(values), len(values) - 1
    if last - start < LEAST_POINTS:
        return None
    foot, top = start + _bend(hours[start:], values[start:]), last
    # Each end is fitted without the far side of the other, and the foot only against what came just before.
    for _ in range(2):
        top = last - _bend(-hours[foot:][::-1], -values[foot:][::-1])
        near = max(start, foot - max(top - foot, TOOTH_POINTS))
        foot = near + _bend(hours[near : top + 1], values[near : top + 1])
    foot = near + _earlier_foot(hours[near : top + 1], values[near : top + 1], foot - near)
    slack = max(FLAT_SHARE * (top - foot), 1)
    foot, top = start if foot - start <= slack else foot, last if last - top <= slack else top
    if top - foot < LEAST_POINTS or hours[top] - hours[foot] < LEAST_HOURS:
        return None
    rising = slice(foot, top + 1)
    curve = np.polynomial.Polynomial.fit(hours[rising], values[rising], 3)
    base = float(np.median(values[max(start, foot - TOOTH_POINTS) : foot + 1]))
    rise, wobble = curve(hours[top]) - base, np.std(values[rising] - curve(hours[rising]))
    if rise <= LEAST_WOBBLES * wobble or np.diff(values[rising]).max() > MOST_IN_ONE_STEP * rise:
        return None
    recent = last - max(round(RECENT_SHARE * (top - foot)), LEAST_POINTS)
    rate, level = np.polyfit(hours[recent:], values[recent:], 1)
    return Climb(
        foot=foot,
        top=top,
        base=base,
        level=float(np.clip(level, values[-TOOTH_POINTS:].min(), values[-TOOTH_POINTS:].max())),
        rate=float(rate),
        mean_rate=float(rise / (hours[top] - hours[foot])),
    )


def _earlier_foot(hours: Floats, values: Floats, foot: int) -> int:
    """One straight line cuts the corner of a climb that began gently, or from a dip."""
    lowest = int(values[: foot + 1].argmin())
    earlier = lowest + _bend(hours[lowest : foot + 1], values[lowest : foot + 1])
    before, after = values[foot] - values[earlier], values[-1] - values[foot]
    is_steep = before * (hours[-1] - hours[foot]) >= GENTLE * after * (hours[foot] - hours[earlier])
    return earlier if is_steep and before >= FLAT_SHARE * after else foot


def _after_relief(values: Floats) -> int:
    troughs = sliding_window_view(np.pad(values, (TOOTH_POINTS - 1, 0), "edge"), TOOTH_POINTS).min(axis=1)
    lowest_since = np.minimum.accumulate(troughs[::-1])[::-1]
    jitter = np.median(np.abs(np.diff(values, prepend=values[0])))
    least = np.maximum(RELIEF * (values[-1] - lowest_since), LEAST_WOBBLES * jitter)
    # The wobble of a flat top is no relief.
    least = np.maximum(least, RELIEF / 2 * (values[-1] - values.min()))
    before = np.flatnonzero(troughs - lowest_since > least + TINY)
    return int(before[-1]) + 1 if len(before) else 0


def _bend(hours: Floats, values: Floats) -> int:
    """Where a flat line best turns into a rising one, by least squares."""
    if len(values) < 3:
        return 0

    def after(each: Floats) -> Floats:
        return np.asarray(each[::-1].cumsum()[::-1])

    offsets, count = values - values.mean(), after(np.ones(len(values)))
    total = after(hours) - count * hours
    squares = after(hours**2) - 2 * hours * after(hours) + count * hours**2
    covariance = after(hours * offsets) - hours * after(offsets)
    return int((covariance / np.sqrt(np.maximum(squares - total**2 / len(values), TINY)))[:-1].argmax())
