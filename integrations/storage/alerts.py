"""Alerts that the webhook has taken in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import Boolean, Column, ColumnElement, String, Table, bindparam, or_, select, update

from core.alerts.alert import Alert
from core.messages import ThreadRef
from integrations.storage.columns import Json, Moment
from integrations.storage.database import Database
from integrations.storage.tables import metadata
from integrations.storage.upsert import insert

alerts = Table(
    "alerts",
    metadata,
    Column("id", String, primary_key=True),
    Column("started_at", Moment, nullable=False, index=True),
    Column("ended_at", Moment),
    Column("told", Boolean, nullable=False, index=True),
    Column("incident", String, index=True),
    Column("body", Json(Alert), nullable=False),
)


@dataclass(frozen=True)
class SqlAlerts:
    database: Database

    async def record(self, received: Sequence[Alert]) -> None:
        if not received:
            return
        rows = [
            {"id": it.id, "started_at": it.started_at, "ended_at": it.ended_at, "told": False, "body": it}
            for it in received
        ]
        new = insert(alerts)
        just_ended = alerts.c.ended_at.is_(None) & new.excluded.ended_at.is_not(None)
        ending = {"ended_at": new.excluded.ended_at, "told": False}
        await self.database.write(
            new.on_conflict_do_update(index_elements=["id"], set_=ending, where=just_ended), rows
        )

    async def untold(self) -> list[Alert]:
        return await self._matching(alerts.c.told.is_(False))

    async def settle(self, told: Sequence[Alert], incident: ThreadRef | None) -> None:
        if not told:
            return
        # One that ended meanwhile has more to tell.
        nothing_new = alerts.c.ended_at.is_(None) != bindparam("had_ended", type_=Boolean)
        settled = update(alerts).where(alerts.c.id == bindparam("alert_id"))
        rows = [{"alert_id": it.id, "had_ended": it.ended_at is not None} for it in told]
        await self.database.write(settled.values(told=nothing_new, incident=incident and incident.key), rows)

    async def of_incident(self, incident: ThreadRef) -> list[Alert]:
        return await self._matching(alerts.c.incident == incident.key)

    async def in_incidents(self, active_since: datetime) -> list[Alert]:
        active = or_(alerts.c.started_at >= active_since, alerts.c.ended_at >= active_since)
        return await self._matching(
            alerts.c.incident.in_(select(alerts.c.incident).where(active).correlate(None))
        )

    async def _matching(self, condition: ColumnElement[bool]) -> list[Alert]:
        rows = await self.database.read(
            select(alerts).where(condition).order_by(alerts.c.started_at, alerts.c.id)
        )
        return [
            replace(
                row.body, ended_at=row.ended_at, incident=row.incident and ThreadRef.from_key(row.incident)
            )
            for row in rows
        ]
