"""Threads that the bot has been called into."""

from dataclasses import dataclass

from sqlalchemy import select, update

from core.conversation.records import ThreadState
from core.messages import ThreadRef
from core.ports import Clock
from integrations.storage.database import Database
from integrations.storage.tables import threads
from integrations.storage.upsert import insert


@dataclass(frozen=True)
class SqlThreads:
    database: Database
    clock: Clock

    async def open(self, thread: ThreadRef) -> None:
        new = insert(threads).values(key=thread.key, active_at=self.clock(), body=ThreadState(thread=thread))
        touch = {"active_at": new.excluded.active_at}
        await self.database.write(new.on_conflict_do_update(index_elements=["key"], set_=touch))

    async def get(self, thread: ThreadRef) -> ThreadState | None:
        found = await self.database.column(select(threads.c.body).where(threads.c.key == thread.key))
        return next(iter(found), None)

    async def save(self, state: ThreadState) -> None:
        await self.database.write(update(threads).where(threads.c.key == state.thread.key).values(body=state))
