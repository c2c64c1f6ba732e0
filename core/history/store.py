"""What is kept of history. Every write is safe to repeat."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Protocol

from core.history.note import Note
from core.memory.remembered import Remembered
from core.messages import MessageRef, ThreadRef


@dataclass(frozen=True, slots=True)
class Unread:
    revision: int
    heard: Remembered | None
    """None if it was deleted."""


@dataclass(frozen=True, slots=True)
class Unindexed:
    id: str
    revision: int
    note: Note | None
    """None if it was removed."""


class HistoryStore(Protocol):
    async def unread_threads(self) -> list[ThreadRef]: ...

    async def unread(self, thread: ThreadRef, limit: int) -> list[Unread]:
        """Messages that were written after the last one marked as read, in that order."""

    async def mark_read(self, thread: ThreadRef, revision: int) -> None: ...

    async def add(self, note: Note, revision: int) -> None:
        """Does nothing unless its message is still at that revision."""

    async def amend(self, old: Note, new: Note) -> None:
        """Does nothing if `old` has been replaced or removed."""

    async def drop_if_stale(self, message: MessageRef) -> None:
        """Removes the message's note, unless it was made from the message as it stands."""

    async def is_empty(self) -> bool: ...

    async def get(self, ids: Collection[str]) -> list[Note]: ...

    async def in_thread(self, thread: ThreadRef) -> list[Note]:
        """Oldest first."""

    async def containing(self, text: str, limit: int) -> list[Note]:
        """Newest first, whoever may see them."""

    async def not_indexed(self, edition: str, limit: int) -> list[Unindexed]: ...

    async def mark_indexed(self, indexed: Sequence[Unindexed], edition: str) -> None: ...
