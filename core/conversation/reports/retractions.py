"""Changes a report when something that it was built on is corrected or deleted, or its fix is forbidden."""

from dataclasses import replace
from datetime import datetime

from core.conversation.context import Context
from core.conversation.memory.remembering import memory_at
from core.conversation.records import FiledReport, Withdrawal
from core.conversation.reports.fixes import prohibition_of
from core.conversation.reports.posting import show_card
from core.diagnosis.hypotheses import say
from core.memory.remembered import remember
from core.memory.thread import ThreadMemory
from core.messages import Speaker, ThreadRef
from core.wording import Phrase

FORGOTTEN = "[forgotten]"


async def mark_stale_reports(context: Context, thread: ThreadRef, now: datetime) -> None:
    """Rewrites each card that used a trace since taken back, or whose fix is now forbidden or allowed."""
    reports = await context.stores.reports.in_thread(thread)
    if not reports:
        return
    memory = await memory_at(context, thread, now)
    for filed in reports:
        marked = _heeding_prohibitions(filed, memory)
        # A vote is about the fix that the voter saw.
        if marked != filed and await context.stores.experience.votes(filed.id):
            marked = filed
        marked = replace(marked, retracted=_retracted_traces(filed, memory))
        if marked != filed:
            await context.stores.reports.save(marked)
            await show_card(context, marked)


def _retracted_traces(filed: FiledReport, memory: ThreadMemory) -> tuple[str, ...]:
    entries = {trace: memory.ledger.find(trace) for trace in filed.traces}
    return tuple(
        trace
        for trace, entry in entries.items()
        if entry is None or entry.withdrawn_by or entry.message.speaker is Speaker.SELF
    )


def _heeding_prohibitions(filed: FiledReport, memory: ThreadMemory) -> FiledReport:
    """A forbidden fix leaves the report itself, so that no reminder, handover or vote takes it up."""
    fix = filed.report.mitigation or (filed.withdrawal.fix if filed.withdrawal else None)
    if fix is None:
        return filed
    against = prohibition_of(fix, filed, memory)
    withdrawal = Withdrawal(fix, against.ref.address) if against else None
    report = replace(filed.report, mitigation=None if withdrawal else fix)
    return replace(filed, report=report, withdrawal=withdrawal)


async def unquote_reports(context: Context, thread: ThreadRef, now: datetime) -> None:
    """A report may quote an error that somebody pasted. The quotation goes when no message has it."""
    for filed in await context.stores.reports.in_thread(thread):
        if (line := _pasted_line(filed)) is None:
            continue
        messages = [it.message for it in (await context.stores.messages.transcript(thread)).messages]
        said = (" ".join(it.text.split()) for it in messages if it.speaker is not Speaker.SELF)
        if line == FORGOTTEN or any(line.removesuffix("…") in it for it in said):
            continue
        for card in (it for it in messages if it.ref == filed.posted):
            await context.stores.messages.edit(
                remember(replace(card, text=card.text.replace(line, FORGOTTEN))), now
            )
        await context.stores.reports.save(unquoted := _without(filed, line))
        await show_card(context, unquoted)


def _pasted_line(filed: FiledReport) -> str | None:
    template = say("pasted").en
    claims = (*filed.report.supporting, *filed.report.against)
    return next((str(it.values["line"]) for it in claims if it.en == template), None)


def _without(filed: FiledReport, line: str) -> FiledReport:
    def blanked(claims: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
        return tuple(say("pasted", line=FORGOTTEN) if it.values.get("line") == line else it for it in claims)

    report = filed.report
    return replace(
        filed, report=replace(report, supporting=blanked(report.supporting), against=blanked(report.against))
    )
