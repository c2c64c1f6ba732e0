"""Work that survives a crash, on DBOS. The inbox holds each task; DBOS is given only its id."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from contextvars import Context

import structlog
from dbos import DBOS, DBOSConfig, DBOSPortableJSONSerializer, Queue, SetEnqueueOptions, SetWorkflowID
from sqlalchemy import URL

from core.conversation.tasks import DiagnosisDue, Task
from core.messages import ThreadRef
from integrations.storage.database import is_sqlite
from integrations.storage.inbox import Item
from integrations.storage.replicas import Replicas
from integrations.work.lanes import MODEL_LANE, SLOW_LANE, THREAD_LANE, Waker, lane_of
from integrations.work.performer import Performer

log = structlog.get_logger()

MODEL_TASKS_AT_ONCE = 4
"""Each makes up to six calls side by side."""
DRAIN_SECONDS = 10
POLLING_SECONDS = 0.25


class DurableWork:
    def __init__(self, performer: Performer, replicas: Replicas) -> None:
        self.replicas = replicas
        self._performer = performer
        self._inbox = performer.inbox
        self._queues: dict[str, Queue] = {}
        self._waker = Waker(self._poll)
        self._performing: set[str] = set()
        self._seen_idle: set[str] = set()

    @asynccontextmanager
    async def running(self, url: URL, *, slow_tasks_at_once: int) -> AsyncIterator[None]:
        """DBOS is one for each process, so only one of these may run at a time."""
        await self.replicas.beat()
        if is_sqlite(url):
            with closing(sqlite3.connect(str(url.database))) as connection:
                connection.execute("PRAGMA journal_mode = WAL")
        DBOS(config=_config(url, self.replicas.me))

        # It has no steps: handlers are safe to repeat, and the inbox records what is done.
        @DBOS.workflow(name="perform")
        async def perform(lane: str, item_id: str) -> None:
            if task := asyncio.current_task():
                task.add_done_callback(lambda _: self._waker.ended(lane, item_id))
            await self._perform(item_id)

        self._workflow = perform
        DBOS.launch()
        try:
            lanes = {THREAD_LANE: None, SLOW_LANE: slow_tasks_at_once, MODEL_LANE: MODEL_TASKS_AT_ONCE}
            for lane, at_once in lanes.items():
                self._queues[lane] = await DBOS.register_queue_async(
                    lane,
                    worker_concurrency=at_once,
                    partition_concurrency=1,
                    polling_interval_sec=POLLING_SECONDS,
                    on_conflict="always_update",
                )
            await self.sweep()
            yield
        finally:
            self._queues.clear()
            await asyncio.to_thread(
                DBOS.destroy, destroy_registry=True, workflow_completion_timeout_sec=DRAIN_SECONDS
            )

    async def submit(self, task: Task, thread: ThreadRef) -> None:
        """A redelivery is queued too, since the first delivery may have been stored and no more."""
        if item := await self._inbox.put(task, thread):
            await self._enqueue(item)

    async def diagnoses_under_way(self) -> int:
        return await self._inbox.count(DiagnosisDue)

    async def take_over(self) -> None:
        """Shows that this replica is alive, and queues again what any dead one had begun."""
        if dead := await self.replicas.beat():
            log.warning("taking over from replicas that have stopped", replicas=dead)
            await DBOS.recover_workflows_async(dead)
            await self.replicas.bury(dead)

    async def sweep(self) -> None:
        """Prunes ended workflows, and queues whatever a crash left in the inbox alone."""
        if ended := await _workflows(["SUCCESS", "ERROR", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"]):
            await DBOS.delete_workflows_async(list(ended))
        queued = await _workflows(["ENQUEUED", "PENDING"])
        for item in await self._inbox.pending():
            if _workflow_id(item) not in queued:
                await self._enqueue(item)

    async def finish_dropped(self) -> None:
        """DBOS drops a workflow whose start or end it cannot record, and its thread would wait for good."""
        claimed = await _workflows(["PENDING"], self.replicas.me)
        idle = {it for it in claimed if _item_id(it) not in self._performing}
        # Only those seen twice, since one may be just about to start or end.
        dropped, self._seen_idle = idle & self._seen_idle, idle
        await asyncio.gather(*map(self._finish, dropped))

    async def _finish(self, workflow_id: str) -> None:
        # Done here, while the workflow still keeps the thread's later tasks waiting.
        await self._perform(_item_id(workflow_id))
        await DBOS.delete_workflows_async([workflow_id])

    async def _perform(self, item_id: str) -> None:
        self._performing.add(item_id)
        try:
            await self._performer.perform(item_id)
        finally:
            self._performing.discard(item_id)

    async def _enqueue(self, item: Item) -> None:
        lane = lane_of(item.task)
        if not (queue := self._queues.get(lane)):
            return  # Starting or stopping: the next sweep finds it in the inbox.

        async def enqueue() -> None:
            with SetWorkflowID(_workflow_id(item)), SetEnqueueOptions(queue_partition_key=item.thread.key):
                await queue.enqueue_async(self._workflow, lane, item.id)

        self._waker.queueing(item)
        # In an empty context, or DBOS would record it as a step of the workflow that submits it.
        await asyncio.create_task(enqueue(), context=Context())
        self._waker.wake(lane)

    def _poll(self, lane: str) -> None:
        if lane in self._queues:
            DBOS.wake_queue(lane)


def _config(url: URL, replica: str) -> DBOSConfig:
    return {
        "name": "firstlight",
        "system_database_url": url.render_as_string(hide_password=False),
        "sys_db_pool_size": 2 if is_sqlite(url) else 5,
        # The default is a hash of the code, which strands pending work at every upgrade.
        "application_version": "1",
        "executor_id": replica,
        "serializer": DBOSPortableJSONSerializer(),
        "enable_otlp": False,
        "log_level": "WARNING",
    }


async def _workflows(statuses: list[str], replica: str | None = None) -> set[str]:
    found = await DBOS.list_workflows_async(
        status=statuses, executor_id=replica, load_input=False, load_output=False
    )
    return {it.workflow_id for it in found}


def _workflow_id(item: Item) -> str:
    # Older SQLite runs work from the same second in id order, so ids sort by event time.
    return f"{item.task.at.timestamp():020.6f}-{item.id}"


def _item_id(workflow_id: str) -> str:
    return workflow_id.rpartition("-")[2]
