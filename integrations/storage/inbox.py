"""Tasks, kept from before they are acknowledged until they are done."""

from dataclasses import dataclass
from functools import cache
from typing import Any, get_args

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Row, func, select, update

from core.conversation.tasks import Task
from core.ids import derived_id
from core.messages import ThreadRef
from core.ports import Clock
from integrations.storage.database import Database
from integrations.storage.tables import inbox
from integrations.storage.upsert import insert

_KINDS = {kind.__name__: kind for kind in get_args(Task)}


@dataclass(frozen=True, slots=True)
class Item:
    id: str
    thread: ThreadRef
    task: Task


@dataclass(frozen=True)
class Inbox:
    database: Database
    clock: Clock

    async def put(self, task: Task, thread: ThreadRef) -> Item | None:
        """The task as it was first put, or None if that is done."""
        item = Item(derived_id(f"{thread.key}/{task.id}"), thread, task)
        new = insert(inbox).values(
            id=item.id, thread=thread.key, received_at=self.clock(), **task_columns(task)
        )
        return item if await self.database.write(new.on_conflict_do_nothing()) else await self.get(item.id)

    async def get(self, item_id: str) -> Item | None:
        """None once it is done."""
        return next(iter(await self._pending(inbox.c.id == item_id)), None)

    async def pending(self) -> list[Item]:
        return await self._pending()

    async def count(self, kind: type[Task]) -> int:
        pending = select(func.count()).where(inbox.c.body.is_not(None), inbox.c.kind == kind.__name__)
        return int((await self.database.column(pending))[0])

    async def finish(self, item_id: str) -> None:
        await self.database.write(update(inbox).where(inbox.c.id == item_id).values(body=None))

    async def _pending(self, *conditions: ColumnElement[bool]) -> list[Item]:
        query = select(inbox).where(inbox.c.body.is_not(None), *conditions).order_by(inbox.c.at)
        return [
            Item(row.id, ThreadRef.from_key(row.thread), read_task(row))
            for row in await self.database.read(query)
        ]


def task_columns(task: Task) -> dict[str, Any]:
    kind = type(task).__name__
    return {"kind": kind, "at": task.at, "body": _adapter(kind).dump_json(task).decode()}


def read_task(row: Row[Any]) -> Task:
    return _adapter(row.kind).validate_json(row.body)


@cache
def _adapter(kind: str) -> TypeAdapter[Task]:
    return TypeAdapter(_KINDS[kind])
