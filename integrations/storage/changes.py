"""Changes that pipelines have announced."""

from dataclasses import dataclass

from sqlalchemy import Column, String, Table, select

from core.evidence.supplements import Change
from core.ids import derived_id
from core.period import Period
from integrations.storage.columns import Json, Moment
from integrations.storage.database import Database
from integrations.storage.tables import metadata
from integrations.storage.upsert import insert

changes = Table(
    "changes",
    metadata,
    Column("id", String, primary_key=True),
    Column("at", Moment, nullable=False, index=True),
    Column("body", Json(Change), nullable=False),
)


@dataclass(frozen=True)
class SqlChanges:
    database: Database

    async def add(self, change: Change) -> None:
        new = insert(changes).values(id=derived_id(repr(change)), at=change.at, body=change)
        await self.database.write(new.on_conflict_do_nothing())

    async def within(self, period: Period, environment: str | None, cluster: str | None) -> list[Change]:
        found = await self.database.column(
            select(changes.c.body).where(changes.c.at.between(period.start, period.end))
        )
        # A thread that names no environment is about production, and a staging deploy is not its cause.
        return [
            it
            for it in found
            if it.environment in (None, environment or "prod")
            and (not cluster or it.cluster in (None, cluster))
        ]
