"""Votes, and the entries derived from them."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import bindparam, or_, select, update
from sqlalchemy.dialects.sqlite import insert

from core.experience.entry import Entry
from core.experience.votes import Vote
from core.ports import Scope
from integrations.storage.database import Database
from integrations.storage.experience_tables import entries, votes


@dataclass(frozen=True)
class SqlExperience:
    database: Database

    async def add_vote(self, vote: Vote) -> None:
        new = insert(votes).values(report_id=vote.report_id, id=vote.id, body=vote)
        await self.database.write(new.on_conflict_do_nothing())

    async def votes(self, report_id: str) -> list[Vote]:
        return await self.database.column(select(votes.c.body).where(votes.c.report_id == report_id))

    async def save(self, entry: Entry) -> None:
        row = {
            "recallable": entry.recallable,
            "component": entry.component,
            "channel": entry.scope.channel,
            "private": entry.scope.private,
            "environment": entry.scope.environment,
            "cluster": entry.scope.cluster,
            "happened_at": entry.happened_at,
            "revision": entry.revision,
            "indexed_in": None,
            "body": entry,
        }
        new = insert(entries).values(id=entry.id, **row)
        await self.database.write(new.on_conflict_do_update(index_elements=["id"], set_=row))

    async def get(self, ids: Collection[str]) -> list[Entry]:
        return await self.database.column(select(entries.c.body).where(entries.c.id.in_(ids)))

    async def all(self) -> list[Entry]:
        return await self.database.column(select(entries.c.body).order_by(entries.c.happened_at))

    async def recallable(self, scope: Scope, services: Collection[str], limit: int) -> list[Entry]:
        query = select(entries.c.body).where(
            entries.c.component.in_(services),
            entries.c.recallable.is_(True),
            or_(entries.c.private.is_(False), entries.c.channel == scope.channel),
        )
        for column, asked in ((entries.c.environment, scope.environment), (entries.c.cluster, scope.cluster)):
            if asked is not None:
                query = query.where(or_(column.is_(None), column == asked))
        return await self.database.column(query.order_by(entries.c.happened_at.desc()).limit(limit))

    async def not_indexed(self, edition: str, limit: int) -> list[Entry]:
        behind = entries.c.indexed_in.is_distinct_from(edition)
        return await self.database.column(
            select(entries.c.body).where(behind, entries.c.recallable).limit(limit)
        )

    async def mark_indexed(self, indexed: Collection[Entry], edition: str) -> None:
        # An entry that was edited meanwhile has another revision, and is indexed again.
        unchanged = (entries.c.id == bindparam("entry_id")) & (entries.c.revision == bindparam("seen"))
        rows = [{"entry_id": entry.id, "seen": entry.revision} for entry in indexed]
        await self.database.write(update(entries).where(unchanged).values(indexed_in=edition), rows)
