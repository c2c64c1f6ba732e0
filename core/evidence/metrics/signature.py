"""An incident's fingerprint in the metrics, by which it is compared with earlier ones."""

from collections import defaultdict
from datetime import datetime
from statistics import fmean

import numpy as np

from core.evidence.metrics.readings import Readings
from core.evidence.quoting import quote_name
from core.evidence.series.panels import TINY, Floats, means, micros

SIGNATURE_LENGTH = 100
MIN_WOBBLE = 0.05
"""Of its level: the least noise that a series is taken to have, so that a flat one does not dominate."""


def signature_at(onset: datetime, readings: Readings, floor: Floats) -> dict[str, float]:
    """How far each metric moved at the onset, signed and compressed."""
    sigmas = np.zeros(len(readings.names))
    for rows, times, values in readings.panel.blocks():
        known = ~np.isnan(values)
        before, since = known & (times < micros(onset)), known & (times >= micros(onset))
        recent = before & (np.arange(values.shape[1]) >= (before.sum(axis=1, keepdims=True) - 1) // 2)
        level, after = means(values, recent), means(values, since)
        wobble = np.sqrt(means((values - level[:, None]) ** 2, recent))
        scale = np.maximum(np.abs(level), np.abs(after)) + floor[rows]
        moved = (after - level) / np.maximum(wobble, scale * MIN_WOBBLE + TINY)
        sigmas[rows] = moved * (before.any(axis=1) & since.any(axis=1))
    deviations = defaultdict(list)
    for series in np.flatnonzero(np.abs(sigmas) >= 1).tolist():
        name = readings.names[series]
        deviations[name.service, name.metric].append(np.sign(sigmas[series]) * np.log1p(abs(sigmas[series])))
    averaged = {key: round(fmean(each), 3) for key, each in deviations.items()}
    largest = sorted(averaged, key=lambda key: (-abs(averaged[key]), key))[:SIGNATURE_LENGTH]
    return {
        f"{quote_name(service)}|{quote_name(metric)}": averaged[service, metric]
        for service, metric in largest
    }
