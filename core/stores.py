"""What the core keeps. Every write is safe to repeat."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from core.conversation.records import FiledReport, ThreadState
from core.experience.entry import Entry
from core.experience.votes import Vote
from core.memory.remembered import Remembered
from core.messages import MessageRef, ThreadRef
from core.ports import Scope


class ThreadStore(Protocol):
    async def open(self, thread: ThreadRef) -> None: ...

    async def get(self, thread: ThreadRef) -> ThreadState | None: ...

    async def save(self, state: ThreadState) -> None: ...


class MessageStore(Protocol):
    async def add(self, heard: Sequence[Remembered]) -> None:
        """Leaves alone any message that is already known, edited or deleted."""

    async def edit(self, message: Remembered, at: datetime) -> None:
        """Does nothing after a deletion or a later edit."""

    async def delete(self, message: MessageRef, at: datetime) -> None: ...

    async def recall(self, thread: ThreadRef, *, since: datetime, until: datetime) -> list[Remembered]:
        """Oldest first: the lasting messages up to `until`, and the others from `since` on."""


class ReportStore(Protocol):
    async def save(self, filed: FiledReport) -> None: ...

    async def get(self, report_id: str) -> FiledReport | None: ...

    async def latest(self, thread: ThreadRef) -> FiledReport | None: ...

    async def mark_posted(self, report_id: str, message_id: str) -> None: ...

    async def posted_as(self, channel: str, message_id: str) -> FiledReport | None: ...

    async def unposted_threads(self, channel: str) -> list[ThreadRef]: ...


class ExperienceStore(Protocol):
    async def add_vote(self, vote: Vote) -> None: ...

    async def votes(self, report_id: str) -> list[Vote]: ...

    async def save(self, entry: Entry) -> None: ...

    async def get(self, ids: Collection[str]) -> list[Entry]: ...

    async def all(self) -> list[Entry]: ...

    async def recallable(self, scope: Scope, services: Collection[str], limit: int) -> list[Entry]:
        """Newest first."""

    async def not_indexed(self, edition: str, limit: int) -> list[Entry]: ...

    async def mark_indexed(self, indexed: Collection[Entry], edition: str) -> None: ...


@dataclass(frozen=True, slots=True, kw_only=True)
class Stores:
    threads: ThreadStore
    messages: MessageStore
    reports: ReportStore
    experience: ExperienceStore
