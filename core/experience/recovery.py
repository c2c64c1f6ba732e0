"""Whether an incident's symptoms are gone. Runs in a worker process."""

from dataclasses import dataclass
from datetime import datetime, timedelta

import polars as pl

from core.diagnosis.panel import MOST_SUPPORTING
from core.diagnosis.report import Report
from core.evidence.findings import FELT, Finding, GapKind, Signal, Symptom
from core.evidence.gather import gather_evidence
from core.evidence.telemetry import Telemetry
from core.evidence.thresholds import Thresholds
from core.experience.votes import Ballot
from core.period import Period
from core.ports import TelemetrySource

STILL_THERE = 1.0
"""A sure doubling. A symptom that never grew that large is still there at this share of what it was:"""
LEFT_OF_A_SYMPTOM, LEFT_OF_A_RAMP = 0.5, 0.25
SIGHTING = timedelta(hours=1)
"""How much telemetry is read to see which services exist."""
_TIMED = (Signal.METRICS, Signal.LOGS, Signal.SPANS)


def check_recovery(
    source: TelemetrySource, report: Report, period: Period, thresholds: Thresholds
) -> tuple[Ballot, Finding | None]:
    """With STILL_FAILING comes the finding that shows it."""
    # Those on the card. The rest of a report's findings include bystanders.
    watched = [it for it in report.findings if it.symptom is not Symptom.CHANGE][:MOST_SUPPORTING]
    if not watched:
        return Ballot.NOT_CHECKED, None
    suspect = watched[0].service
    spliced = _WithoutTheIncident(source, min(it.at for it in watched), period, source.read(period))
    evidence = gather_evidence(spliced, period, thresholds)
    for now in evidence.findings:
        if _fails_anew(suspect, now) or any(_is_return_of(then, now) for then in watched):
            return Ballot.STILL_FAILING, now
    unread = {gap.signal for gap in evidence.gaps if gap.kind is GapKind.FAILED}
    # Silence from the service is no recovery, and neither is a failed read of the signal that showed it.
    own = {it.signal for it in watched if it.service == suspect}
    reporting = any(suspect in spliced.recent[signal]["service"] for signal in own & set(evidence.judged))
    could_tell = reporting and not unread & own
    return (Ballot.RECOVERED if could_tell else Ballot.NOT_CHECKED), None


def services_reporting(source: TelemetrySource, now: datetime) -> set[str]:
    """Empty unless every source could be read, since a failed one would make its services look gone."""
    telemetry = source.read(Period(now - SIGHTING, now))
    if any(gap.kind is GapKind.FAILED for gap in telemetry.gaps):
        return set()
    return {service for signal in _TIMED for service in telemetry[signal]["service"].unique()}


def _fails_anew(suspect: str, now: Finding) -> bool:
    """A fix may trade one symptom for another."""
    return now.service == suspect and now.symptom in FELT and now.size >= STILL_THERE


def _is_return_of(then: Finding, now: Finding) -> bool:
    same = now.service == then.service and now.symptom in (then.symptom, Symptom.CRASH)
    # A ramp's size comes from hours of rise, of which a short check can see only a part.
    share = LEFT_OF_A_RAMP if then.is_slow else LEFT_OF_A_SYMPTOM
    return same and (now.is_slow or now.size >= min(STILL_THERE, share * then.size))


@dataclass(frozen=True)
class _WithoutTheIncident:
    """Joins the time before the incident to the time being checked. A long incident would pass for normal."""

    source: TelemetrySource
    began: datetime
    checked: Period
    recent: Telemetry

    def read(self, period: Period) -> Telemetry:
        skipped = max(self.checked.start - self.began, timedelta(0))
        before = self.source.read(Period(period.start - skipped, self.checked.start - skipped))
        moved = pl.col("time") + skipped
        tables = {
            signal: pl.concat(
                [
                    before[signal].with_columns(moved).filter(pl.col("time") < self.checked.start),
                    self.recent[signal],
                ]
            )
            for signal in _TIMED
        }
        return Telemetry(tables, self.recent.gaps)

    def read_trace(self, trace_id: str) -> Telemetry:
        return self.source.read_trace(trace_id)
