"""Follows a finding's metric from its onset until now. Runs in a worker process."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import TypeAlias

import numpy as np
import polars as pl

from core.evidence.findings import Finding, Signal, Symptom
from core.evidence.metrics.readings import Name, Readings, read_metrics
from core.evidence.metrics.scales import wholes
from core.evidence.quoting import amount, measure, quote_name
from core.evidence.series.panels import SECOND, Floats, Integers, micros, moment
from core.evidence.telemetry import is_usable
from core.period import Period
from core.ports import TelemetrySource
from core.wording import Phrase

Course: TypeAlias = tuple[Integers, Floats]
"""Times and values."""

HISTORY = timedelta(hours=1)
"""Before the onset: enough to tell a counter from a gauge."""
LONGEST_COURSE = timedelta(days=1)
"""Bounds the load on the telemetry stores."""
FRESH = timedelta(minutes=6)
"""Some stores sample every five minutes. Anything older does not tell how it is now."""
MISSED = timedelta(seconds=90)
"""An instance that is this far behind the others has gone."""
TREND = timedelta(minutes=10)
"""A rate is taken over this long."""
SMOOTHING = 3
"""Samples, of which the median counts: one stray sample is neither a peak nor a recovery."""
LEAST_WOBBLE = 1e-4
"""Of its level. A flat series would otherwise have a trend made of rounding."""
SURE_WOBBLES = 4
"""A trend smaller than this many times the noise is no trend."""
NEARLY_BACK = 0.25
"""Of the way from its usual level to its worst."""


@dataclass(frozen=True, kw_only=True)
class Level:
    """Amounts are as people read them."""

    finding: Finding
    usual: str | Phrase
    worst: str | Phrase
    worst_at: datetime
    now: str | Phrase
    share_left: float
    """How far it stands from its usual level: 1 at its worst."""
    ended: datetime | None
    """When it came back, if it has."""
    hourly: str | Phrase | None
    """How fast it is getting worse, if it is."""
    hours_left: float | None
    """Until it runs out at that rate, where its end is known."""


def levels_of(
    source: TelemetrySource, findings: Sequence[Finding], seen: Period, now: datetime
) -> list[Level]:
    """Of the findings, made in the period `seen`, whose metric is still reported."""
    findings = [it for it in findings if it.metric and (it.usual is not None or it.is_gradual)]
    if not findings:
        return []
    began = min(it.at for it in findings)
    periods = [Period(began - HISTORY, min(now, began + LONGEST_COURSE))]
    periods += [Period(max(periods[0].end, now - HISTORY), now)] if periods[0].end < now else []
    table = pl.concat(source.read(it)[Signal.METRICS] for it in periods).filter(
        is_usable(Signal.METRICS),
        pl.col("service").is_in([it.service for it in findings]),
        pl.col("time") <= now,
    )
    if table.is_empty():
        return []
    readings = read_metrics(table, Period(began, now))
    return [level for it in findings if (level := _level(readings, it, seen, now))]


def latest_readings(source: TelemetrySource, service: str, now: datetime) -> list[tuple[Name, str]]:
    """Each metric that the service still reports, on the instance where it is worst."""
    table = source.read(Period(now - HISTORY, now))[Signal.METRICS]
    table = table.filter(is_usable(Signal.METRICS), pl.col("time") <= now, service=service)
    if table.is_empty():
        return []
    readings = read_metrics(table, Period(now - FRESH, now))
    courses = {it: readings.panel[it] for it in range(len(readings.names))}
    fresh = {it: course for it, course in courses.items() if (course[0] >= micros(now - FRESH)).any()}
    latest = []
    for metric in dict.fromkeys(readings.names[it].metric for it in fresh):
        own = {it: course for it, course in fresh.items() if readings.names[it].metric == metric}
        worse = readings.names[next(iter(own))].meaning.harm or 1
        worst = max(_running(own), key=lambda it: worse * own[it][1][-1])
        name, values = readings.names[worst], own[worst][1]
        whole = float(wholes([name], np.array([values.max()]))[0])
        latest.append((name, _shown(readings, worst, whole, float(values[-1]))))
    return latest


def _shown(readings: Readings, series: int, whole: float, value: float) -> str:
    meaning = readings.names[series].meaning
    is_rate = readings.is_rate[series] and meaning.symptom is not Symptom.LATENCY
    return f"{amount(value)}/s" if is_rate else measure(value, meaning, whole)


def _level(readings: Readings, finding: Finding, seen: Period, now: datetime) -> Level | None:
    courses = _courses(readings, finding)
    if not courses:
        return None
    is_own = (it for it in courses if quote_name(readings.names[it].instance or "") == finding.instance)
    own = next(is_own, next(iter(courses)))
    times, values = courses[own]
    usual = float(values[0]) if finding.usual is None else finding.usual
    offsets = np.where(times <= micros(seen.end), values - usual, 0)
    worse = float(np.sign(offsets[np.abs(offsets).argmax()]))
    successor_times, successor_values = _successor(courses, own, worse)
    later = successor_times > times[-1]
    times, values = np.append(times, successor_times[later]), np.append(values, successor_values[later])
    if not worse or times[-1] < micros(now - FRESH):
        return None
    peak, latest = int((worse * values).argmax()), float(values[-1])
    shares = (values - usual) / (values[peak] - usual)
    # Smoothing lags by a sample, so this is where the metric itself first read well.
    last_bad = np.flatnonzero(shares > NEARLY_BACK)[-1]

    name = readings.names[own]
    whole = float(wholes([name], np.array([max(usual, values.max())]))[0])
    rate = max(float(worse * _hourly_change(successor_times, successor_values)), 0)
    room = latest if worse < 0 else whole - latest
    shown = partial(_shown, readings, own, whole)
    return Level(
        finding=finding,
        usual=shown(usual),
        worst=shown(float(values[peak])),
        worst_at=moment(times[peak]),
        now=shown(latest),
        share_left=float(shares[-1]),
        ended=moment(times[last_bad]) if last_bad + 1 < len(times) else None,
        hourly=shown(float(f"{rate:.2g}")) if rate else None,
        hours_left=max(room, 0) / rate if rate and not np.isnan(room) else None,
    )


def _courses(readings: Readings, finding: Finding) -> dict[int, Course]:
    """The metric of each of the service's instances, smoothed, from the onset on."""
    courses = {}
    for series, name in enumerate(readings.names):
        if (name.service, quote_name(name.metric)) == (finding.service, finding.metric):
            times, values = readings.panel[series]
            if (since := times >= micros(finding.at)).any():
                smoothed = pl.Series(values[since]).rolling_median(SMOOTHING, min_samples=1)
                courses[series] = times[since], smoothed.to_numpy()
    return courses


def _successor(courses: dict[int, Course], own: int, worse: float) -> Course:
    """The instance itself while it runs. Once a restart has replaced it, the worst of those that do."""
    running = _running(courses)
    return courses[own if own in running else max(running, key=lambda it: worse * courses[it][1][-1])]


def _running(courses: dict[int, Course]) -> list[int]:
    newest = max(times[-1] for times, _ in courses.values())
    return [it for it, (times, _) in courses.items() if newest - times[-1] <= MISSED.total_seconds() * SECOND]


def _hourly_change(times: Integers, values: Floats) -> float:
    """Zero unless it stands out from the wobble."""
    recent = times >= times[-1] - TREND.total_seconds() * SECOND
    if recent.sum() < SMOOTHING:
        return 0
    hours, values = (times[recent] - times[-1]) / (3600 * SECOND), values[recent]
    line = np.polyfit(hours, values, 1)
    wobble = max(np.std(values - np.polyval(line, hours)), LEAST_WOBBLE * abs(values[-1]))
    return float(line[0]) if abs(line[0] * hours[0]) > SURE_WOBBLES * wobble else 0
