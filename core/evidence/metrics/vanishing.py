"""Series, instances and services that stopped reporting."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from core.evidence.findings import Finding, Signal, Symptom, say
from core.evidence.metrics.readings import Name, Readings
from core.evidence.quoting import quote_name
from core.evidence.series.panels import SECOND, micros, moment
from core.evidence.thresholds import Thresholds
from core.period import Period
from core.wording import Phrase

LOST_SERVICE_SIZE = 2.0
"""As sure as a restart."""
LOST_INSTANCE_SIZE = 0.7
"""Scaling down looks the same, so it counts only beside other symptoms."""
LOST_SERIES_SIZE = 0.5
MISSED_SAMPLES = 3
"""A scrape or two is often lost."""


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
        missed = lasts[series] + step[series]
        going_on = own & (lasts > missed)
        symptom, size, sentence = _loss(
            names[series],
            instances_left={names[it].instance for it in np.flatnonzero(going_on)},
            is_replaced=bool((firsts[going_on] >= micros(period.start)).any()),
        )
        yield Finding(
            service=service,
            signal=Signal.METRICS,
            symptom=symptom,
            at=moment(int(missed)),
            size=size,
            sentence=sentence,
            query=names[series].query,
        )


def _loss(name: Name, *, instances_left: set[str | None], is_replaced: bool) -> tuple[Symptom, float, Phrase]:
    if not instances_left:
        return Symptom.DOWN, LOST_SERVICE_SIZE, say("metrics_stopped")
    if name.instance in instances_left:
        return Symptom.OTHER, LOST_SERIES_SIZE, say("series_stopped", metric=quote_name(name.metric))
    sentence = say("instance_stopped", instance=quote_name(name.instance or ""))
    return Symptom.OTHER if is_replaced else Symptom.SILENCE, LOST_INSTANCE_SIZE, sentence
