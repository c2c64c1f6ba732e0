"""An edit or a deletion wins over everything that was derived from the message."""

from dataclasses import replace
from datetime import datetime

from core.conversation.context import Context
from core.conversation.reports.retractions import mark_stale_reports, unquote_reports
from core.ids import derived_id
from core.memory.pins import with_pin
from core.memory.remembered import Remembered, remember
from core.memory.text.stance import Stance, stances_of
from core.messages import Message, MessageRef


async def edit(context: Context, message: Message, at: datetime) -> None:
    old, new = await _stored(context, message.ref), remember(message)
    if old and old.message.text == message.text:
        new = replace(old, message=replace(old.message, files=message.files))
    elif old and Stance.PIN in old.stances - stances_of(old.message):
        new = with_pin(new, pinned=True)
    await context.stores.messages.edit(new, at)
    await _follow(context, message.ref, at)


async def delete(context: Context, message: MessageRef, at: datetime) -> None:
    await context.stores.messages.delete(message, at)
    await _follow(context, message, at)


async def _follow(context: Context, message: MessageRef, at: datetime) -> None:
    """The index holds no text, and drops a note's vector at its next update."""
    await context.stores.history.drop_if_stale(message)
    await _follow_in_reports(context, message)
    await unquote_reports(context, message.thread, at)
    await mark_stale_reports(context, message.thread, at)


async def _follow_in_reports(context: Context, question: MessageRef) -> None:
    reports = context.stores.reports
    first = await reports.get(derived_id(question.address))
    if first is None:
        return
    stored = await _stored(context, question)
    text = stored.message.text if stored else ""
    # Each later round carries the same question.
    for filed in await reports.in_thread(question.thread):
        if filed.inquiry.asked_at == first.inquiry.asked_at and filed.inquiry.question != text:
            await reports.save(replace(filed, inquiry=replace(filed.inquiry, question=text)))


async def _stored(context: Context, message: MessageRef) -> Remembered | None:
    transcript = await context.stores.messages.transcript(message.thread)
    return next((it for it in reversed(transcript.messages) if it.message.ref == message), None)
