"""Finds slowness that reaches only some calls, as packet loss or one bad replica does."""

from collections.abc import Iterator

import numpy as np

from core.evidence.series.baselines import Baselines
from core.evidence.series.panels import SECOND, Panel
from core.evidence.series.shifts import Shift, level_off
from core.evidence.thresholds import Thresholds

MIN_SLOW_CALLS = 5
"""In one window. A collector's pause delays fewer."""
MIN_BAD_WINDOWS = 2
"""One burst of retransmissions makes a single bad window."""


def find_tails(panel: Panel, usual: Baselines, limits: Thresholds) -> Iterator[Shift]:
    """Counts the calls in each window that were slower than their type's percentile used to be."""
    expected_share = 1 - limits.slow_call_percentile / 100
    # A percentile is known only once some calls have passed it.
    for series in np.flatnonzero(usual.length * expected_share >= MIN_SLOW_CALLS).tolist():
        start, level = int(usual.length[series]), float(usual.level[series])
        times, values = (it[start:] for it in panel[series])
        reach = level + limits.min_span_delay_ms
        is_slow = values > max(usual.high[series], level + reach)
        if is_slow.sum() < MIN_SLOW_CALLS:
            continue
        windows = (times - times[0]) // round(limits.trace_window_seconds * SECOND)
        calls, slow = np.bincount(windows), np.bincount(windows, is_slow)
        bad = (slow >= MIN_SLOW_CALLS) & (slow >= limits.min_rate_ratio * expected_share * calls)
        if bad.sum() < MIN_BAD_WINDOWS:
            continue
        delayed = is_slow & bad[windows]
        after, first = float(np.median(values[delayed])), int(delayed.argmax())
        share = float(is_slow[first:].mean())
        size = level_off(np.log2(1 + share * (after - level) / reach))
        if size >= limits.min_size:
            yield Shift(
                series=series,
                first=start + first,
                level=level,
                after=after,
                share=share,
                size=float(size),
            )
