"""What is kept of experience. Every write is safe to repeat."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import Protocol

from core.conversation.records import FiledReport
from core.experience.entry import Entry
from core.experience.votes import Vote
from core.ports import Scope


class ExperienceStore(Protocol):
    async def add_vote(self, vote: Vote) -> None: ...

    async def amend_vote(self, vote: Vote) -> None:
        """Only to mask its words. What it counts for never changes."""

    async def votes(self, report_id: str) -> list[Vote]: ...

    async def save(self, *saved: Entry) -> None:
        """All or none. An entry never replaces a later revision of itself."""

    async def set_conflicts(self, entry_id: str, pairs: Collection[tuple[str, str]]) -> None:
        """Replaces all that involve the entry. Each pair is the older id and the newer."""

    async def record_reuse(self, entry_id: str, filed: FiledReport, worked: bool | None) -> None:
        """How a report that cited the entry turned out. Outcomes are counted once for each thread."""

    async def get(self, ids: Collection[str], *, within: Scope | None = None) -> list[Entry]:
        """With a scope, only those that may be recalled there."""

    async def all(self) -> list[Entry]: ...

    async def recallable(
        self, scope: Scope, services: Collection[str], limit: int, *, imported_only: bool = False
    ) -> list[Entry]:
        """Imported ones, and then the newest."""

    async def signatures(
        self, scope: Scope, services: Collection[str] | None, limit: int
    ) -> dict[str, dict[str, float]]:
        """Of the newest entries that the scope may see: recallable ones of these services, or else all."""

    async def components(self) -> list[str]: ...

    async def note_sighting(self, present: Collection[str], at: datetime) -> Mapping[str, datetime | None]:
        """Since when the service has been missing, for each entry whose service is missing or just back."""

    async def not_indexed(self, index: str, edition: str, limit: int) -> list[Entry]: ...

    async def mark_indexed(self, index: str, edition: str, indexed: Sequence[Entry]) -> None: ...

    async def forget_indexing(self) -> None: ...
