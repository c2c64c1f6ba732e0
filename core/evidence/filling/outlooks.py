"""Whether a climb is trouble, or what this disk or memory does anyway."""

from dataclasses import dataclass
from math import inf, isnan

import numpy as np

from core.evidence.filling.climbs import TOOTH_POINTS, Climb, find_climb
from core.evidence.filling.gauges import HOUR, Tank
from core.evidence.findings import Symptom
from core.evidence.series.baselines import NEARLY_FULL

EXHAUSTED = 0.95
"""File systems keep about the last twentieth for root, and a process this near its limit is soon killed."""
CACHE_FULL = 0.85
"""Memory that is usually this full is kept so by caches, and touches its limit with any burst of work."""
EXHAUSTED_SIZE, SURE_SIZE = 2.5, 1.5
LEAD_SIZE = 0.55
"""Worth a line, and too small to be taken for the cause of anything else."""
CACHE_SIZE = 0.2
"""For memory that is full as usual. It is a lead only for whoever asks about it."""
URGENT_HOURS, SURE_HOURS, LEAD_HOURS = 1, 24, 48
"""Until it is full. What lasts for longer is for planning, and no incident."""
LEAST_RISE = 0.1
"""Of the capacity."""
LEAST_BYTES = {Symptom.MEMORY: 50e6, Symptom.DISK: 500e6}
"""With no limit known. A little swap, or a young container's log, can multiply and harm nobody."""
SURE_GROWTH, LEAD_GROWTH = 1.5, 1.3
"""Times its base, where no ceiling is known."""
DAY_HOURS = 20
"""With less history before a climb in memory, it may be the rising half of a daily cycle."""
BEYOND_A_CYCLE = 2
"""Times its base: more than memory commonly swings in a day."""
NEW_GROUND = 0.4
"""The share of a climb that must lie above every earlier peak."""
LEVELLED = 0.3
"""Of its mean rate. A climb that has slowed to this is settling, as a cache does once it is warm."""


@dataclass(frozen=True, kw_only=True)
class Outlook:
    tank: Tank
    climb: Climb | None
    """None if it is full without having climbed."""
    size: float
    """Zero for a climb that is harmless."""
    since: int
    """A position in the series."""
    level: float
    is_moving: bool = False
    hours_left: float = inf

    @property
    def is_exhausted(self) -> bool:
        return self.tank.fullness(self.level) >= EXHAUSTED


def outlook_of(tank: Tank, siblings: list[Tank]) -> Outlook | None:
    climb = find_climb(tank.times, tank.used)
    if climb is None or not _is_sizeable(tank, climb):
        return _standing_full(tank)
    is_moving = climb.rate >= LEVELLED * climb.mean_rate
    level = float(np.fmin(climb.level, tank.ceiling))
    left = (tank.ceiling - level) / climb.rate if is_moving and not isnan(tank.ceiling) else inf
    if tank.fullness(level) >= EXHAUSTED:
        size = EXHAUSTED_SIZE
    elif _is_habit(tank, climb, siblings):
        size = 0
    # What left a steady level and then stopped may have met a limit that no metric states.
    elif is_moving or (isnan(tank.ceiling) and climb.foot > TOOTH_POINTS):
        size = _size(tank, climb, left)
    else:
        size = LEAD_SIZE * (tank.fullness(level) >= NEARLY_FULL)
    return Outlook(
        tank=tank, climb=climb, size=size, since=climb.foot, level=level, is_moving=is_moving, hours_left=left
    )


def _is_sizeable(tank: Tank, climb: Climb) -> bool:
    rise, unit = climb.level - climb.base, tank.name.meaning.bytes
    if isnan(tank.ceiling):
        return rise * unit >= LEAST_BYTES[tank.name.meaning.symptom] if unit else rise > 0
    return rise >= LEAST_RISE * tank.capacity or climb.rate * SURE_HOURS >= LEAST_RISE * tank.capacity


def _size(tank: Tank, climb: Climb, hours_left: float) -> float:
    growth = (
        (abs(climb.level) / abs(climb.base)) ** tank.name.meaning.harm if climb.base and climb.level else inf
    )
    if isnan(tank.ceiling):
        is_sure, is_lead = growth >= SURE_GROWTH, growth >= LEAD_GROWTH
    elif climb.level - climb.base < LEAST_RISE * tank.capacity and tank.fullness(climb.level) < NEARLY_FULL:
        return 0
    elif hours_left <= URGENT_HOURS:
        return EXHAUSTED_SIZE
    else:
        is_sure, is_lead = hours_left <= SURE_HOURS, hours_left <= LEAD_HOURS
    if tank.name.meaning.symptom is Symptom.MEMORY and not tank.fullness(climb.level) >= NEARLY_FULL:
        known_hours = (tank.times[climb.foot] - tank.times[0]) / HOUR
        climbed_hours = (tank.times[-1] - tank.times[climb.foot]) / HOUR
        if max(known_hours, climbed_hours) < DAY_HOURS and growth < BEYOND_A_CYCLE:
            return LEAD_SIZE * is_sure
    return SURE_SIZE if is_sure else LEAD_SIZE * is_lead


def _is_habit(tank: Tank, climb: Climb, siblings: list[Tank]) -> bool:
    """It has been about this high before. A new instance is held to the others' past."""
    began = tank.times[climb.foot]
    pasts = [it.used[it.times < began] for it in ([tank] if climb.foot > TOOTH_POINTS else siblings)]
    # A level that was held for a while, and not a stray sample.
    peak = max((np.sort(it)[-min(len(it), 3)] for it in pasts if len(it)), default=-inf)
    if tank.fullness(peak) >= EXHAUSTED:
        return False
    needed = NEW_GROUND * (climb.level - climb.base)
    if tank.fullness(climb.level) >= NEARLY_FULL:
        needed = min(needed, (1 - EXHAUSTED) * tank.capacity)
    return bool(climb.level - peak < needed)


def _standing_full(tank: Tank) -> Outlook | None:
    """Full after a jump, or for as long as is known."""
    is_full = tank.ceiling - tank.used <= (1 - EXHAUSTED) * tank.capacity
    if not is_full[-1]:
        return None
    roomy = np.flatnonzero(tank.ceiling - tank.used > (1 - NEARLY_FULL) * tank.capacity)
    since = int(roomy[-1]) + 1 if len(roomy) else 0
    is_news = (
        since > 0 and not is_full[:since].any() and tank.times[-1] - tank.times[since] < DAY_HOURS * HOUR
    )
    if tank.name.meaning.symptom is Symptom.DISK:
        size = SURE_SIZE if is_news else LEAD_SIZE
    elif is_news and tank.fullness(float(np.median(tank.used[:since]))) < CACHE_FULL:
        size = SURE_SIZE
    # A machine with no swap has none free.
    elif is_full[-TOOTH_POINTS:].all() and tank.used.any():
        size = CACHE_SIZE
    else:
        return None
    return Outlook(tank=tank, climb=None, size=size, since=since, level=float(tank.used[-1]))
