"""Tasks that wait for their time. They are in SQL, so one that falls due while the bot is down still runs."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Column, ForeignKey, String, Table, Text, delete, select

from core.conversation.deadlines import Deadline
from core.messages import ThreadRef
from integrations.storage.columns import Moment
from integrations.storage.database import Database
from integrations.storage.inbox import read_task, task_columns
from integrations.storage.tables import metadata
from integrations.storage.upsert import insert

deadlines = Table(
    "deadlines",
    metadata,
    Column("key", String, primary_key=True),
    Column("thread", String, ForeignKey("threads.key", ondelete="CASCADE"), nullable=False),
    Column("kind", String, nullable=False),
    Column("at", Moment, nullable=False, index=True),
    Column("body", Text, nullable=False),
)


@dataclass(frozen=True)
class SqlDeadlines:
    database: Database

    async def set(self, deadline: Deadline) -> None:
        row = {"thread": deadline.thread.key, **task_columns(deadline.task)}
        new = insert(deadlines).values(key=deadline.key, **row)
        await self.database.write(new.on_conflict_do_update(index_elements=["key"], set_=row))

    async def due(self, now: datetime) -> list[Deadline]:
        rows = await self.database.read(
            select(deadlines).where(deadlines.c.at <= now).order_by(deadlines.c.at)
        )
        return [Deadline(row.key, ThreadRef.from_key(row.thread), read_task(row)) for row in rows]

    async def clear(self, deadline: Deadline) -> None:
        unmoved = deadlines.c.at == deadline.task.at
        await self.database.write(delete(deadlines).where(deadlines.c.key == deadline.key, unmoved))
