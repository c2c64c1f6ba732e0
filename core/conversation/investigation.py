"""One diagnosis from end to end: evidence, recall, experts. Slack and the commands share it."""

from dataclasses import dataclass, replace

from core.conversation.records import FiledReport, Inquiry
from core.diagnosis.briefing import Briefing
from core.diagnosis.panel import diagnose
from core.diagnosis.report import Verdict
from core.evidence.findings import Evidence
from core.evidence.thresholds import Thresholds
from core.experience.recall import Recall
from core.period import Period
from core.ports import Scope, TelemetrySource, Workers
from core.wording import Phrase


@dataclass(frozen=True, kw_only=True)
class Investigator:
    source: TelemetrySource
    thresholds: Thresholds
    workers: Workers
    recall: Recall

    async def investigate(self, inquiry: Inquiry, briefing: Briefing, scope: Scope) -> FiledReport:
        evidence = await self.workers.run(
            _gather, self.source, inquiry.intent.period, self.thresholds, briefing.traces
        )
        precedent = await self.recall.precedent(evidence, scope)
        lead = precedent.lead if precedent else None
        report = diagnose(
            evidence, replace(briefing, question=inquiry.question, failed=inquiry.failed, lead=lead)
        )
        return FiledReport(
            inquiry=inquiry,
            scope=scope,
            report=report,
            traces=briefing.traces,
            signature=evidence.signature,
            precedent=None if report.verdict is Verdict.HEALTHY else precedent,
        )

    async def explain_trace(self, trace_id: str) -> tuple[Phrase, ...]:
        return await self.workers.run(_open_trace, self.source, trace_id)


# These two import on being called, so that only the worker process loads polars.


def _gather(
    source: TelemetrySource, period: Period, thresholds: Thresholds, traces: tuple[str, ...]
) -> Evidence:
    from core.evidence.gather import gather_evidence

    return gather_evidence(source, period, thresholds, traces)


def _open_trace(source: TelemetrySource, trace_id: str) -> tuple[Phrase, ...]:
    from core.evidence.trace_account import open_trace

    return open_trace(source, trace_id)
