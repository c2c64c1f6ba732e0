"""The door: drops what is not ours to keep, masks secrets, and queues the rest."""

from dataclasses import replace

from core.conversation.context import Context
from core.conversation.events import (
    ButtonPressed,
    Event,
    FormSubmitted,
    MessageDeleted,
    MessageEdited,
    MessagePosted,
    Reacted,
)
from core.masking.redaction import redact
from core.messages import Message, SharedFile, Speaker, ThreadRef


async def accept(context: Context, event: Event) -> None:
    for thread in await _threads_concerned(context, event):
        await context.work.submit(_masked(event), thread)


def masked_message(message: Message) -> Message:
    return replace(message, text=masked_text(message.text), files=tuple(map(_masked_file, message.files)))


def masked_text(text: str) -> str:
    """PostgreSQL stores no NUL, and JSON no half of a surrogate pair."""
    return redact(text.replace("\0", "").encode(errors="replace").decode())


def _masked_file(file: SharedFile) -> SharedFile:
    name = masked_text(file.name)
    # Its address ends in its name. Without one, the file is looked up by its id.
    return file if name == file.name else replace(file, name=name, url="")


async def _threads_concerned(context: Context, event: Event) -> list[ThreadRef]:
    stores = context.stores
    match event:
        case ButtonPressed() | FormSubmitted():
            return [event.thread]
        case Reacted():
            # A card is visible a moment before its id is on record. The thread's queue keeps that order.
            unposted = await stores.reports.unposted_threads(event.channel)
            filed = await stores.reports.posted_as(event.channel, event.message_id)
            return [filed.thread] if filed else unposted
        case MessagePosted(message=message) if message.to_bot and message.speaker is Speaker.PERSON:
            await stores.threads.open(message.thread)
            return [message.thread]
        case MessagePosted(message=message) | MessageEdited(edited=message):
            thread = message.thread
        case MessageDeleted():
            thread = event.deleted.thread
    return [thread] if await stores.threads.get(thread) else []


def _masked(event: Event) -> Event:
    match event:
        case MessagePosted():
            return replace(event, message=masked_message(event.message))
        case MessageEdited():
            return replace(event, edited=masked_message(event.edited))
        case FormSubmitted():
            return replace(
                event, answers={name: masked_text(text).strip() for name, text in event.answers.items()}
            )
    return event
