"""What is kept of a thread's messages. Every write is safe to repeat."""

from collections.abc import Sequence
from datetime import datetime
from typing import Protocol

from core.memory.remembered import Remembered
from core.memory.transcript import Transcript
from core.messages import MessageRef, ThreadRef


class MessageStore(Protocol):
    async def add(self, heard: Sequence[Remembered]) -> None:
        """Leaves alone any message that is already known, edited or deleted."""

    async def edit(self, message: Remembered, at: datetime) -> None:
        """Does nothing after a deletion or a later edit."""

    async def delete(self, message: MessageRef, at: datetime) -> None: ...

    async def transcript(self, thread: ThreadRef) -> Transcript:
        """Every message as it stands now. It costs only what has changed since the last call."""
