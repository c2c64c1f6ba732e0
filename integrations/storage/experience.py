"""Votes, and the entries derived from them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Select, bindparam, delete, or_, select, tuple_, update

from core.conversation.records import FiledReport
from core.experience.entry import Entry, Origin
from core.experience.signature import Signature, services_in
from core.experience.votes import Vote
from core.ports import Clock, Scope
from integrations.storage.database import Database
from integrations.storage.experience_queries import entry_in, recallable_in, visible_in, whole_entries
from integrations.storage.experience_tables import conflicts, entries, reuses, votes
from integrations.storage.upsert import insert

_NEWEST_FIRST = entries.c.happened_at.desc()


@dataclass(frozen=True)
class SqlExperience:
    database: Database
    clock: Clock

    async def add_vote(self, vote: Vote) -> None:
        new = insert(votes).values(report_id=vote.report_id, id=vote.id, body=vote)
        await self.database.write(new.on_conflict_do_nothing())

    async def amend_vote(self, vote: Vote) -> None:
        same = (votes.c.report_id == vote.report_id) & (votes.c.id == vote.id)
        await self.database.write(update(votes).where(same).values(body=vote))

    async def votes(self, report_id: str) -> list[Vote]:
        return await self.database.column(select(votes.c.body).where(votes.c.report_id == report_id))

    async def save(self, *saved: Entry) -> None:
        if rows := [_row(entry) for entry in saved]:
            new = insert(entries)
            changes = {name: new.excluded[name] for name in rows[0]}
            not_older = entries.c.revision <= new.excluded.revision
            await self.database.write(
                new.on_conflict_do_update(index_elements=["id"], set_=changes, where=not_older), rows
            )

    async def set_conflicts(self, entry_id: str, pairs: Collection[tuple[str, str]]) -> None:
        if pairs:
            rows = [{"older": older, "newer": newer} for older, newer in pairs]
            await self.database.write(insert(conflicts).on_conflict_do_nothing(), rows)
        involved = or_(conflicts.c.older == entry_id, conflicts.c.newer == entry_id)
        lapsed = tuple_(conflicts.c.older, conflicts.c.newer).not_in(list(pairs))
        await self.database.write(delete(conflicts).where(involved, lapsed))

    async def record_reuse(self, entry_id: str, filed: FiledReport, worked: bool | None) -> None:
        row = {"incident": filed.thread.key, "worked": worked, "at": filed.inquiry.asked_at}
        new = insert(reuses).values(entry_id=entry_id, report_id=filed.id, **row)
        await self.database.write(
            new.on_conflict_do_update(index_elements=["entry_id", "report_id"], set_=row)
        )

    async def get(self, ids: Collection[str], *, within: Scope | None = None) -> list[Entry]:
        allowed = recallable_in(within, self.clock()) if within else []
        return await self._entries(whole_entries.where(entries.c.id.in_(list(ids)), *allowed))

    async def all(self) -> list[Entry]:
        return await self._entries(whole_entries.order_by(entries.c.happened_at))

    async def recallable(
        self, scope: Scope, services: Collection[str], limit: int, *, imported_only: bool = False
    ) -> list[Entry]:
        query = whole_entries.where(entries.c.component.in_(services), *recallable_in(scope, self.clock()))
        query = query.where(entries.c.imported.is_(True)) if imported_only else query
        # Runbooks are few and old, and must not be crowded out by incidents.
        return await self._entries(query.order_by(entries.c.imported.desc(), _NEWEST_FIRST).limit(limit))

    async def signatures(
        self, scope: Scope, services: Collection[str] | None, limit: int
    ) -> dict[str, Signature]:
        wanted = [] if services is None else [entries.c.component.in_(services), entries.c.standing.is_(True)]
        newest = select(entries.c.id).where(*wanted, *visible_in(scope)).order_by(_NEWEST_FIRST).limit(limit)
        query = select(entries.c.id, entries.c.signature).where(entries.c.id.in_(newest.correlate(None)))
        return {row.id: row.signature for row in await self.database.read(query)}

    async def components(self) -> list[str]:
        return await self.database.column(select(entries.c.component).distinct())

    async def note_sighting(self, present: Collection[str], at: datetime) -> Mapping[str, datetime | None]:
        seen, missing = entries.c.component.in_(present), entries.c.missing_since.is_not(None)
        back = await self.database.column(select(entries.c.id).where(seen, missing))
        await self.database.write(update(entries).where(seen, missing).values(missing_since=None))
        newly_missing = update(entries).where(entries.c.in_telemetry, ~seen, ~missing)
        await self.database.write(newly_missing.values(missing_since=at))
        gone = await self.database.read(
            select(entries.c.id, entries.c.missing_since).where(missing, entries.c.standing)
        )
        return dict.fromkeys(back) | {row.id: row.missing_since for row in gone}

    async def not_indexed(self, index: str, edition: str, limit: int) -> list[Entry]:
        held_in = entries.c[f"{index}_edition"]
        # Three ranges, since an inequality would scan the table every few seconds.
        behind = or_(held_in.is_(None), held_in < edition, held_in > edition)
        return await self._entries(whole_entries.where(behind).limit(limit))

    async def mark_indexed(self, index: str, edition: str, indexed: Sequence[Entry]) -> None:
        # An entry that was changed meanwhile has another revision, and is indexed again.
        unchanged = (entries.c.id == bindparam("entry_id")) & (entries.c.revision == bindparam("seen"))
        rows = [{"entry_id": entry.id, "seen": entry.revision} for entry in indexed]
        await self.database.write(
            update(entries).where(unchanged).values({f"{index}_edition": edition}), rows
        )

    async def forget_indexing(self) -> None:
        await self.database.write(update(entries).values(signatures_edition=None, lessons_edition=None))

    async def _entries(self, query: Select[Any]) -> list[Entry]:
        now = self.clock()
        return [entry_in(row, now) for row in await self.database.read(query)]


def _row(entry: Entry) -> dict[str, Any]:
    scope, guide = entry.scope, entry.guide
    return {
        "id": entry.id,
        "revision": entry.revision,
        "standing": entry.recallable and not (guide and guide.replaced),
        "imported": entry.origin is not Origin.THREAD,
        "component": entry.component,
        "private_to": scope.channel if scope.private else None,
        "environment": scope.environment,
        "cluster": scope.cluster,
        "happened_at": entry.happened_at,
        "expires_at": guide and guide.expires_at,
        "in_telemetry": entry.component in services_in(entry.signature),
        "signatures_edition": None,
        "lessons_edition": None,
        "signature": entry.signature,
        "body": entry,
    }
