"""Picks the gauges that are worth a longer look, and reads their past."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta

import numpy as np
import polars as pl

from core.evidence.findings import Signal, Symptom
from core.evidence.metrics.readings import Name, Readings
from core.evidence.series.baselines import NEARLY_FULL
from core.evidence.series.panels import SECOND, TINY, Floats, Integers, Panel, means, micros, quantiles
from core.evidence.telemetry import Gauge, Telemetry, is_usable, of_gauges
from core.evidence.vocabulary import meaning_of
from core.period import Period

STEP = timedelta(minutes=5)
"""Samples are averaged over this long. It dates an hour's ramp well enough, and keeps days of data small."""
HOUR = 3600 * SECOND
LEAST_RATE = 0.003
"""Of its size, in an hour. Anything slower takes a fortnight to double or to run out."""
LEAST_SIGMAS = 2
"""A needless look costs only time."""
MOST_GAUGES = 8
"""Of disks, and again of memories. Each is one more query."""
MOST_UNUSED = 50
"""A limit this many times the use is in another unit, or stands for no limit."""
LATEST = timedelta(minutes=15)
"""A series that ended longer ago than this belongs to an instance that is gone."""


@dataclass(frozen=True, kw_only=True)
class Tank:
    """One instance's disk or memory."""

    name: Name
    times: Integers
    used: Floats
    """Rises as it fills: a gauge of what is free is negated."""
    ceiling: float
    """Where `used` ends. NaN if that is unknown."""
    capacity: float
    """Of a gauge of free bytes, only the most that was seen free."""
    whole: float
    """For a share, 1 or 100."""
    is_live: bool

    def fullness(self, used: float) -> float:
        return 1 - (self.ceiling - used) / self.capacity


def tanks_of(readings: Readings, whole: Floats, telemetry: Telemetry, past: Period) -> Iterator[list[Tank]]:
    """The instances of each gauge that is rising or nearly full. Most diagnoses read nothing more."""
    ceilings = _ceilings(readings, whole)
    gauges = _suspects(readings, ceilings)
    if not gauges:
        return
    own = defaultdict(list)
    for series, name in enumerate(readings.names):
        own[name.service, name.metric].append(series)
    keys, panel = Panel.grouped(_history(telemetry, gauges, past), ["service", "metric", "instance"])
    tanks = defaultdict(list)
    for number, (service, metric, instance) in enumerate(keys.rows()):
        name, alike = Name(service, instance, metric, meaning_of(metric)), own[service, metric]
        series = next((it for it in alike if readings.names[it].instance == instance), alike[0])
        (times, values), ceiling = panel[number], float(ceilings[series])
        capacity = ceiling or (values.max() if np.isnan(whole[series]) else whole[series])
        tanks[service, metric].append(
            Tank(
                name=name,
                times=times,
                used=values * name.meaning.harm,
                ceiling=ceiling,
                capacity=max(float(capacity), TINY),
                whole=float(whole[series]),
                is_live=bool(times[-1] >= micros(past.end - LATEST)),
            )
        )
    yield from tanks.values()


def _ceilings(readings: Readings, whole: Floats) -> Floats:
    """Zero for what is free, all of a share, or else the nearest limit that the same instance reports."""
    panel, ceilings, limits = readings.recorded, np.full(len(whole), np.nan), defaultdict(list)
    lasts = panel.values[panel.starts + panel.lengths - 1]
    for name, last in zip(readings.names, lasts.tolist(), strict=True):
        if name.meaning.limit_of and not name.meaning.fills:
            limits[name.service, name.instance, name.meaning.limit_of, name.meaning.bytes].append(last)
    for series, name in enumerate(readings.names):
        meaning, last = name.meaning, lasts[series]
        if meaning.harm < 0:
            ceilings[series] = 0
        elif meaning.is_share:
            ceilings[series] = whole[series] if whole[series] > 1 or meaning.is_fraction else np.nan
        elif meaning.fills:
            stated = limits[name.service, name.instance, meaning.symptom, meaning.bytes]
            fitting = (it for it in stated if NEARLY_FULL * last <= it < MOST_UNUSED * last)
            ceilings[series] = min(fitting, default=np.nan)
    return ceilings


def _suspects(readings: Readings, ceilings: Floats) -> list[Gauge]:
    names, panel = readings.names, readings.recorded
    holds = np.array([it.meaning.holds for it in names]) & ~np.array(readings.is_rate)
    harm, urgency = np.array([it.meaning.harm for it in names]), np.zeros(len(names))
    for rows, times, values in panel.keeping(panel.each(holds) > 0, panel.values).blocks():
        used, count = values * harm[rows, None], panel.lengths[rows]
        # The last third by itself shows a climb that began again after a restart or a clean-up.
        rise = np.maximum(*(_rise(times, used, count, first) for first in (0 * count, count * 2 // 3)))
        is_full = used[np.arange(len(rows)), count - 1] >= NEARLY_FULL * ceilings[rows]
        is_long = times[:, -1] - times[:, 0] >= LATEST.total_seconds() * SECOND
        urgency[rows] = is_long * (rise + is_full)
    ranked: dict[Symptom, dict[Gauge, None]] = defaultdict(dict)
    for series in np.argsort(-urgency, kind="stable")[: np.count_nonzero(urgency)].tolist():
        name = names[series]
        ranked[name.meaning.symptom][name.service, name.metric] = None
    return [gauge for each in ranked.values() for gauge in list(each)[:MOST_GAUGES]]


def _rise(times: Integers, used: Floats, count: Integers, first: Integers) -> Floats:
    """Of each row from `first` on, as a share of its size. Zero if it is too slow, or may be jitter."""
    column, third = np.arange(used.shape[1]), np.maximum((count - first) // 3, 1)
    inside = (column >= first[:, None]) & (column < count[:, None])
    early, late = inside & (column < (first + third)[:, None]), inside & (column >= (count - third)[:, None])
    rise, size = means(used, late) - means(used, early), np.maximum(np.abs(means(used, late)), TINY)
    hours = (means(times.astype(float), late) - means(times.astype(float), early)) / HOUR
    [jitter] = quantiles(np.abs(np.diff(used, prepend=used[:, :1])), inside, 0.5)
    least = np.maximum(LEAST_SIGMAS * jitter * np.sqrt(2 / third), LEAST_RATE * hours * size)
    return np.where(rise > least, np.minimum(rise / size, 1), 0)


def _history(telemetry: Telemetry, gauges: list[Gauge], past: Period) -> pl.DataFrame:
    """What has been read already stands in for a gauge whose past cannot be."""
    near = of_gauges(telemetry[Signal.METRICS], gauges)
    far = pl.concat([near.clear(), *(look_back(gauges, past) for look_back in telemetry.look_backs)])
    rows = pl.concat([far, near.join(far.select("service", "metric"), on=["service", "metric"], how="anti")])
    # Steps are counted back from the end, so that the last one is whole.
    step = (pl.lit(micros(past.end)) - pl.col("time").to_physical()) // (STEP // timedelta(microseconds=1))
    return (
        rows.filter(is_usable(Signal.METRICS), pl.col("time") <= past.end)
        .group_by("service", "metric", "instance", step.alias("step"))
        .agg(pl.col("time", "value").mean())
        .sort("time")
    )
