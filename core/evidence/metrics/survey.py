"""Metrics that left their usual level."""

from collections import Counter
from dataclasses import replace
from datetime import datetime
from functools import partial

import numpy as np
import polars as pl

from core.evidence.findings import FELT, Finding, Signal, Symptom, say
from core.evidence.metrics.events import event_findings
from core.evidence.metrics.onsets import joint_onset, worst_spell
from core.evidence.metrics.readings import read_metrics
from core.evidence.metrics.scales import find_scales, wholes
from core.evidence.metrics.shapes import Shape, label_shapes
from core.evidence.metrics.signature import MIN_WOBBLE, signature_at
from core.evidence.metrics.vanishing import vanished_findings
from core.evidence.quoting import amount, measure, quote_name
from core.evidence.series.baselines import NEARLY_FULL, find_baselines
from core.evidence.series.panels import TINY, Panel, micros, moment
from core.evidence.series.pictures import chart_series, foot_of, shape_window
from core.evidence.series.shifts import Shift, ShiftFinder
from core.evidence.thresholds import Thresholds
from core.period import Period

MACHINE_WEIGHT = 0.4
"""Every service on a machine shows that machine's metrics."""
SHIFTS_PER_SYMPTOM = 3
"""For each service. More would only repeat them."""
MOST_SHIFTS = 150


class MetricSurvey:
    """Each series beside its baseline. `table` has at least one finite value."""

    def __init__(self, table: pl.DataFrame, period: Period, limits: Thresholds) -> None:
        self._period, self._limits = period, limits
        self.readings = read_metrics(table, period)
        self._names, panel = self.readings.names, self.readings.panel
        meanings = [name.meaning for name in self._names]
        usual = find_baselines(panel, period, limits, np.array([it.fills for it in meanings]))
        whole = wholes(self._names, usual.peak)
        # A success share is judged by its failures: from 100% to 96% is no small change.
        self._flipped = np.array([it.success_share for it in meanings]) & ~np.isnan(whole)
        self.whole, self._judged = whole, panel
        if self._flipped.any():
            flipped = np.where(panel.each(self._flipped), panel.each(whole) - panel.values, panel.values)
            self._judged = Panel(panel.times, flipped, panel.lengths)
            level = np.where(self._flipped, whole - usual.level, usual.level)
            usual = replace(usual, level=level, high=np.where(self._flipped, level, usual.high))
        self._usual, self._scales = usual, find_scales(self._names, usual, whole)

    @property
    def has_baseline(self) -> bool:
        length = self._usual.length
        return bool(((length >= self._limits.min_baseline_points) & (length < self._judged.lengths)).any())

    @property
    def measured(self) -> frozenset[tuple[str, Symptom]]:
        return frozenset((it.service, it.meaning.symptom) for it in self._names)

    def findings(self) -> list[Finding]:
        finder = ShiftFinder(self._usual, self._scales, self._period, self._limits, scraped=True)
        moved = finder.shifts(self._judged)
        shifts, lone = self._largest(moved), self._lone(moved)
        feet = [foot_of(it, self._judged[it.series][1]) for it in shifts]
        panel = self.readings.panel
        windows = [shape_window(panel[it.series][1], foot) for it, foot in zip(shifts, feet, strict=True)]
        return [
            *map(
                partial(self._finding, lone), shifts, feet, label_shapes(np.array(windows)) if shifts else []
            ),
            *event_findings(self.readings, self._period, self._limits),
            *vanished_findings(self.readings, self._period, self._limits),
        ]

    def _largest(self, shifts: list[Shift]) -> list[Shift]:
        own = {(it.service, it.meaning.symptom) for it in self._names if not it.meaning.of_machine}
        seen: Counter[tuple[str, Symptom, bool]] = Counter()
        kept = []
        for shift in shifts:
            name = self._names[shift.series]
            if name.meaning.event:
                continue
            kind = name.service, name.meaning.symptom, name.meaning.of_machine
            seen[kind] += 1
            if seen[kind] <= SHIFTS_PER_SYMPTOM:
                is_shared = name.meaning.of_machine and kind[:2] in own
                kept.append(replace(shift, size=shift.size * MACHINE_WEIGHT) if is_shared else shift)
        return kept[:MOST_SHIFTS]

    def _lone(self, shifts: list[Shift]) -> set[int]:
        """The series that moved while the same metric of the service's other instances did not."""
        keys = [(it.service, it.metric) for it in self._names]
        named = [it.series for it in shifts if self._names[it.series].instance]
        moved, known = Counter(keys[it] for it in named), Counter(keys)
        return {it for it in named if moved[keys[it]] == 1 < known[keys[it]]}

    def _shown(self, series: int, value: float) -> str:
        meaning = self._names[series].meaning
        if self.readings.is_rate[series] and meaning.symptom is not Symptom.LATENCY:
            return f"{amount(value)}/s"
        return measure(value, meaning, self.whole[series])

    def _finding(self, lone: set[int], shift: Shift, foot: int, shape: Shape) -> Finding:
        name, (times, values) = self._names[shift.series], self.readings.panel[shift.series]
        before, after = shift.level, shift.after
        if self._flipped[shift.series]:
            before, after = (float(self.whole[shift.series]) - it for it in (before, after))
        metric, symptom = quote_name(name.metric), name.meaning.symptom
        first, last = (self._shown(shift.series, it) for it in (before, after))
        sentence = say(
            "metric_rose" if after > before else "metric_fell", metric=metric, before=first, after=last
        )
        if shape.goes(up=after > before):
            sentence = say("shaped", sentence=sentence, shape=say(f"shape_{shape}"))
        if name.instance and shift.series in lone:
            sentence = say("on_instance", instance=quote_name(name.instance), sentence=sentence)
        return Finding(
            service=name.service,
            instance=name.instance and quote_name(name.instance),
            metric=metric,
            signal=Signal.METRICS,
            # Less traffic is what a fault elsewhere leaves behind, and no overload.
            symptom=Symptom.OTHER if symptom is Symptom.TRAFFIC and after < before else symptom,
            at=moment(times[foot]),
            size=shift.size,
            sentence=sentence,
            query=name.query,
            usual=before,
            is_gradual=name.meaning.fills and foot < shift.first,
            is_near_limit=bool(after >= NEARLY_FULL * self._scales.ceiling[shift.series]),
            is_pool=name.meaning.is_pool,
            series=chart_series(f"{name.service} {metric}", times, values, self._period),
        )

    def joint_onset(self, service: str) -> datetime | None:
        own = [
            it for it, name in enumerate(self._names) if name.service == service and self._judged.lengths[it]
        ]
        felt = [self._names[it].meaning.symptom in FELT for it in own]
        return joint_onset([self._judged[it] for it in own], felt, micros(self._period.start))

    def spells(self) -> dict[tuple[str, Symptom], Period]:
        """When each service was slow or failing, however slightly, by its clearest such metric."""
        usual, start = self._usual, micros(self._period.start)
        noise = np.maximum(usual.spread, MIN_WOBBLE * np.abs(usual.level))
        noise = np.maximum(noise, np.where(noise > 0, 0, self._scales.floor) + TINY)
        sigmas = np.zeros(len(self._names))
        for rows, times, values in self._judged.blocks():
            worst = np.where((times >= start) & ~np.isnan(values), values, -np.inf).max(axis=1)
            sigmas[rows] = (worst - usual.level[rows]) / noise[rows]
        clearest = {
            (self._names[it].service, self._names[it].meaning.symptom): it
            for it in sigmas.argsort().tolist()
            if sigmas[it] >= self._limits.sigmas and self._names[it].meaning.symptom in FELT
        }
        spells = {}
        for key, series in clearest.items():
            times, values = self._judged[series]
            spells[key] = worst_spell(times[times >= start], values[times >= start] - usual.level[series])
        return spells

    def signature(self, onset: datetime) -> dict[str, float]:
        return signature_at(onset, self.readings, self._scales.floor)
