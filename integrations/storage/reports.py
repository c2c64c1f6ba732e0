"""Reports, and the messages that they were posted as."""

from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import ColumnElement, select, update

from core.conversation.records import FiledReport
from core.messages import ThreadRef
from core.ports import Clock
from integrations.storage.database import Database
from integrations.storage.tables import reports
from integrations.storage.upsert import insert


@dataclass(frozen=True)
class SqlReports:
    database: Database
    clock: Clock

    async def save(self, filed: FiledReport) -> None:
        new = insert(reports).values(
            id=filed.id,
            thread=filed.thread.key,
            channel=filed.thread.channel,
            saved_at=self.clock(),
            body=filed,
        )
        await self.database.write(
            new.on_conflict_do_update(index_elements=["id"], set_={"body": new.excluded.body})
        )

    async def get(self, report_id: str) -> FiledReport | None:
        return await self._newest(reports.c.id == report_id)

    async def latest(self, thread: ThreadRef) -> FiledReport | None:
        return await self._newest(reports.c.thread == thread.key)

    async def in_thread(self, thread: ThreadRef) -> list[FiledReport]:
        return await self._matching(reports.c.thread == thread.key)

    async def since(self, moment: datetime) -> list[FiledReport]:
        return (await self._matching(reports.c.saved_at >= moment))[::-1]

    async def mark_posted(self, report_id: str, message_id: str) -> None:
        await self.database.write(
            update(reports).where(reports.c.id == report_id).values(message_id=message_id)
        )

    async def posted_as(self, channel: str, message_id: str) -> FiledReport | None:
        return await self._newest(reports.c.channel == channel, reports.c.message_id == message_id)

    async def unposted_threads(self, channel: str) -> list[ThreadRef]:
        query = select(reports.c.thread).where(reports.c.channel == channel, reports.c.message_id.is_(None))
        return [ThreadRef.from_key(key) for key in await self.database.column(query.distinct())]

    async def _newest(self, *conditions: ColumnElement[bool]) -> FiledReport | None:
        return next(iter(await self._matching(*conditions, limit=1)), None)

    async def _matching(
        self, *conditions: ColumnElement[bool], limit: int | None = None
    ) -> list[FiledReport]:
        query = select(reports.c.body, reports.c.message_id).where(*conditions)
        rows = await self.database.read(query.order_by(reports.c.saved_at.desc()).limit(limit))
        return [replace(row.body, message_id=row.message_id) for row in rows]
