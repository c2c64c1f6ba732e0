from datetime import UTC, datetime, timedelta

import pytest

from core.memory.limits import MemoryLimits
from core.memory.references.resolving import answer_reference
from core.memory.remembered import remember
from core.memory.thread import ThreadMemory
from core.messages import Message, MessageRef, Speaker, ThreadRef


class NoModel:
    async def embed(self, texts):
        return None


class Thread:
    def __init__(self):
        self.now = datetime(2026, 3, 4, 9, 0, tzinfo=UTC)
        self.messages = []
        self.embedder = NoModel()

    def message(self, author, text, **details):
        self.now += timedelta(seconds=20)
        ref = MessageRef(ThreadRef("C1", "1"), f"{self.now.timestamp():.0f}")
        return Message(ref=ref, author=author, at=self.now, text=text, **details)

    def say(self, author, text, speaker=Speaker.PERSON):
        self.messages.append(remember(self.message(author, text, speaker=speaker)))
        return self.messages[-1]

    def memory(self, **limits):
        return ThreadMemory(self.messages, now=self.now, limits=MemoryLimits(**limits), count_tokens=len)

    async def ask(self, text, author="U9", to_bot=True):
        return await answer_reference(self.message(author, text, to_bot=to_bot), self.memory(), self.embedder)

    async def answer_to(self, text, author="U9"):
        answer = await self.ask(text, author)
        return answer and (answer.kind.value, *answer.identifiers)


@pytest.fixture
def thread():
    return Thread()
