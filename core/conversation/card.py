"""A report as people see it: the card, and the review trail behind it."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta

from core.conversation.context import Policy, say
from core.conversation.events import Action
from core.conversation.records import FiledReport
from core.conversation.replies import Button, Reply, ReplyKind
from core.counsel.opinion import say as say_of_model
from core.diagnosis.intent import Intent
from core.diagnosis.report import Step, TrailEntry, Verdict
from core.evidence.findings import Finding
from core.experience.entry import for_another_day
from core.experience.precedent import Precedent
from core.experience.reflection import Lesson
from core.period import Period
from core.wording import Phrase

MOST_SUMMARY_LINES = 8


def card_of(filed: FiledReport, policy: Policy | None) -> Reply:
    """With no policy, there is nobody to vote."""
    report = filed.report
    footnotes = [say("card.window", period=describe_period(filed.inquiry.intent, report.period))]
    if (opinion := filed.opinion) and not (opinion.differs or opinion.is_late):
        footnotes.append(opinion.line)
    if policy:
        invitation = "invite.vote" if report.mitigation else "invite.tell"
        footnotes.append(
            say(invitation, worked=f":{policy.worked_emoji}:", failed=f":{policy.failed_emoji}:")
        )
    return Reply(
        key=f"report/{filed.id}",
        thread=filed.thread,
        language=filed.inquiry.language,
        kind=ReplyKind.REPORT,
        title=say("card.likely", headline=report.headline)
        if report.verdict is Verdict.FOUND
        else report.headline,
        lines=tuple(_body(filed)),
        footnotes=tuple(footnotes),
        buttons=tuple(
            Button(action, say(f"button.{action}"), filed.id)
            for action in (Action.WORKED, Action.FAILED, Action.TRAIL)
        ),
    )


def describe_period(intent: Intent, read: Period | None = None) -> Phrase:
    period = read or intent.period
    length = "long" if period.length >= timedelta(hours=12) else "short"
    span = say(f"period.{length}", start=period.start, end=period.end)
    return say(f"basis.{intent.basis.name.lower() if period == intent.period else 'files'}", period=span)


def trail_of(filed: FiledReport, *, with_evidence: bool = True) -> tuple[Phrase, ...]:
    recalled = filed.precedent.lessons if filed.precedent and filed.precedent.similarity else ()
    lines = [*_lesson_lines(say("trail.lessons"), recalled), *_trail_lines(filed.report.trail)]
    if it := filed.opinion:
        used = {"tokens": it.tokens, "total": it.incident_tokens, "budget": it.budget}
        lines.append(say_of_model("trail.title", model=it.model, **used))
        lines += [*_trail_lines(it.trail), it.line]
    if filed.reflection:
        lines += _lesson_lines(say_of_model("trail.reflection"), filed.reflection.lessons)
    return (*lines, *(_evidence_lines(filed.cited) if with_evidence else ())) or (say("trail.empty"),)


def _lesson_lines(heading: Phrase, lessons: Sequence[Lesson]) -> Iterator[Phrase]:
    if lessons:
        yield heading
    for it in lessons:
        yield say("trail.uncited", who=say(f"expert.{it.expert.name.lower()}"), claim=it.sentence)


def _trail_lines(trail: Iterable[TrailEntry]) -> Iterator[Phrase]:
    step: Step | None = None
    for entry in trail:
        if entry.step is not step:
            step = entry.step
            yield say(f"trail.{step}")
        yield _trail_line(entry)


def _evidence_lines(findings: Sequence[Finding]) -> Iterator[Phrase]:
    if findings:
        yield say("trail.evidence")
    for it in findings:
        yield say(
            "trail.finding",
            id=it.id,
            at=it.at,
            service=it.service,
            sentence=it.sentence,
            query=it.query,
            url=it.url or "",
        )


def _trail_line(entry: TrailEntry) -> Phrase:
    who = say(f"expert.{entry.expert.name.lower()}")
    if entry.about:
        who = say("trail.reviewer", expert=who, other=say(f"expert.{entry.about.name.lower()}"))
    key = "trail.cited" if entry.evidence else "trail.uncited"
    return say(key, who=who, claim=entry.claim, evidence=entry.evidence)


def _body(filed: FiledReport) -> Iterator[Phrase]:
    report, failed = filed.report, filed.inquiry.failed
    if filed.superseded_by:
        yield say_of_model("superseded", headline=filed.superseded_by)
    if filed.retracted:
        yield say("card.stale", traces=filed.retracted)
    for label, items in (
        ("for", report.supporting),
        ("against", report.against),
        ("gaps", report.not_checked),
    ):
        if items:
            yield say(f"card.{label}", items=items)
    yield from filed.file_summary[:MOST_SUMMARY_LINES]
    if filed.precedent:
        yield from _seen_before(filed.precedent)
    if failed and failed[-1].reason:
        yield say("card.feedback", reason=failed[-1].reason)
    for label, line in (("check", report.check), ("fix", report.mitigation), ("review", report.review)):
        if line:
            yield say(f"card.{label}", line=line)
    if (opinion := filed.opinion) and opinion.differs and not opinion.is_late:
        yield opinion.line


def source_of(address: str | None) -> Phrase | str:
    return say("link", address=address) if address else ""


def _seen_before(precedent: Precedent) -> Iterator[Phrase]:
    yield say(
        f"card.precedent.{precedent.origin}",
        at=precedent.happened_at,
        cause=precedent.cause,
        fix=say("clauses", items=[for_another_day(it) for it in (precedent.fix, *precedent.other_fixes[:1])]),
        people=precedent.confirmed_by,
        source=source_of(precedent.source),
    )
    comparison = {
        "matches": precedent.matches,
        "missing_now": precedent.missing_now,
        "new_now": precedent.new_now,
    }
    notes = [say(f"precedent.{name}", symptoms=symptoms) for name, symptoms in comparison.items() if symptoms]
    if precedent.matches and len(notes) == 1:
        notes.append(say("precedent.no_difference"))
    if precedent.times > 1:
        notes.append(say("precedent.times", count=precedent.times))
    if precedent.failures:
        notes.append(say("precedent.failures", count=precedent.failures))
    if notes:
        yield say("card.comparison", items=notes)
