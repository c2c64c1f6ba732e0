"""What was said in each thread."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from core.memory.remembered import Remembered
from sqlalchemy import select, union_all
from sqlalchemy.dialects.sqlite import insert

from core.messages import MessageRef, ThreadRef
from integrations.storage.database import Database
from integrations.storage.tables import messages


@dataclass(frozen=True)
class SqlMessages:
    database: Database

    async def add(self, heard: Sequence[Remembered]) -> None:
        if heard:
            rows = [_row(it, it.message.at) for it in heard]
            await self.database.write(insert(messages).on_conflict_do_nothing(), rows)

    async def edit(self, message: Remembered, at: datetime) -> None:
        new = insert(messages).values(_row(message, at))
        await self.database.write(
            new.on_conflict_do_update(
                index_elements=["thread", "id"],
                set_={name: new.excluded[name] for name in ("changed_at", "lasting", "body")},
                where=messages.c.body.is_not(None) & (messages.c.changed_at <= new.excluded.changed_at),
            )
        )

    async def delete(self, message: MessageRef, at: datetime) -> None:
        gone = {"changed_at": at, "lasting": False, "body": None}
        new = insert(messages).values(thread=message.thread.key, id=message.id, at=at, **gone)
        await self.database.write(new.on_conflict_do_update(index_elements=["thread", "id"], set_=gone))

    async def recall(self, thread: ThreadRef, *, since: datetime, until: datetime) -> list[Remembered]:
        kept = select(messages.c.body, messages.c.at, messages.c.id).where(
            messages.c.thread == thread.key, messages.c.at <= until, messages.c.body.is_not(None)
        )
        lasting = kept.where(messages.c.lasting.is_(True))
        recent = kept.where(messages.c.lasting.is_(False), messages.c.at >= since)
        return await self.database.column(union_all(lasting, recent).order_by("at", "id"))


def _row(heard: Remembered, changed_at: datetime) -> dict[str, Any]:
    message = heard.message
    return {
        "thread": message.thread.key,
        "id": message.ref.id,
        "at": message.at,
        "changed_at": changed_at,
        "lasting": heard.lasting,
        "body": heard,
    }
