"""Where a request's time went: into a service's own work, or onto the wire."""

from dataclasses import replace

import numpy as np
import polars as pl

from core.evidence.findings import Finding, Signal, Symptom, say
from core.evidence.quoting import duration_text, quote
from core.evidence.rates import MOST_RISES
from core.evidence.series.baselines import Scales, find_baselines
from core.evidence.series.panels import Panel, moment
from core.evidence.series.pictures import chart_series
from core.evidence.series.shifts import Shift, ShiftFinder
from core.evidence.spans.links import blame_links
from core.evidence.spans.table import path_to
from core.evidence.spans.tails import find_tails
from core.evidence.thresholds import Thresholds
from core.period import Period

_is_inner = (pl.col("caller") == pl.col("service")).fill_null(False)
_is_call = pl.col("callee").is_not_null()


class _Timings:
    """The spans of each service and `subject` as a series, with the shifts among them, the largest first."""

    def __init__(
        self, spans: pl.DataFrame, which: pl.Expr, subject: str, period: Period, limits: Thresholds
    ) -> None:
        self._spans, self._period, self._limits = spans, period, limits
        self._chosen = spans.select("row", "time", "value", "service", subject=subject, on=which).filter("on")
        keys, self._panel = Panel.grouped(self._chosen, ["service", "subject"])
        self.keys: list[tuple[str, str]] = keys.rows()
        zeros, never = np.zeros(len(keys)), np.zeros(len(keys), dtype=bool)
        usual = find_baselines(self._panel, period, limits, may_drift=never)
        scales = Scales(
            harm=zeros + 1,
            floor=zeros + limits.min_span_delay_ms,
            habit=zeros,
            ceiling=zeros + np.nan,
            fills=never,
        )
        self.watched = {self.keys[it] for it in np.flatnonzero(self._panel.lengths > usual.length)}
        shifts = ShiftFinder(usual, scales, period, limits, scraped=False).shifts(self._panel)
        shifts += find_tails(self._panel, usual, limits)
        self.shifts: dict[tuple[str, str], Shift] = {}
        for shift in sorted(shifts, key=lambda it: (-it.size, it.series)):
            self.shifts.setdefault(self.keys[shift.series], shift)

    def finding(self, shift: Shift, symptom: Symptom, wording: str, label: str) -> Finding:
        (service, subject), (times, values) = self.keys[shift.series], self._panel[shift.series]
        at = moment(times[shift.first])
        first, end = (self._chosen["time"].search_sorted(at, side) for side in ("left", "right"))
        row = self._chosen[first:end].filter(service=service, subject=subject)["row"][0]
        example = self._spans.row(row, named=True)
        before, after = (duration_text(1000 * it) for it in (shift.level, shift.after))
        sentence = say(wording, subject=label, before=before, after=after)
        return Finding(
            service=service,
            signal=Signal.SPANS,
            symptom=symptom,
            at=at,
            size=shift.size,
            sentence=say("for_some", sentence=sentence) if shift.share < 0.5 else sentence,
            query=f"trace {example['trace_id']}",
            trace_id=example["trace_id"],
            usual=shift.level,
            path=path_to(self._spans, row, self._limits.path_hops),
            series=chart_series(f"{label} (ms)", times, values, self._period),
        )


def slow_links(spans: pl.DataFrame, period: Period, limits: Thresholds) -> list[Finding]:
    """Time on the wire is what the caller waited beyond the callee's own span."""
    timings = _Timings(spans, _is_call, "callee", period, limits)
    timed = set(spans.filter(_is_call, _is_inner).select("service", "callee").unique().rows())
    sizes = {link: shift.size for link, shift in timings.shifts.items()}
    findings = []
    for service, links, share in blame_links(sizes, timings.watched):
        # Where the call has no span of its own, one slow link may as well be the caller's own work.
        if len(links) > 1 or links[0] in timed:
            link = max(links, key=sizes.__getitem__)
            finding = timings.finding(timings.shifts[link], Symptom.NETWORK, "slow_link", " → ".join(link))
            path = (*finding.path, link[1])[-limits.path_hops :]
            findings.append(replace(finding, service=service, size=finding.size * share, path=path))
    return findings


def slow_work(spans: pl.DataFrame, period: Period, limits: Thresholds) -> list[Finding]:
    timings = _Timings(spans, ~(_is_call & _is_inner), "operation", period, limits)
    return [
        replace(timings.finding(shift, Symptom.LATENCY, "slow_work", quote(name)), operation=quote(name))
        for (_, name), shift in list(timings.shifts.items())[:MOST_RISES]
    ]
