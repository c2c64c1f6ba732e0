"""What has been posted, so that repeated work does not post it twice."""

from dataclasses import dataclass

from sqlalchemy import delete, select, update

from core.messages import ThreadRef
from core.ports import Clock
from integrations.storage.database import Database
from integrations.storage.tables import postings
from integrations.storage.upsert import insert


@dataclass(frozen=True, slots=True)
class Posting:
    fresh: bool
    """If not, and there is no `message_id`, an earlier try may or may not have posted."""
    message_id: str | None
    showing: str | None = None
    """A digest of what the message says now, if that is known."""


@dataclass(frozen=True)
class Postings:
    database: Database
    clock: Clock

    async def begin(self, key: str, thread: ThreadRef) -> Posting:
        intent = insert(postings).values(key=key, thread=thread.key, begun_at=self.clock())
        if await self.database.write(intent.on_conflict_do_nothing()):
            return Posting(fresh=True, message_id=None)
        return await self.get(key) or await self.begin(key, thread)

    async def get(self, key: str) -> Posting | None:
        rows = await self.database.read(select(postings).where(postings.c.key == key))
        return Posting(fresh=False, message_id=rows[0].message_id, showing=rows[0].showing) if rows else None

    async def forget(self, key: str) -> None:
        await self.database.write(delete(postings).where(postings.c.key == key))

    async def finish(self, key: str, message_id: str, showing: str | None = None) -> None:
        done = update(postings).where(postings.c.key == key)
        await self.database.write(done.values(message_id=message_id, showing=showing))
