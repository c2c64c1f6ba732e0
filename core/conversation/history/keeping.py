"""Turns what threads have said into history, off the reply path."""

from functools import partial

from core.conversation.context import Context
from core.conversation.memory.asks import read_ask
from core.conversation.memory.remembering import memory_at
from core.diagnosis.intent import asks_for_diagnosis
from core.history import indexing
from core.history.writing import NoteWriter
from core.memory.remembered import Remembered
from core.memory.thread import ThreadMemory
from core.messages import ThreadRef


async def keep(context: Context) -> None:
    store = context.stores.history
    for thread in await store.unread_threads() if context.names.loaded else ():
        state = await context.stores.threads.get(thread)
        # Until it has been joined, nobody has asked who may see it.
        if state and state.joined:
            threshold = context.memory_limits.for_channel(thread.channel).importance_threshold
            worth_keeping = partial(_is_worth_keeping, threshold)
            writer = NoteWriter(
                store=store, names=context.names, is_worth_keeping=worth_keeping, private=state.private
            )
            await writer.write(thread, partial(_whole_memory, context, thread))
    await indexing.catch_up(store, context.index, context.embedder)


async def _whole_memory(context: Context, thread: ThreadRef) -> ThreadMemory:
    """As of the last message, whose clock is not ours."""
    messages = (await context.stores.messages.transcript(thread)).messages
    return await memory_at(context, thread, messages[-1].message.at if messages else context.clock())


def _is_worth_keeping(threshold: float, heard: Remembered) -> bool:
    message = heard.message
    if heard.importance < threshold:
        return False
    if heard.stances or not message.to_bot:
        return True
    # A request for a diagnosis describes the trouble. Other questions to the bot tell nothing.
    return asks_for_diagnosis(message.text) and not read_ask(message.text)
