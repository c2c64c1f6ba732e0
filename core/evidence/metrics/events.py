"""What metrics show other than by their level: restarts, kills and expiries, and series that stop."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from core.evidence.findings import Finding, Signal, Symptom, say
from core.evidence.metrics.readings import Name, Readings
from core.evidence.quoting import quote_name
from core.evidence.series.panels import SECOND, Flags, Floats, Integers, micros, moment
from core.evidence.series.pictures import chart_series
from core.evidence.thresholds import Thresholds
from core.period import Period
from core.wording import Phrase

EVENT_SIZE = 2.0
"""A restart or an expiry needs no second sample to be sure."""
STANDING_SIZE = 0.5
"""For events that were as common before the window: a lead, and no more."""
LOST_INSTANCE_SIZE = 0.7
"""Scaling down looks the same, so it counts only beside other symptoms."""
LOST_SERIES_SIZE = 0.5
MISSED_SAMPLES = 3
"""A scrape or two is often lost."""
EARLIEST_DATE = 1e9
"""In seconds. A larger expiry is a date, and a smaller one is the time left."""


def metric_query(name: Name) -> str:
    return f'{quote_name(name.metric)}{{service="{name.service}"}}'


def event_findings(readings: Readings, period: Period, limits: Thresholds) -> Iterator[Finding]:
    start, earliest = micros(period.start), int(readings.recorded.times.min())
    for series, name in enumerate(readings.names):
        if not name.meaning.event:
            continue
        times, values = readings.recorded[series]
        marks = times[_marks(name.meaning.event, times, values, is_new=earliest < start <= times[0])]
        recent = marks[marks >= start]
        if not len(recent):
            continue
        expected = (len(marks) - len(recent)) * (times[-1] - start) / max(start - times[0], 1)
        yield Finding(
            service=name.service,
            instance=name.instance and quote_name(name.instance),
            signal=Signal.METRICS,
            symptom=name.meaning.symptom,
            at=moment(recent[0]),
            size=EVENT_SIZE if len(recent) >= limits.min_rate_ratio * expected else STANDING_SIZE,
            sentence=say(f"event_{name.meaning.symptom}", metric=quote_name(name.metric), count=len(recent)),
            query=metric_query(name),
            series=chart_series(f"{name.service} {quote_name(name.metric)}", times, values, period),
        )


def _marks(event: str, times: Integers, values: Floats, *, is_new: bool) -> Flags:
    if event == "expires":
        return np.where(values > EARLIEST_DATE, values * SECOND <= times, values <= 0)
    if event == "falls":
        return np.diff(values, prepend=values[0]) < 0
    # Many exporters leave a count out until it is first above zero.
    return np.diff(values, prepend=0 if is_new and event == "counts" else values[0]) > 0


def vanished_findings(readings: Readings, period: Period, limits: Thresholds) -> Iterator[Finding]:
    """A series has stopped only if the same metric goes on elsewhere, since a whole source may lag."""
    panel, names = readings.recorded, readings.names
    firsts, lasts = panel.times[panel.starts], panel.times[panel.starts + panel.lengths - 1]
    latest: dict[str, int] = defaultdict(int)
    for name, last in zip(names, lasts.tolist(), strict=True):
        latest[name.metric] = max(latest[name.metric], last)
    step = (lasts - firsts) / np.maximum(panel.lengths - 1, 1)
    patience = np.maximum((MISSED_SAMPLES - 0.5) * step, limits.lasting_seconds * SECOND / 2)
    stopped = np.array([latest[it.metric] for it in names]) - lasts > patience
    stopped &= (lasts + step >= micros(period.start)) & (panel.lengths >= limits.min_baseline_points)
    for service in sorted({names[it].service for it in np.flatnonzero(stopped)}):
        own = np.array([it.service == service for it in names])
        series = int(np.flatnonzero(own & stopped)[lasts[own & stopped].argmax()])
        name = names[series]
        going_on = own & (lasts > lasts[series] + step[series])
        instances = {names[it].instance for it in np.flatnonzero(going_on)}
        replaced = (firsts[going_on] >= micros(period.start)).any()
        if not instances:
            found = Symptom.DOWN, EVENT_SIZE, say("metrics_stopped")
        elif name.instance in instances:
            found = Symptom.OTHER, LOST_SERIES_SIZE, say("series_stopped", metric=quote_name(name.metric))
        else:
            symptom = Symptom.OTHER if replaced else Symptom.SILENCE
            found = (
                symptom,
                LOST_INSTANCE_SIZE,
                say("instance_stopped", instance=quote_name(name.instance or "")),
            )
        yield _vanished(name, int(lasts[series] + step[series]), *found)


def _vanished(name: Name, missed: int, symptom: Symptom, size: float, sentence: Phrase) -> Finding:
    return Finding(
        service=name.service,
        signal=Signal.METRICS,
        symptom=symptom,
        at=moment(missed),
        size=size,
        sentence=sentence,
        query=metric_query(name),
    )
