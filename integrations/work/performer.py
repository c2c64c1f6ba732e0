"""Does one task of the inbox, through outages and failures."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

import structlog
from prometheus_client import Counter, Histogram
from sqlalchemy.exc import InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolExhausted

from core.conversation.tasks import Task
from core.errors import Unavailable
from core.messages import ThreadRef
from integrations.storage.inbox import Inbox, Item

log = structlog.get_logger()

RETRY_DELAYS_SECONDS = (0.5, 2.0, 8.0)
OUTAGES = (Unavailable, OperationalError, InterfaceError, PoolExhausted)
OUTAGE_PAUSE_SECONDS = 2

TASK_SECONDS = Histogram("firstlight_task_seconds", "Time spent on a task", ["kind"])
TASKS_FAILED = Counter("firstlight_tasks_failed", "Tasks given up after their retries", ["kind"])


@dataclass(frozen=True)
class Performer:
    inbox: Inbox
    handle: Callable[[Task], Awaitable[None]]
    give_up: Callable[[Task, ThreadRef], Awaitable[None]]

    async def perform(self, item_id: str) -> None:
        """The thread's later tasks wait behind it, so an outage neither loses nor reorders any."""
        while True:
            try:
                if item := await self.inbox.get(item_id):
                    await self._see_through(item)
                return
            except OUTAGES as error:
                log.warning("waiting for an outage to end", reason=str(error).partition("\n")[0])
                await asyncio.sleep(OUTAGE_PAUSE_SECONDS)

    async def _see_through(self, item: Item) -> None:
        kind = type(item.task).__name__
        with TASK_SECONDS.labels(kind).time():
            handled = await _succeeds(item, partial(self.handle, item.task))
        if not handled:
            TASKS_FAILED.labels(kind).inc()
            await _succeeds(item, partial(self.give_up, item.task, item.thread))
        await self.inbox.finish(item.id)


async def _succeeds(item: Item, call: Callable[[], Awaitable[None]]) -> bool:
    for delay in (0.0, *RETRY_DELAYS_SECONDS):
        await asyncio.sleep(delay)
        try:
            await call()
        except OUTAGES:
            raise
        except Exception:
            log.exception("task failed", kind=type(item.task).__name__, thread=item.thread.key)
        else:
            return True
    return False
