"""One diagnosis from end to end: evidence, recall, experts. Slack and the commands share it."""

from collections.abc import MutableMapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from core.conversation.records import FiledReport, Inquiry
from core.counsel.dossier import Dossier
from core.diagnosis.briefing import Briefing, Lead
from core.diagnosis.intent import Basis, Intent
from core.diagnosis.panel import NOTABLE_SLOWDOWN, diagnose
from core.diagnosis.remarks import named_services
from core.diagnosis.report import Report, Verdict
from core.diagnosis.times.periods import LONGEST
from core.evidence.findings import FELT, Evidence, Finding, Symptom
from core.evidence.supplements import Outline, Supplemented
from core.evidence.thresholds import Thresholds
from core.experience.precedent import Precedent
from core.experience.recall import Recall
from core.experience.reuse import with_confirmed_fix
from core.experience.votes import Ballot
from core.messages import MessageRef
from core.period import Period
from core.ports import Scope, TelemetrySource, Workers
from core.wording import Phrase

SAME_INCIDENT = timedelta(hours=6)
"""After a longer silence, a request with no time is about something new."""


@dataclass(frozen=True, kw_only=True)
class Investigator:
    source: TelemetrySource
    thresholds: Thresholds
    workers: Workers
    recall: Recall
    dossiers: MutableMapping[str, Dossier] | None = None
    """By report, until a model has reviewed it, so that the telemetry is read once."""

    async def investigate(self, inquiry: Inquiry, briefing: Briefing, scope: Scope) -> FiledReport:
        evidence, outline = await self.workers.run(
            _gather, self.source, inquiry.intent, self.thresholds, briefing.traces
        )
        said = "\n".join((inquiry.question, *briefing.remarks))
        services = {finding.service for finding in evidence.findings} | named_services(
            said, evidence.services
        )
        briefing = briefing_for(inquiry, briefing, evidence, None)
        report = diagnose(evidence, briefing)
        precedent = await self.recall.precedent(evidence.signature, services, scope, inquiry.asked_at, report)
        if precedent:
            report = diagnose(evidence, briefing := replace(briefing, lead=precedent.lead))
        if report.verdict is Verdict.HEALTHY:
            precedent = None
        elif precedent:
            report = with_confirmed_fix(report, precedent, briefing)
        else:
            precedent = await self.recall.document(report, said, scope)
        if self.dossiers is not None:
            lessons = precedent.lessons if precedent else ()
            self.dossiers[inquiry.report_id] = Dossier(evidence, briefing, lessons)
        return FiledReport(
            inquiry=inquiry,
            scope=scope,
            report=report,
            file_summary=outline.summary,
            traces=briefing.traces,
            signature=evidence.signature,
            precedent=None if precedent and _is_this_incident(precedent, inquiry) else precedent,
            estate=tuple(sorted(evidence.services)),
            felt=_felt(evidence),
        )

    async def gather(self, intent: Intent) -> Evidence:
        return (await self.workers.run(_gather, self.source, intent, self.thresholds, ()))[0]

    async def check_recovery(self, filed: FiledReport, period: Period) -> tuple[Ballot, Finding | None]:
        return await self.workers.run(_check_recovery, self.source, filed.report, period, self.thresholds)

    async def services_reporting(self, now: datetime) -> set[str]:
        return await self.workers.run(_services_reporting, self.source, now)

    async def explain_trace(self, trace_id: str) -> tuple[Phrase, ...]:
        return await self.workers.run(_open_trace, self.source, trace_id)


def briefing_for(inquiry: Inquiry, thread: Briefing, evidence: Evidence, lead: Lead | None) -> Briefing:
    """A question that names no service is about the one that the alert names."""
    is_specific = named_services(inquiry.question, evidence.services)
    asked = inquiry.question if is_specific else f"{inquiry.question}\n{thread.question}"
    return replace(thread, question=asked, failed=(*inquiry.spent, *inquiry.failed), lead=lead)


def _is_this_incident(precedent: Precedent, inquiry: Inquiry) -> bool:
    """What this thread confirmed still steers the experts, but it was not seen "before"."""
    is_from_here = precedent.source and MessageRef.from_address(precedent.source).thread == inquiry.thread
    return bool(is_from_here) and inquiry.intent.period.start - precedent.happened_at <= SAME_INCIDENT


def _felt(evidence: Evidence) -> tuple[Finding, ...]:
    """The worst first. A metric is preferred, since it says how much."""
    signs = (
        it for it in evidence.findings if it.symptom in (*FELT, Symptom.DOWN) and it.size >= NOTABLE_SLOWDOWN
    )
    clearest = {it.service: it for it in sorted(signs, key=lambda it: (it.metric is not None, it.size))}
    return tuple(replace(it, series=None) for it in sorted(clearest.values(), key=lambda it: -it.size))


# These import on being called, so that only the worker process loads polars.


def _gather(
    source: TelemetrySource, intent: Intent, thresholds: Thresholds, traces: tuple[str, ...]
) -> tuple[Evidence, Outline]:
    from core.evidence.gather import gather_evidence

    outline = source.outline() if isinstance(source, Supplemented) else Outline()
    period = intent.period
    # Whoever drops a file and gives no time means the time that is in it.
    if (filed := outline.period) and (
        intent.basis is Basis.DEFAULT or (intent.basis is Basis.ALERT and filed.end < period.start)
    ):
        period = Period(max(filed.start, filed.end - LONGEST), filed.end)
    return gather_evidence(source, period, thresholds, traces), outline


def _open_trace(source: TelemetrySource, trace_id: str) -> tuple[Phrase, ...]:
    from core.evidence.trace.account import open_trace

    return open_trace(source, trace_id)


def _check_recovery(
    source: TelemetrySource, report: Report, period: Period, thresholds: Thresholds
) -> tuple[Ballot, Finding | None]:
    from core.experience.recovery import check_recovery

    return check_recovery(source, report, period, thresholds)


def _services_reporting(source: TelemetrySource, now: datetime) -> set[str]:
    from core.experience.recovery import services_reporting

    return services_reporting(source, now)
