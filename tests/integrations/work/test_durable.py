import asyncio
import multiprocessing
import os
import signal
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy
from dbos import _queue
from dbos._sys_db import SystemDatabase

from bot.app import now
from core.conversation.tasks import ChartDue, ReportReady
from core.messages import ThreadRef
from integrations.storage.database import open_database, sqlite_url
from integrations.storage.inbox import Inbox
from integrations.storage.replicas import Replicas
from integrations.work import durable, performer
from tests.fakes.slack import eventually

THREAD = ThreadRef("C1", "1")
START = datetime(2026, 3, 3, tzinfo=UTC)


def task(number, kind=ReportReady):
    return kind(id=str(number), at=START + timedelta(seconds=number), report_id="r")


@asynccontextmanager
async def working(folder, handle, give_up=None):
    """Ends when the inbox is empty."""
    async with open_database(folder / "store.sqlite") as database:
        inbox = Inbox(database, now)
        work = durable.DurableWork(performer.Performer(inbox, handle, give_up), Replicas(database))
        async with work.running(sqlite_url(folder / "work.sqlite"), slow_tasks_at_once=1):
            yield work
            async with asyncio.timeout(60):
                while await inbox.pending():
                    await asyncio.sleep(0.02)


async def test_tasks_keep_their_order_run_once_and_do_not_wait_for_slow_ones(tmp_path):
    done, others_done = [], asyncio.Event()

    async def handle(task):
        if isinstance(task, ChartDue):
            await others_done.wait()
        done.append(int(task.id))
        if len(done) == 10:
            others_done.set()

    async with working(tmp_path, handle) as work:
        await work.submit(task(0, ChartDue), THREAD)
        for number in [*range(1, 11), *range(1, 11)]:
            await work.submit(task(number), THREAD)

    assert done == [*range(1, 11), 0]


async def test_a_task_waits_out_a_database_that_has_no_connection_to_spare(tmp_path, monkeypatch):
    monkeypatch.setattr(performer, "RETRY_DELAYS_SECONDS", ())
    monkeypatch.setattr(performer, "OUTAGE_PAUSE_SECONDS", 0)
    tries = []

    async def handle(task):
        tries.append(task.id)
        if len(tries) < 3:
            raise sqlalchemy.exc.TimeoutError

    async with working(tmp_path, handle) as work:
        await work.submit(task(1), THREAD)

    assert tries == ["1"] * 3


async def test_a_task_that_keeps_failing_is_given_up_and_the_thread_goes_on(tmp_path, monkeypatch):
    monkeypatch.setattr(performer, "RETRY_DELAYS_SECONDS", (0.0,))
    happened = []

    async def handle(task):
        happened.append(task.id)
        if task.id == "1":
            raise RuntimeError

    async def give_up(task, thread):
        happened.append(f"gave up {task.id}")

    async with working(tmp_path, handle, give_up) as work:
        await work.submit(task(1), THREAD)
        await work.submit(task(2), THREAD)

    assert happened == ["1", "1", "gave up 1", "2"]


def be_killed_mid_task(folder):
    async def main():
        submitted = asyncio.Event()

        async def handle(task):
            await submitted.wait()
            os.kill(os.getpid(), signal.SIGKILL)

        async with working(folder, handle) as work:
            for number in (1, 2):
                await work.submit(task(number), THREAD)
            submitted.set()

    asyncio.run(main())


async def test_work_resumes_after_a_kill(tmp_path):
    victim = multiprocessing.get_context("spawn").Process(target=be_killed_mid_task, args=(tmp_path,))
    victim.start()
    victim.join(120)
    assert victim.exitcode == -signal.SIGKILL
    done = []

    async def handle(task):
        done.append(task.id)

    async with working(tmp_path, handle):
        pass

    assert done == ["1", "2"]


async def test_a_redelivery_of_what_was_stored_but_never_queued_keeps_its_place(tmp_path):
    done = []

    async def handle(task):
        done.append(task.id)

    async with working(tmp_path, handle) as work, open_database(tmp_path / "store.sqlite") as database:
        await Inbox(database, now).put(task(1), THREAD)
        for number in (1, 2):
            await work.submit(task(number), THREAD)

    assert done == ["1", "2"]


@pytest.mark.parametrize(
    ("owner", "step"), [(_queue, "execute_dequeued_workflow"), (SystemDatabase, "update_workflow_outcome")]
)
async def test_a_task_that_the_queue_fails_to_start_or_end_runs_once_and_in_its_turn(
    tmp_path, monkeypatch, owner, step
):
    working_step, done, refused = getattr(owner, step), [], []

    def full_disk_once(*arguments, **options):
        if not refused:
            refused.append(True)
            raise OSError("disk I/O error")
        return working_step(*arguments, **options)

    async def handle(task):
        done.append(task.id)

    monkeypatch.setattr(owner, step, full_disk_once)
    async with working(tmp_path, handle) as work:
        for number in (1, 2):
            await work.submit(task(number), THREAD)
        await eventually(lambda: refused)
        for _ in range(2):
            await work.finish_dropped()

    assert done == ["1", "2"]


async def test_a_slow_task_is_not_mistaken_for_a_dropped_one(tmp_path):
    begun, may_end = [], asyncio.Event()

    async def handle(task):
        begun.append(task.id)
        if len(begun) == 1:
            await may_end.wait()

    async with working(tmp_path, handle) as work:
        await work.submit(task(1), THREAD)
        await eventually(lambda: begun)
        for _ in range(3):
            await work.finish_dropped()
        may_end.set()

    assert begun == ["1"]
