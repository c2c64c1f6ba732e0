"""Work that survives a crash, on DBOS. The inbox holds each task; DBOS is given only its id."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing
from contextvars import Context
from functools import partial

import structlog
from cachetools import TTLCache
from dbos import DBOS, DBOSPortableJSONSerializer, Queue, SetEnqueueOptions, SetWorkflowID
from prometheus_client import Counter, Gauge, Histogram
from sqlalchemy import URL
from sqlalchemy.exc import InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolExhausted

from core.conversation.tasks import DiagnosisDue, ModelTask, SlowTask, Task
from core.errors import Unavailable
from core.messages import ThreadRef
from integrations.storage.database import is_sqlite
from integrations.storage.inbox import Inbox, Item
from integrations.storage.replicas import Replicas

log = structlog.get_logger()

THREAD_LANE = "threads"
SLOW_LANE = "diagnoses"
MODEL_LANE = "model"
MODEL_TASKS_AT_ONCE = 4
"""Each makes up to six calls side by side."""
RETRY_DELAYS_SECONDS = (0.5, 2.0, 8.0)
OUTAGES = (Unavailable, OperationalError, InterfaceError, PoolExhausted)
OUTAGE_PAUSE_SECONDS = 2
DRAIN_SECONDS = 10
POLLING_SECONDS = 0.25
BUSY, BUSY_POLL_SECONDS = 3, 0.04

TASK_SECONDS = Histogram("firstlight_task_seconds", "Time spent on a task", ["kind"])
DIAGNOSES = Gauge("firstlight_diagnoses_under_way", "Diagnoses running or waiting")
TASKS_FAILED = Counter("firstlight_tasks_failed", "Tasks given up after their retries", ["kind"])


def _lane_of(task: Task) -> str:
    if isinstance(task, ModelTask):
        return MODEL_LANE
    return SLOW_LANE if isinstance(task, SlowTask) else THREAD_LANE


class DurableWork:
    def __init__(
        self,
        inbox: Inbox,
        handle: Callable[[Task], Awaitable[None]],
        give_up: Callable[[Task, ThreadRef], Awaitable[None]],
    ) -> None:
        self._inbox = inbox
        self._handle = handle
        self._give_up = give_up
        self._queues: dict[str, Queue] = {}
        # It expires, since another replica may be the one to end a task.
        self._under_way: TTLCache[str, tuple[str, ThreadRef]] = TTLCache(256, ttl=5)
        self._waking: set[str] = set()
        self._done_but_open: set[str] = set()

    @asynccontextmanager
    async def running(self, url: URL, replicas: Replicas, *, slow_tasks_at_once: int) -> AsyncIterator[None]:
        """DBOS is one for each process, so only one of these may run at a time."""
        self._replicas = replicas
        await replicas.beat()
        if is_sqlite(url):
            with closing(sqlite3.connect(str(url.database))) as connection:
                connection.execute("PRAGMA journal_mode = WAL")
        DBOS(
            config={
                "name": "firstlight",
                "system_database_url": url.render_as_string(hide_password=False),
                "sys_db_pool_size": 2 if is_sqlite(url) else 5,
                # The default is a hash of the code, which strands pending work at every upgrade.
                "application_version": "1",
                "executor_id": replicas.me,
                "serializer": DBOSPortableJSONSerializer(),
                "enable_otlp": False,
                "log_level": "WARNING",
            }
        )

        # It has no steps: handlers are safe to repeat, and the inbox records what is done.
        @DBOS.workflow(name="perform")
        async def perform(lane: str, item_id: str) -> None:
            if task := asyncio.current_task():
                task.add_done_callback(lambda _: self._ended(lane, item_id))
            await self._perform_through_outages(item_id)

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
            await self._measure_queue(task)

    async def diagnoses_under_way(self) -> int:
        return await self._inbox.count(DiagnosisDue)

    async def take_over(self) -> None:
        """Shows that this replica is alive, and queues again what any dead one had begun."""
        if dead := await self._replicas.beat():
            log.warning("taking over from replicas that have stopped", replicas=dead)
            await DBOS.recover_workflows_async(dead)
            await self._replicas.bury(dead)

    async def sweep(self) -> None:
        """Prunes ended workflows, and queues whatever a crash left in the inbox alone."""
        ended = await DBOS.list_workflows_async(
            status=["SUCCESS", "ERROR", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"], load_input=False, load_output=False
        )
        if ended:
            await DBOS.delete_workflows_async([workflow.workflow_id for workflow in ended])
        await self._close_what_is_done()
        for item in await self._inbox.pending():
            await self._enqueue(item)

    async def _close_what_is_done(self) -> None:
        """If DBOS could not record a workflow's end, as on a full disk, it holds up its thread for good."""
        begun = await DBOS.list_workflows_async(status="PENDING", load_input=False, load_output=False)
        waiting = {item.id for item in await self._inbox.pending()}
        done = {it.workflow_id for it in begun if it.workflow_id.rpartition("-")[2] not in waiting}
        # Only those seen by two sweeps, since one may be just about to end.
        stuck, self._done_but_open = done & self._done_but_open, done
        if stuck:
            await DBOS.delete_workflows_async(list(stuck))

    async def _enqueue(self, item: Item) -> None:
        lane = _lane_of(item.task)
        if lane not in self._queues:
            return  # Starting or stopping: the next sweep finds it in the inbox.
        # Older SQLite runs work from the same second in id order, so ids sort by event time.
        workflow_id = f"{item.task.at.timestamp():020.6f}-{item.id}"

        async def enqueue() -> None:
            with SetWorkflowID(workflow_id), SetEnqueueOptions(queue_partition_key=item.thread.key):
                await self._queues[lane].enqueue_async(self._workflow, lane, item.id)

        self._under_way[item.id] = lane, item.thread
        # In an empty context, or DBOS would record it as a step of the workflow that submits it.
        await asyncio.create_task(enqueue(), context=Context())
        self._wake(lane)

    def _ended(self, lane: str, item_id: str) -> None:
        place = self._under_way.pop(item_id, None)
        if lane != THREAD_LANE or place is None or place in self._under_way.values():
            self._wake(lane)

    def _wake(self, lane: str) -> None:
        """A poll costs as much as a task, so under load one serves several."""
        if sum(it == lane for it, _ in self._under_way.values()) < BUSY:
            self._poll(lane)
        elif lane not in self._waking:
            self._waking.add(lane)
            asyncio.get_running_loop().call_later(BUSY_POLL_SECONDS, self._poll, lane)

    def _poll(self, lane: str) -> None:
        self._waking.discard(lane)
        if lane in self._queues:
            DBOS.wake_queue(lane)

    async def _perform_through_outages(self, item_id: str) -> None:
        """The thread's later tasks wait behind it, so an outage neither loses nor reorders any."""
        while True:
            try:
                return await self._perform(item_id)
            except OUTAGES as error:
                log.warning("waiting for an outage to end", reason=str(error).partition("\n")[0])
                await asyncio.sleep(OUTAGE_PAUSE_SECONDS)

    async def _perform(self, item_id: str) -> None:
        item = await self._inbox.get(item_id)
        if item is None:
            return
        kind = type(item.task).__name__
        with TASK_SECONDS.labels(kind).time():
            handled = await self._attempt(item, partial(self._handle, item.task))
        if not handled:
            TASKS_FAILED.labels(kind).inc()
            await self._attempt(item, partial(self._give_up, item.task, item.thread))
        await self._inbox.finish(item.id)
        await self._measure_queue(item.task)

    async def _measure_queue(self, changed_by: Task) -> None:
        if isinstance(changed_by, DiagnosisDue):
            DIAGNOSES.set(await self.diagnoses_under_way())

    async def _attempt(self, item: Item, call: Callable[[], Awaitable[None]]) -> bool:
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
