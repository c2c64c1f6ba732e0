"""Finds where measurements left their usual level. Metrics and span timings both come through here."""

from dataclasses import dataclass

import numpy as np

from core.evidence.series.baselines import CEILING_MARGIN, Baselines, Scales, doublings
from core.evidence.series.panels import SECOND, Flags, Floats, Integers, Panel, micros, quantiles
from core.evidence.thresholds import Thresholds
from core.period import Period

FAULT_OUTLIER_SHARE = 0.8
"""The share of samples expected to be abnormal while a fault lasts."""
RECOVERED_WEIGHT = 0.6
"""What has already passed is less likely to be what people are asking about."""
INHERITED_WEIGHT = 0.5
"""So is what was already abnormal before the window."""
MAX_SIZE = 4.0
"""Sizes level off here: a hundredfold change is hardly surer a sign than a twentyfold one."""
RECOVERED_SHARE = 0.1
"""A shift is over if more than this share of the tested samples came after it."""
LASTING_SHARE = 0.25
"""Of a window too short for `Thresholds.lasting_seconds`: a shift this long counts in full."""
CHANCE_BOUNDS = (0.01, 0.5)
"""No baseline proves that a series never strays, and one that mostly does would turn the odds around."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Shift:
    series: int
    first: int
    """The position of the first abnormal sample."""
    level: float
    after: float
    share: float
    """Of the samples that were abnormal while it lasted."""
    size: float


def level_off(amount: Floats) -> Floats:
    return MAX_SIZE * np.tanh(np.maximum(amount, 0) / MAX_SIZE)


class ShiftFinder:
    def __init__(
        self, usual: Baselines, scales: Scales, period: Period, limits: Thresholds, *, scraped: bool
    ) -> None:
        """A scraped sample stands for its whole step, and a span only for its own moment."""
        self._scraped = scraped
        self._usual, self._scales, self._period, self._limits = usual, scales, period, limits
        reach = np.abs(usual.level) + scales.floor
        headroom = np.maximum(scales.ceiling - usual.level, CEILING_MARGIN * scales.ceiling / 2)
        least = np.fmin(limits.min_change * reach, headroom / 2)
        # A doubling always counts, however unsteady the history. How often history strays is weighed later.
        self._band = np.clip(limits.sigmas * usual.spread, least, reach)

    def shifts(self, panel: Panel) -> list[Shift]:
        """At most one for each series, the largest first."""
        found = []
        for rows, times, values in panel.blocks():
            tested = (np.arange(values.shape[1]) >= self._usual.length[rows, None]) & ~np.isnan(values)
            outliers = self._outliers(rows, values, tested)
            some = (outliers & tested).any(axis=1)
            found += self._sized_runs(rows[some], times[some], values[some], outliers[some], tested[some])
        return sorted(found, key=lambda shift: (-shift.size, shift.series))

    def _outliers(self, rows: Integers, values: Floats, tested: Flags) -> Flags:
        """In the direction that hurts, or the commoner one if either may."""
        offsets, band = values - self._usual.level[rows, None], self._band[rows, None]
        above, below = offsets > band, offsets < -band
        mostly_above = (above & tested).sum(axis=1) >= (below & tested).sum(axis=1)
        harm = self._scales.harm[rows]
        return np.where(np.where(harm == 0, mostly_above, harm > 0)[:, None], above, below)

    def _sized_runs(
        self, rows: Integers, times: Integers, values: Floats, outliers: Flags, tested: Flags
    ) -> list[Shift]:
        limits, scales, each = self._limits, self._scales, np.arange(len(rows))
        columns, length, level = np.arange(values.shape[1]), self._usual.length[rows], self._usual.level[rows]
        first, last, log_odds = _least_likely_run(outliers, tested, length)
        abnormal = outliers & (columns >= first[:, None]) & (columns <= last[:, None])
        low, middle, high = quantiles(values, abnormal, 0.1, 0.5, 0.9)
        after = np.where(scales.fills[rows], np.where(middle > level, high, low), middle)

        count = tested.sum(axis=1)
        step = (times[:, -1] - times[each, length - 1]) / count
        seconds = (times[each, last] - times[each, first] + step * self._scraped) / SECOND
        lasting = max(min(limits.lasting_seconds, self._period.length.total_seconds() * LASTING_SHARE), 1)
        recovered = length + count - 1 - last > RECOVERED_SHARE * count
        # It runs on from the baseline, two of whose last three samples were abnormal already.
        just_before = outliers & (columns >= length[:, None] - 3) & ~tested
        inherited = (first == length) & (just_before.sum(axis=1) >= 2)
        inherited |= times[each, first] < micros(self._period.start)
        sizes = (
            level_off(doublings(after, level, scales.floor[rows], scales.ceiling[rows]) - scales.habit[rows])
            * np.minimum(log_odds / limits.sure_log_odds, 1)
            * np.minimum(seconds / lasting, 1)
            * np.where(recovered, RECOVERED_WEIGHT, 1)
            * np.where(inherited, INHERITED_WEIGHT, 1)
        )
        return [
            Shift(
                series=int(rows[it]),
                first=int(first[it]),
                level=float(level[it]),
                after=float(after[it]),
                share=float(abnormal[it].sum() / (last[it] - first[it] + 1)),
                size=float(sizes[it]),
            )
            for it in np.flatnonzero(sizes >= limits.min_size)
        ]


def _least_likely_run(outliers: Flags, tested: Flags, length: Integers) -> tuple[Integers, Integers, Floats]:
    """The first and last position of the stretch of each row that chance explains worst, and its log odds."""
    chance = _chance(outliers & ~tested, length)[:, None]
    odds = np.where(
        outliers, np.log(FAULT_OUTLIER_SHARE / chance), np.log((1 - FAULT_OUTLIER_SHARE) / (1 - chance))
    )
    total = (odds * tested).cumsum(axis=1)
    gain = total - np.minimum.accumulate(total, axis=1)
    columns, last = np.arange(outliers.shape[1]), gain.argmax(axis=1)
    first = (((gain <= 0) & (columns < last[:, None])) * columns).max(axis=1) + 1
    return first, last, gain.max(axis=1)


def _chance(strays: Flags, length: Integers) -> Floats:
    """How often a baseline strays. One episode counts as a single sample: it may be an earlier fault."""
    count = strays.sum(axis=1)
    episodes = np.maximum((strays[:, 1:] & ~strays[:, :-1]).sum(axis=1) + strays[:, 0], 1)
    return np.asarray(
        np.clip((count - np.maximum(count / episodes - 1, 0) + 0.5) / (length + 1), *CHANCE_BOUNDS)
    )
