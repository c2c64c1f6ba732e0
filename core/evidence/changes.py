"""Deploys and other changes that came shortly before a service's trouble."""

from datetime import datetime, timedelta

import polars as pl

from core.evidence.findings import FOOT_SLACK, Finding, Signal, Symptom, say, shared_onset
from core.evidence.quoting import quote
from core.evidence.thresholds import Thresholds
from core.period import Period
from core.ports import TelemetrySource

RECORDING_DELAY = timedelta(minutes=1)
"""A rollout is often recorded when it ends, just after its first effects."""
CLIMB_WORTH_A_READ = 0.5
"""A smaller one is the everyday creep of a healthy service, and reaches no card."""


def with_earlier_changes(
    table: pl.DataFrame, symptoms: list[Finding], source: TelemetrySource, read: Period, limits: Thresholds
) -> pl.DataFrame:
    """Adds those at the foot of the largest slow climb, if that lies before what was read."""
    climbs = (it for it in symptoms if _has_a_foot(it) and it.size >= CLIMB_WORTH_A_READ)
    climb = max(climbs, key=lambda it: it.size, default=None)
    if climb is None or (foot := _foot(climb, limits)).start >= read.start:
        return table
    return pl.concat([table, source.read(foot)[Signal.CHANGES]])


def change_findings(table: pl.DataFrame, symptoms: list[Finding], limits: Thresholds) -> list[Finding]:
    """A change counts only for a service that has symptoms, and never for more than they do."""
    findings = []
    for service in sorted({finding.service for finding in symptoms} & set(table["service"])):
        own = [finding for finding in symptoms if finding.service == service]
        largest = max(own, key=lambda it: it.size)
        # A disk that has room, or has always been full, must not lend its age to other trouble.
        own = [it for it in own if not (it.has_room or it.began_earlier)] or own
        onset = shared_onset(own)
        # A leak hurts long after it began.
        earliest = min([onset, *(finding.at for finding in own if finding.is_gradual)])
        leads = [(_lead(earliest, onset + RECORDING_DELAY, limits), max(it.size for it in own))]
        if _has_a_foot(largest):
            leads.insert(0, (_foot(largest, limits), largest.size))
        for lead, size in leads:
            within = table.filter(pl.col("time").is_between(lead.start, lead.end), service=service)
            if len(within):
                change = within.sort("time").row(-1, named=True)
                findings.append(_finding(service, change["time"], change["description"] or "", size))
                break
    return findings


def _has_a_foot(finding: Finding) -> bool:
    return finding.is_slow and finding.is_gradual and not finding.began_earlier


def _foot(climb: Finding, limits: Thresholds) -> Period:
    return _lead(climb.at, climb.at + FOOT_SLACK, limits)


def _lead(onset: datetime, end: datetime, limits: Thresholds) -> Period:
    return Period(onset - timedelta(minutes=limits.change_lead_minutes), end)


def _finding(service: str, at: datetime, description: str, size: float) -> Finding:
    return Finding(
        service=service,
        signal=Signal.CHANGES,
        symptom=Symptom.CHANGE,
        at=at,
        size=size,
        sentence=say("changed", at=at, description=quote(description)),
        query=f'changes service="{service}"',
    )
