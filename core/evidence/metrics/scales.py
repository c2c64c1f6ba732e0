"""How large a change in each metric must be to matter. The estate is the yardstick, so no unit is needed."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from statistics import median

import numpy as np

from core.evidence.findings import Symptom
from core.evidence.metrics.readings import Name
from core.evidence.series.baselines import Baselines, Scales, doublings
from core.evidence.series.panels import Floats

NEGLIGIBLE_FAILURE_SHARE = 0.002
"""Two failures in a thousand are within most error budgets."""
OWN_FLOOR = 0.1
"""Of its level, for what runs out; of its peak, for a metric that is usually zero everywhere."""
HABIT_SERVICES = 0.75
"""A habit is the high that a quarter of a metric's series reach on an ordinary day."""
GIANT = 2
"""Times the upper quartile of a metric's levels: the most that its floor can be."""
OVERSHOOT = 1.15
"""A share that is computed from two samples can pass its whole by this much."""
MOST_TRAFFIC_RATIO = 5
"""The most that being rarely or often called changes a service's floor."""


def wholes(names: list[Name], peaks: Floats) -> Floats:
    """For a share, what stands for all: 1 or 100. NaN for any other series."""
    whole = np.full(len(names), np.nan)
    for family in _groups((it.metric if it.meaning.is_share else None) for it in names):
        peak = np.nan_to_num(peaks[family]).max()
        whole[family] = 1 if peak <= OVERSHOOT else 100 if peak <= 100 * OVERSHOOT else np.nan
    return whole


def find_scales(names: list[Name], usual: Baselines, whole: Floats) -> Scales:
    """Success shares have been turned into failure shares."""
    meanings = [name.meaning for name in names]
    level, peak = np.nan_to_num(np.abs(usual.level)), np.nan_to_num(usual.peak)
    failures = np.array([it.success_share for it in meanings]) & ~np.isnan(whole)
    harm = np.where(failures, 1.0, [it.harm for it in meanings])
    families = [it for it in _groups(it.metric.replace(it.service, "") for it in names) if len(it) > 1]
    floor, highest = np.zeros(len(names)), peak.copy()
    for family in families:
        peers = (level[family].sum() - level[family]) / (len(family) - 1)
        # Callers are slower than their callees by nature, so the mean would hide a fast service's trouble.
        is_latency = meanings[family[0]].symptom is Symptom.LATENCY
        ordered = np.sort(level[family])
        # Nor may one giant, such as a database, set the scale for all the rest.
        most = median(ordered.tolist()) if is_latency else GIANT * ordered[len(family) * 3 // 4] or np.inf
        floor[family] = np.minimum(peers, most)
        highest[family] = peak[family].max()
    floor = np.where(harm < 0, OWN_FLOOR * level, floor)
    floor = np.where(level + floor > 0, floor, OWN_FLOOR * highest)
    floor = np.where(failures, NEGLIGIBLE_FAILURE_SHARE * whole, floor) * _rarity(names, level)
    is_resource = np.array([it.symptom in (Symptom.CPU, Symptom.MEMORY, Symptom.DISK) for it in meanings])
    ceiling = np.where(is_resource & (harm > 0), whole, np.nan)
    highs, habit = np.nan_to_num(doublings(usual.high, usual.level, floor, ceiling)), np.zeros(len(names))
    for family in families:
        habit[family] = np.sort(highs[family])[int((len(family) - 1) * HABIT_SERVICES)]
    return Scales(harm, floor, habit, ceiling, np.array([it.fills for it in meanings]))


def _rarity(names: list[Name], level: Floats) -> Floats:
    """The latency or availability of a few requests is mostly noise, and hurts few people."""
    counts = _groups((it.metric if it.meaning.symptom is Symptom.TRAFFIC else None) for it in names)
    traffic: dict[str, float] = defaultdict(float)
    for series in max(counts, key=len, default=[]):
        traffic[names[series].service] += level[series]
    typical = median(traffic.values()) if traffic else 0
    if not typical:
        return np.ones(len(names))
    relative = [
        traffic.get(it.service, typical) / typical
        if it.meaning.symptom is Symptom.LATENCY or it.meaning.success_share
        else 1
        for it in names
    ]
    return np.asarray(1 / np.clip(np.array(relative), 1 / MOST_TRAFFIC_RATIO, MOST_TRAFFIC_RATIO))


def _groups(keys: Iterable[Hashable]) -> list[list[int]]:
    groups = defaultdict(list)
    for series, key in enumerate(keys):
        if key is not None:
            groups[key].append(series)
    return list(groups.values())
