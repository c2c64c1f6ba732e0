"""Metrics that record events: restarts, kills, GPU errors and expiries."""

from collections.abc import Iterator

import numpy as np

from core.evidence.findings import Finding, Signal, say
from core.evidence.metrics.readings import Readings
from core.evidence.quoting import quote_name
from core.evidence.series.panels import SECOND, Flags, Floats, Integers, micros, moment
from core.evidence.series.pictures import chart_series
from core.evidence.thresholds import Thresholds
from core.period import Period

EVENT_SIZE = 2.0
"""A restart or an expiry needs no second sample to be sure."""
STANDING_SIZE = 0.5
"""For events that were as common before the window: a lead, and no more."""
EARLIEST_DATE = 1e9
"""In seconds. A larger expiry is a date, and a smaller one is the time left."""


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
            query=name.query,
            series=chart_series(f"{name.service} {quote_name(name.metric)}", times, values, period),
        )


def _marks(event: str, times: Integers, values: Floats, *, is_new: bool) -> Flags:
    if event == "expires":
        return np.where(values > EARLIEST_DATE, values * SECOND <= times, values <= 0)
    if event == "falls":
        return np.diff(values, prepend=values[0]) < 0
    # Many exporters leave a count out until it is first above zero.
    return np.diff(values, prepend=0 if is_new and event == "counts" else values[0]) > 0
