"""Reads the telemetry around a question, and reduces it to findings."""

from collections import Counter
from dataclasses import replace
from datetime import datetime, timedelta

import polars as pl

from core.evidence.changes import change_findings, with_earlier_changes
from core.evidence.filling.survey import with_filling
from core.evidence.findings import Evidence, Finding, Gap, GapKind, Signal, Symptom, say, shared_onset
from core.evidence.logs.errors import error_findings
from core.evidence.logs.lines import Log
from core.evidence.logs.oddities import oddity_findings
from core.evidence.metrics.survey import MetricSurvey
from core.evidence.quoting import quote_name
from core.evidence.spans.pasted import in_traces, trace_findings
from core.evidence.spans.survey import SpanSurvey
from core.evidence.telemetry import Telemetry, is_usable
from core.evidence.thresholds import Thresholds
from core.period import Period
from core.ports import TelemetrySource
from core.wording import Phrase

FINDINGS_PER_SYMPTOM = 5
"""For each service and signal. More would only repeat them."""
MOST_FINDINGS = 200
MOST_ONSETS = 5
"""Only the most abnormal services are worth the search for a joint onset."""


def gather_evidence(
    source: TelemetrySource, period: Period, thresholds: Thresholds, traces: tuple[str, ...] = ()
) -> Evidence:
    read = Period(period.start - _history(period, thresholds), period.end)
    telemetry = source.read(read)
    tables = {
        signal: _usable(telemetry[signal], signal, period)
        for signal in (Signal.METRICS, Signal.LOGS, Signal.SPANS)
    }
    lacks = {signal: _lack(table, period, thresholds) for signal, table in tables.items()}
    calls = set(telemetry[Signal.CALLS].drop_nulls().iter_rows())
    services = frozenset(name for it in tables.values() for name in it["service"].unique()).union(*calls)
    findings: list[Finding] = []
    metrics = None
    if lacks[Signal.METRICS] != "no_data":
        metrics = MetricSurvey(tables[Signal.METRICS], period, thresholds)
        findings += metrics.findings()
        lacks[Signal.METRICS] = None if metrics.has_baseline else "too_little"
    if lacks[Signal.LOGS] != "no_data":
        recent = pl.col("service").filter(pl.col("time") >= period.start).unique()
        with_spans = set(tables[Signal.SPANS].select(recent)["service"])
        log = Log(tables[Signal.LOGS], period, thresholds)
        errors, logged_calls = error_findings(log, services, with_spans)
        findings += errors + oddity_findings(log)
        calls |= logged_calls
        # Its columns would otherwise be held while the spans are joined, which is when memory peaks.
        del log
    if not lacks[Signal.SPANS]:
        spans = SpanSurvey(tables[Signal.SPANS], period, thresholds)
        findings += spans.findings(tables[Signal.LOGS])
        findings += trace_findings(spans.spans, traces, thresholds) if traces else []
        calls |= spans.calls
    findings = _shortlist(
        with_filling(findings, metrics, telemetry, period, thresholds) if metrics else findings
    )
    onsets = _joint_onsets(findings, metrics) if metrics else {}
    recorded = with_earlier_changes(telemetry[Signal.CHANGES], findings, source, read, thresholds)
    changes = change_findings(recorded, findings, thresholds)
    traced = [tables[it].filter(in_traces(traces)) for it in (Signal.LOGS, Signal.SPANS) if traces]
    return Evidence(
        period=period,
        findings=tuple(
            replace(_linked(it, telemetry, period), id=f"F{number}")
            for number, it in enumerate(findings + changes, 1)
        ),
        gaps=_gaps(
            telemetry, {it: lack or _lack_of_history(tables[it], period) for it, lack in lacks.items()}
        ),
        services=services,
        calls=frozenset(calls),
        judged=tuple(signal for signal, lack in lacks.items() if not lack),
        onsets=onsets,
        signature=_signature(findings, metrics, onsets),
        spells=metrics.spells() if metrics else {},
        measured=metrics.measured if metrics else frozenset(),
        traced=frozenset(name for table in traced for name in table["service"]),
        summary=_summary(findings, thresholds.summary_length),
    )


def _usable(table: pl.DataFrame, signal: Signal, period: Period) -> pl.DataFrame:
    return table.filter(is_usable(signal), pl.col("time") <= period.end) if len(table) else table


def _linked(finding: Finding, telemetry: Telemetry, period: Period) -> Finding:
    subjects = {Signal.METRICS: finding.query.partition("{")[0], Signal.SPANS: finding.trace_id}
    service = finding.witness or finding.service
    shown = Period(min(finding.at, period.start), period.end) if finding.is_slow else period
    reference = telemetry.reference(finding.signal, service, subjects.get(finding.signal), shown)
    return replace(finding, query=reference.query, url=reference.url) if reference else finding


def _history(period: Period, limits: Thresholds) -> timedelta:
    minutes = limits.history_windows * period.length.total_seconds() / 60
    return timedelta(minutes=min(max(minutes, limits.min_history_minutes), limits.max_history_minutes))


def _lack(table: pl.DataFrame, period: Period, limits: Thresholds) -> str | None:
    """The key of the phrase that says why a signal cannot be judged, if it cannot."""
    if not (table["time"] >= period.start).any():
        return "no_data"
    return "too_little" if len(table) <= limits.min_baseline_points else None


def _lack_of_history(table: pl.DataFrame, period: Period) -> str | None:
    return None if (table["time"] < period.start).any() else "no_history"


def _gaps(telemetry: Telemetry, lacks: dict[Signal, str | None]) -> tuple[Gap, ...]:
    """The source's own account of a gap comes first: it knows whether a read failed."""
    explained = {gap.signal for gap in telemetry.gaps}
    return telemetry.gaps + tuple(
        Gap(signal, GapKind.NO_DATA, say(lack))
        for signal, lack in lacks.items()
        if lack and signal not in explained
    )


def _shortlist(findings: list[Finding]) -> list[Finding]:
    seen: Counter[tuple[str, Signal, Symptom]] = Counter()
    kept = []
    for finding in sorted(findings, key=lambda finding: (-finding.size, finding.service, finding.at)):
        kind = (finding.service, finding.signal, finding.symptom)
        seen[kind] += 1
        if seen[kind] <= FINDINGS_PER_SYMPTOM:
            kept.append(finding)
    return kept[:MOST_FINDINGS]


def _summary(findings: list[Finding], length: int) -> Phrase | None:
    """`findings` come largest first."""
    instances = list(dict.fromkeys(it.instance or it.service for it in findings if it.metric))[:length]
    metrics = list(dict.fromkeys(it.metric for it in findings if it.metric))[:length]
    return say("summary", instances=instances, metrics=metrics) if metrics else None


def _joint_onsets(findings: list[Finding], metrics: MetricSurvey) -> dict[str, datetime]:
    services = dict.fromkeys(finding.service for finding in findings if finding.signal is Signal.METRICS)
    return {
        service: onset for service in list(services)[:MOST_ONSETS] if (onset := metrics.joint_onset(service))
    }


def _signature(
    findings: list[Finding], metrics: MetricSurvey | None, onsets: dict[str, datetime]
) -> dict[str, float]:
    """`findings` come largest first, and the largest of each kind is kept."""
    events = {
        f"{finding.service}|{finding.symptom}": round(finding.size, 3)
        for finding in reversed(findings)
        if finding.signal is not Signal.METRICS
    }
    if not metrics or not findings:
        return events
    # A slow climb hardly shows at any one moment.
    slow = {f"{quote_name(it.service)}|{it.metric}": round(it.size, 3) for it in findings if it.is_slow}
    quick = [it for it in findings if not it.is_slow]
    moved = metrics.signature(onsets.get(quick[0].service) or shared_onset(quick)) if quick else {}
    return events | slow | moved
