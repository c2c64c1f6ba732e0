"""Answers about a report, made only of what the report holds."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from core.conversation.context import say as card_says
from core.conversation.records import FiledReport
from core.conversation.reports.trail import expert_name
from core.diagnosis.hypotheses import cited
from core.diagnosis.report import FailureType, Report, Step
from core.diagnosis.symptoms import nature
from core.evidence.findings import Finding
from core.wording import Phrase, Phrasebook

say = Phrasebook(__package__)

# What fits a phone's screen.
_FINDINGS, _SIGNS = 5, 2


def summary(report: Report) -> Iterator[Phrase]:
    if report.supporting:
        yield card_says("card.for", items=report.supporting[:_SIGNS])
    if report.mitigation:
        yield card_says("card.fix", line=report.mitigation)
    elif report.check:
        yield card_says("card.check", line=report.check)
    yield say("from_the_card")


def impact(filed: FiledReport) -> Iterator[Phrase]:
    report, felt = filed.report, filed.felt
    if not filed.estate:
        yield say("impact.unknown")
        return
    yield say(
        "impact.some" if felt else "impact.none",
        count=len(felt),
        total=len(filed.estate),
        start=report.period.start,
        end=report.period.end,
    )
    yield from (say("item", line=cited(it)) for it in felt[:_FINDINGS])
    if felt[_FINDINGS:]:
        yield say("and_more", count=len(felt) - _FINDINGS)
    if report.not_checked:
        yield from gaps(report)


def evidence(report: Report) -> Iterator[Phrase]:
    supporting = [it for it in report.findings if it.service in report.candidates[:1]]
    yield from _listed(supporting, _FINDINGS) if supporting else [say("no_findings")]
    if not supporting and report.supporting:
        yield card_says("card.for", items=report.supporting)
    yield from _reservations(report)


def onset(report: Report) -> Iterator[Phrase]:
    if report.onset is None or not report.candidates:
        yield say("no_onset", start=report.period.start, end=report.period.end)
        return
    yield say("onset", at=report.onset, service=report.candidates[0])
    own = sorted((it for it in report.findings if it.service == report.candidates[0]), key=lambda it: it.at)
    yield from _listed(own[:_SIGNS], _SIGNS)


def confidence(report: Report) -> Iterator[Phrase]:
    yield say(f"sure_{report.verdict}", start=report.period.start, end=report.period.end)
    if report.review:
        yield card_says("card.review", line=report.review)
    yield from _reservations(report)
    if report.check:
        yield card_says("card.check", line=report.check)


def gaps(report: Report) -> Iterator[Phrase]:
    if report.not_checked:
        yield card_says("card.gaps", items=report.not_checked)
    else:
        yield say("no_gaps", start=report.period.start, end=report.period.end)


def why_not(report: Report, services: set[str], failure_types: set[str]) -> Iterator[Phrase]:
    if services.intersection(report.candidates[:1]) or report.failure_type in failure_types:
        is_pool = FailureType.DATABASE in failure_types and any(it.is_pool for it in report.findings[:1])
        yield say("is_the_pool", service=report.candidates[0]) if is_pool else say("is_the_answer")
        yield from evidence(report)
        return
    findings = [
        it
        for it in report.findings
        if it.service in services or nature(it.symptom).failure_type in failure_types
    ]
    yield say("rival" if findings or services.intersection(report.candidates) else "uncited")
    yield from _listed(findings, _SIGNS)
    for rank, service in enumerate(report.candidates, 1):
        if service in services:
            yield say("ranked", service=service, rank=rank, count=len(report.candidates))
    cited = {it.id for it in findings}
    critiques = [it for it in report.trail if it.step is Step.CRITIQUE and cited.intersection(it.evidence)]
    for it in list({str(it.claim): it for it in critiques}.values())[:_SIGNS]:
        yield say("claim", expert=expert_name(it.expert), claim=it.claim)
    if report.findings:
        yield say("decided_by", sentence=report.findings[0].sentence)
    if report.not_checked:
        yield from gaps(report)


def length_of(time: timedelta) -> Phrase:
    hours, minutes = divmod(max(round(time / timedelta(minutes=1)), 1), 60)
    return say("hours" if hours else "minutes", hours=hours, minutes=minutes)


def _listed(findings: Sequence[Finding], limit: int) -> Iterator[Phrase]:
    for it in findings[:limit]:
        yield say("finding", at=it.at, service=it.service, sentence=it.sentence, query=it.query)
    if len(findings) > limit:
        yield say("more", count=len(findings) - limit)


def _reservations(report: Report) -> Iterator[Phrase]:
    if report.against:
        yield card_says("card.against", items=report.against)
    if report.not_checked:
        yield from gaps(report)
