"""A report as people see it."""

from collections.abc import Iterator
from datetime import timedelta

from core.conversation.context import Policy, say
from core.conversation.events import Action
from core.conversation.records import FiledReport
from core.conversation.replies import Button, Reply, ReplyKind
from core.counsel.opinion import say as say_of_model
from core.diagnosis.intent import Intent
from core.diagnosis.report import Report, Verdict
from core.experience.entry import for_another_day
from core.experience.precedent import Precedent
from core.period import Period
from core.wording import Phrase

MOST_SUMMARY_LINES = 8
LONG_PERIOD = timedelta(hours=12)
"""From this length on, its end needs a date too."""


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
        title=title_of(report),
        lines=(*_warnings(filed), *_body(filed)),
        footnotes=tuple(footnotes),
        buttons=tuple(
            Button(action, say(f"button.{action}"), filed.id)
            for action in (Action.WORKED, Action.FAILED, Action.TRAIL)
        ),
    )


def title_of(report: Report) -> Phrase:
    return (
        say("card.likely", headline=report.headline) if report.verdict is Verdict.FOUND else report.headline
    )


def describe_period(intent: Intent, read: Period | None = None) -> Phrase:
    period = read or intent.period
    length = "long" if period.length >= LONG_PERIOD else "short"
    span = say(f"period.{length}", start=period.start, end=period.end)
    # Only shared files make a diagnosis read another period than was asked for.
    basis = intent.basis.name.lower() if period == intent.period else "files"
    return say(f"basis.{basis}", period=span)


def _warnings(filed: FiledReport) -> Iterator[Phrase]:
    if filed.superseded_by:
        yield say_of_model("superseded", headline=filed.superseded_by)
    if filed.withdrawal:
        yield say("card.withdrawn", source=source_of(filed.withdrawal.prohibition))
    if filed.retracted:
        yield say("card.stale", traces=filed.retracted)


def _body(filed: FiledReport) -> Iterator[Phrase]:
    report, failed = filed.report, filed.inquiry.failed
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
