"""What was said in each thread."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from cachetools import TTLCache
from sqlalchemy import BigInteger, bindparam, case, func, select

from core.memory.remembered import Remembered
from core.memory.transcript import Transcript
from core.messages import MessageRef, ThreadRef
from integrations.storage.database import Database
from integrations.storage.tables import messages
from integrations.storage.upsert import insert

# For all threads together: about 40,000 messages. A thread that has been dropped is read from SQL again.
BYTES_AT_HAND = 64_000_000
_EMPTY_THREAD_BYTES = 3000
_IDLE_SECONDS = 3600

# Never below the clock, so that a thread that was deleted and begun again repeats no revision.
_LAST, _CLOCK = func.max(messages.c.revision), bindparam("clock", type_=BigInteger)
_NEXT_REVISION = (
    select(case((_LAST >= _CLOCK, _LAST + 1), else_=_CLOCK))
    .where(messages.c.thread == bindparam("in_thread"))
    .scalar_subquery()
)
_INSERT = insert(messages).values(revision=_NEXT_REVISION)
_ADD = _INSERT.on_conflict_do_nothing()
_CHANGE = {name: _INSERT.excluded[name] for name in ("changed_at", "revision", "body")}
_EDIT = _INSERT.on_conflict_do_update(
    index_elements=["thread", "id"],
    set_=_CHANGE,
    where=messages.c.body.is_not(None) & (messages.c.changed_at <= _INSERT.excluded.changed_at),
)
_DELETE = _INSERT.on_conflict_do_update(index_elements=["thread", "id"], set_=_CHANGE)


@dataclass(frozen=True, slots=True)
class _Read:
    transcript: Transcript
    revision: int

    @property
    def size(self) -> int:
        """A thread larger than the whole allowance takes all of it."""
        return min(_EMPTY_THREAD_BYTES + self.transcript.estimated_bytes, BYTES_AT_HAND)


class SqlMessages:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._at_hand: TTLCache[ThreadRef, _Read] = TTLCache(
            BYTES_AT_HAND, _IDLE_SECONDS, getsizeof=lambda it: it.size
        )

    async def add(self, heard: Sequence[Remembered]) -> None:
        if heard:
            await self.database.write(_ADD, [_row(it.message.ref, it, it.message.at) for it in heard])

    async def edit(self, message: Remembered, at: datetime) -> None:
        await self.database.write(_EDIT, [_row(message.message.ref, message, at)])

    async def delete(self, message: MessageRef, at: datetime) -> None:
        await self.database.write(_DELETE, [_row(message, None, at)])
        self._at_hand.pop(message.thread, None)

    async def transcript(self, thread: ThreadRef) -> Transcript:
        # Taken out while it is brought up to date, so that two readers never apply the same change.
        read = self._at_hand.pop(thread, None)
        read = (read and await self._caught_up(thread, read)) or await self._whole(thread)
        self._at_hand[thread] = read
        return read.transcript

    async def _caught_up(self, thread: ThreadRef, read: _Read) -> _Read | None:
        """None if the last row that was read is gone, as it is when the thread has expired."""
        rows = await self._written_from(thread, read.revision)
        if not rows or rows[0].revision != read.revision:
            return None
        return _Read(read.transcript.changed({row.id: row.body for row in rows[1:]}), rows[-1].revision)

    async def _whole(self, thread: ThreadRef) -> _Read:
        rows = await self._written_from(thread, 0)
        transcript = Transcript().changed({row.id: row.body for row in rows})
        return _Read(transcript, rows[-1].revision if rows else 0)

    async def _written_from(self, thread: ThreadRef, revision: int) -> Sequence[Any]:
        return await self.database.read(
            select(messages.c.id, messages.c.revision, messages.c.body)
            .where(messages.c.thread == thread.key, messages.c.revision >= revision)
            .order_by(messages.c.revision)
        )


def _row(ref: MessageRef, body: Remembered | None, changed_at: datetime) -> dict[str, Any]:
    return {
        "thread": ref.thread.key,
        "id": ref.id,
        "at": body.message.at if body else changed_at,
        "changed_at": changed_at,
        "body": body,
        "in_thread": ref.thread.key,
        "clock": time.time_ns() // 1000,
    }
