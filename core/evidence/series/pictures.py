"""What a shift looks like: where its ramp began, its shape, and its chart."""

from datetime import datetime
from functools import lru_cache

import numpy as np

from core.evidence.findings import Series
from core.evidence.metrics.shapes import STEPS, STEPS_AFTER, STEPS_BEFORE
from core.evidence.series.panels import Floats, Integers, micros, moment
from core.evidence.series.shifts import Shift
from core.period import Period

CHART_POINTS = 300
RAMP_STEPS = 3
RAMP_START = 0.6
"""A shift is a ramp if it starts below this share of its usual height, and takes those steps to reach it."""


def foot_of(shift: Shift, values: Floats) -> int:
    """The position at which a shift began. A ramp is well under way by the time that it is abnormal."""
    heights = (values - shift.level) / (shift.after - shift.level)
    start, steps = heights[shift.first], int((heights[shift.first :] >= 1).argmax())
    if steps < RAMP_STEPS or start > RAMP_START:
        return shift.first
    extrapolated = shift.first - round(start * steps / (1 - start))
    still_usual = np.flatnonzero(heights[: shift.first] <= 0)
    return max(extrapolated, int(still_usual[-1]) + 1 if len(still_usual) else 0)


def shape_window(values: Floats, onset: int) -> Floats:
    """The steps are widened until those after the onset reach the end, so that a slow change shows."""
    stride = max((len(values) - onset) // STEPS_AFTER, 1)
    cells = onset + np.arange(-STEPS_BEFORE * stride, STEPS_AFTER * stride)
    inside = (cells >= 0) & (cells < len(values))
    steps = np.where(inside, values[np.clip(cells, 0, len(values) - 1)], np.nan).reshape(STEPS, stride)
    return np.asarray(steps.mean(axis=1))


def chart_series(label: str, times: Integers, values: Floats, period: Period) -> Series:
    """The window and a little before it, averaged down to a chart's width."""
    skipped = min(int(np.searchsorted(times, micros(period.start - 2 * period.length))), len(times) - 1)
    times, values = times[skipped:], values[skipped:]
    starts = np.arange(0, len(times), -(-len(times) // CHART_POINTS))
    averaged = np.add.reduceat(values, starts) / np.diff(starts, append=len(times))
    return Series(label, _moments(times[starts].tobytes()), tuple(averaged.tolist()))


@lru_cache(maxsize=16)
def _moments(times: bytes) -> tuple[datetime, ...]:
    """Series that are scraped together share their times."""
    return tuple(map(moment, np.frombuffer(times, dtype=np.int64).tolist()))
