"""Turns metrics as they were recorded into series whose level means something."""

import re
from collections import defaultdict
from dataclasses import dataclass

import numpy as np
import polars as pl

from core.evidence.findings import Symptom
from core.evidence.quoting import quote_name
from core.evidence.series.panels import SECOND, TINY, Floats, Integers, Panel, micros
from core.evidence.vocabulary import Meaning, meaning_of
from core.period import Period

COUNTER_FALL_SHARE = 0.2
"""Of its moves. A counter falls only when its process restarts, and a gauge about half of the time."""
COUNTER_RISE_SHARE = 0.9
"""Of its steps: what rises this steadily is a counter, whatever its name."""
COUNTER_RISES = {"surely": 0, "maybe": 3, "no": 20}
"""How many rises it takes, by what the name says. A gauge that steps up once never falls either."""
_HISTOGRAM_SUM = re.compile(r"(?<=[_.])sum(?=$|\{)")


@dataclass(frozen=True, slots=True)
class Name:
    service: str
    instance: str | None
    metric: str
    meaning: Meaning

    @property
    def query(self) -> str:
        return f'{quote_name(self.metric)}{{service="{self.service}"}}'


@dataclass(frozen=True)
class Readings:
    names: list[Name]
    recorded: Panel
    panel: Panel
    """Counters are rates, histograms are means, and a new series has a history."""
    is_rate: list[bool]


def read_metrics(table: pl.DataFrame, period: Period) -> Readings:
    keys, recorded = Panel.grouped(table, ["service", "instance", "metric"])
    names = [Name(service, instance, it, meaning_of(it)) for service, instance, it in keys.rows()]
    recorded = _without_duplicates(recorded)
    panel, is_rate = _counters_as_rates(recorded, names)
    panel = _revised(panel, _histogram_means(panel, names))
    panel = _revised(panel, _lent_history(panel, names, micros(period.start)))
    return Readings(names, recorded, panel, is_rate)


def _revised(panel: Panel, revised: dict[int, tuple[Integers, Floats]]) -> Panel:
    return Panel.of([revised.get(it) or panel[it] for it in range(len(panel))]) if revised else panel


def _without_duplicates(panel: Panel) -> Panel:
    """Samples of one moment are averaged: they may come from replicas that nothing tells apart."""
    new = (np.diff(panel.times, prepend=0) != 0) | ~panel.follows
    if new.all():
        return panel
    starts = np.flatnonzero(new)
    averaged = np.add.reduceat(panel.values, starts) / np.diff(starts, append=len(new))
    return Panel(panel.times[new], averaged, panel.count(new))


def _counters_as_rates(panel: Panel, names: list[Name]) -> tuple[Panel, list[bool]]:
    steps = np.diff(panel.values, prepend=0)
    rises, falls = panel.count((steps > 0) & panel.follows), panel.count((steps < 0) & panel.follows)
    meanings = [name.meaning for name in names]
    needed = np.array([COUNTER_RISES[it.counter] for it in meanings])
    steady = (rises >= COUNTER_RISE_SHARE * panel.lengths) & ~np.array([it.fills for it in meanings])
    named = np.array([it.counter != "no" for it in meanings])
    counts = (named | steady) & (rises >= needed) & (falls <= COUNTER_FALL_SHARE * (rises + falls))
    if counts.any():
        counted = panel.each(counts) > 0
        rates = steps / np.maximum(np.diff(panel.times, prepend=0), 1) * SECOND
        panel = panel.keeping(
            ~counted | (panel.follows & (steps >= 0)), np.where(counted, rates, panel.values)
        )
    return panel, counts.tolist()


def _histogram_means(panel: Panel, names: list[Name]) -> dict[int, tuple[Integers, Floats]]:
    """A histogram's sum rises with traffic too, so it is divided by its count."""
    numbers = {(it.service, it.instance, it.metric): series for series, it in enumerate(names)}
    means = {}
    for (service, instance, metric), series in numbers.items():
        count = numbers.get((service, instance, _HISTOGRAM_SUM.sub("count", metric)), series)
        if count != series:
            (times, sums), (count_times, counts) = panel[series], panel[count]
            shared, own, other = np.intersect1d(times, count_times[counts > TINY], return_indices=True)
            means[series] = shared, sums[own] / counts[counts > TINY][other]
    return means


def _lent_history(panel: Panel, names: list[Name], start: int) -> dict[int, tuple[Integers, Floats]]:
    """A new instance is held to an older one's history. A new series of errors used to be zero."""
    history = panel.count(panel.times < start)
    elders: dict[tuple[str, str | None], list[int]] = defaultdict(list)
    for series in np.flatnonzero(history).tolist():
        elders[names[series].service, names[series].metric].append(series)
        elders[names[series].service, None].append(series)
    lent: dict[int, tuple[Integers, Floats]] = {}
    for series in np.flatnonzero((history == 0) & (panel.lengths > 0)).tolist():
        name, (times, values) = names[series], panel[series]
        siblings = elders[name.service, name.metric]
        counts_errors = name.meaning.symptom is Symptom.ERRORS and not name.meaning.success_share
        if lenders := siblings or (elders[name.service, None] if counts_errors else []):
            lender = max(lenders, key=lambda it: history[it])
            past_times, past = (it[: history[lender]] for it in panel[lender])
            lent[series] = (
                np.concatenate([past_times, times]),
                np.concatenate([past * bool(siblings), values]),
            )
    return lent
