"""An edit or a deletion wins over everything that was derived from the message."""

from datetime import datetime

from core.conversation.context import Context
from core.conversation.retractions import mark_stale_reports
from core.memory.remembered import remember
from core.messages import Message, MessageRef


async def edit(context: Context, message: Message, at: datetime) -> None:
    await context.stores.messages.edit(remember(message), at)
    await mark_stale_reports(context, message.thread, at)


async def delete(context: Context, message: MessageRef, at: datetime) -> None:
    await context.stores.messages.delete(message, at)
    await mark_stale_reports(context, message.thread, at)
