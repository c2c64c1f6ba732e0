"""Fills a thread's memory, and reads it back."""

from dataclasses import replace
from datetime import datetime

from core.conversation.context import Context
from core.conversation.intake import masked_message
from core.conversation.records import ThreadState
from core.memory.remembered import remember
from core.memory.thread import ThreadMemory
from core.messages import Message, MessageRef, ThreadRef


async def catch_up(context: Context, state: ThreadState, mention: Message) -> ThreadState:
    """Reads what was said before the bot was called in."""
    complete = True
    if mention.ref.id != state.thread.id:
        history = await context.chat.history(state.thread)
        await context.stores.messages.add([remember(masked_message(it)) for it in history.messages])
        complete = history.complete
    state = replace(
        state,
        joined=True,
        private=(await context.chat.channel(state.thread.channel)).private,
        knows_from=None if complete else state.knows_from or mention.at,
    )
    await context.stores.threads.save(state)
    return state


async def memory_at(
    context: Context, thread: ThreadRef, now: datetime, *, without: MessageRef | None = None
) -> ThreadMemory:
    return ThreadMemory(
        await context.stores.messages.transcript(thread),
        now=now,
        limits=context.memory_limits.for_channel(thread.channel),
        count_tokens=context.count_tokens,
        without=without,
    )
