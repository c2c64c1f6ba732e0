"""A turn whose message has been put into other words. Each answer to it says which."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from typing import Any, cast

from core.conversation.context import say
from core.conversation.replies import Reply
from core.conversation.turn import Turn
from core.memory.remembered import remember
from core.ports import Chat
from core.wording import Phrase


@dataclass(frozen=True, slots=True)
class Reworded(Turn):
    note: Phrase


@dataclass(frozen=True)
class _NotingChat:
    chat: Chat
    note: Phrase

    async def send(self, reply: Reply) -> str | None:
        return await self.chat.send(replace(reply, footnotes=(self.note, *reply.footnotes)))

    def __getattr__(self, name: str) -> Any:
        return getattr(self.chat, name)


@asynccontextmanager
async def reworded(turn: Turn, wording: str) -> AsyncIterator[Reworded]:
    note = say("taken_as", wording=wording)
    context = replace(turn.context, chat=cast(Chat, _NotingChat(turn.context.chat, note)))
    try:
        yield Reworded(context, turn.state, remember(replace(turn.message, text=wording)), turn.memory, note)
    finally:
        # A responder may store the message again, and the thread must keep what the person typed.
        await context.stores.messages.edit(turn.heard, turn.message.at)
