"""Notes, and which messages have been read for them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sqlalchemy import (
    ColumnElement,
    ScalarSelect,
    Update,
    bindparam,
    delete,
    exists,
    func,
    literal,
    select,
    update,
)

from core.history.note import Note
from core.history.store import Unindexed, Unread
from core.messages import MessageRef, ThreadRef
from integrations.storage.database import Database
from integrations.storage.history_tables import bookmarks, notes
from integrations.storage.tables import messages, threads
from integrations.storage.upsert import insert

_CHANGED: dict[str, object] = {"revision": notes.c.revision + 1, "indexed_in": None}


def removal_of(condition: ColumnElement[bool]) -> Update:
    return update(notes).where(condition, notes.c.body.is_not(None)).values(text=None, body=None, **_CHANGED)


def _revision_of(message: MessageRef) -> ScalarSelect[int]:
    same = (messages.c.thread == message.thread.key) & (messages.c.id == message.id)
    return select(messages.c.revision).where(same).scalar_subquery()


@dataclass(frozen=True)
class SqlHistory:
    database: Database

    async def unread_threads(self) -> list[ThreadRef]:
        behind = exists().where(
            messages.c.thread == threads.c.key, messages.c.revision > func.coalesce(bookmarks.c.revision, 0)
        )
        keys = await self.database.column(select(threads.c.key).outerjoin(bookmarks).where(behind))
        return [ThreadRef.from_key(key) for key in keys]

    async def unread(self, thread: ThreadRef, limit: int) -> list[Unread]:
        read = select(bookmarks.c.revision).where(bookmarks.c.thread == thread.key).scalar_subquery()
        query = select(messages.c.revision, messages.c.body).where(
            messages.c.thread == thread.key, messages.c.revision > func.coalesce(read, 0)
        )
        rows = await self.database.read(query.order_by(messages.c.revision).limit(limit))
        return [Unread(row.revision, row.body) for row in rows]

    async def mark_read(self, thread: ThreadRef, revision: int) -> None:
        new = insert(bookmarks).values(thread=thread.key, revision=revision)
        await self.database.write(
            new.on_conflict_do_update(index_elements=["thread"], set_={"revision": revision})
        )

    async def add(self, note: Note, revision: int) -> None:
        content = {"message_revision": revision, "text": note.text, "body": note}
        row = {"id": note.id, "thread": note.source.thread.key, "at": note.at, "revision": 0, **content}
        # One statement, so that a deletion during the model's pass cannot be overtaken.
        values = select(*(literal(it, notes.c[name].type) for name, it in row.items()))
        new = insert(notes).from_select(list(row), values.where(_revision_of(note.source) == revision))
        await self.database.write(new.on_conflict_do_update(index_elements=["id"], set_=content | _CHANGED))

    async def amend(self, old: Note, new: Note) -> None:
        unchanged = update(notes).where(notes.c.id == old.id, notes.c.text == old.text)
        await self.database.write(unchanged.values(text=new.text, body=new, **_CHANGED))

    async def drop_if_stale(self, message: MessageRef) -> None:
        stale = notes.c.message_revision.is_distinct_from(_revision_of(message))
        await self.database.write(removal_of((notes.c.id == message.address) & stale))

    async def is_empty(self) -> bool:
        return not await self.database.column(select(notes.c.id).limit(1))

    async def get(self, ids: Collection[str]) -> list[Note]:
        return await self._newest(notes.c.id.in_(ids))

    async def in_thread(self, thread: ThreadRef) -> list[Note]:
        return (await self._newest(notes.c.thread == thread.key))[::-1]

    async def containing(self, text: str, limit: int) -> list[Note]:
        return await self._newest(notes.c.text.icontains(text, autoescape=True), limit)

    async def not_indexed(self, edition: str, limit: int) -> list[Unindexed]:
        behind = select(notes).where(notes.c.indexed_in.is_distinct_from(edition))
        rows = await self.database.read(behind.order_by(notes.c.body.is_not(None)).limit(limit))
        return [Unindexed(row.id, row.revision, row.body) for row in rows]

    async def mark_indexed(self, indexed: Sequence[Unindexed], edition: str) -> None:
        # A note that changed meanwhile has another revision, and is indexed again.
        unchanged = (notes.c.id == bindparam("note_id")) & (notes.c.revision == bindparam("seen"))
        rows = [{"note_id": it.id, "seen": it.revision} for it in indexed]
        await self.database.write(delete(notes).where(unchanged, notes.c.body.is_(None)), rows)
        await self.database.write(update(notes).where(unchanged).values(indexed_in=edition), rows)

    async def _newest(self, condition: ColumnElement[bool], limit: int | None = None) -> list[Note]:
        query = select(notes.c.body).where(condition, notes.c.body.is_not(None))
        return await self.database.column(query.order_by(notes.c.at.desc()).limit(limit))
