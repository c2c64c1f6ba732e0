"""What is kept of experience. Every write is safe to repeat."""

from collections.abc import Collection
from typing import Protocol

from core.experience.entry import Entry
from core.experience.votes import Vote
from core.ports import Scope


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
