"""The schedule of background work."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import UTC, timedelta
from functools import partial
from typing import TypeAlias

import structlog
from apscheduler.schedulers.asyncio import AsyncIOScheduler
from prometheus_client import Gauge
from sqlalchemy.exc import OperationalError

from bot.app import App, now
from bot.warming import warm_up
from core.conversation.history import keeping as history_keeping
from core.conversation.upkeep import do_what_is_due, set_aside_vanished
from core.experience.indexing import catch_up
from integrations.storage.replicas import PULSE_SECONDS
from integrations.storage.retention import delete_expired, delete_old_history

log = structlog.get_logger()

DIAGNOSES = Gauge("firstlight_diagnoses_under_way", "Diagnoses running or waiting")

INDEXING_EVERY = timedelta(seconds=5)
HISTORY_EVERY = timedelta(seconds=10)
UPKEEP_EVERY = timedelta(seconds=1)
WORK_SWEEP_EVERY = timedelta(seconds=15)
DROPPED_WORK_EVERY = timedelta(seconds=5)
MODEL_RETRY_EVERY = timedelta(minutes=10)
# Not a divisor of a day, so that a job which runs at a fixed hour is seen in the end.
SIGHTING_EVERY = timedelta(hours=7)
RETENTION_EVERY = timedelta(hours=1)


Job: TypeAlias = Callable[[], Awaitable[None]]


@asynccontextmanager
async def running_jobs(app: App) -> AsyncIterator[None]:
    under_way: dict[str, asyncio.Task[None]] = {}

    async def start(name: str, job: Job) -> None:
        # The tasks are ours, since the scheduler would log each overlap, and each one cancelled at exit.
        if name not in under_way or under_way[name].done():
            under_way[name] = asyncio.create_task(_logged(name, job))

    def led(job: Job) -> Job:
        async def if_leading() -> None:
            # A terminal beside a shared database leaves its upkeep to the replicas.
            if app.durable.replicas.leading if app.durable else app.library.database.embedded:
                await job()

        return if_leading

    jobs: list[tuple[str, Job, timedelta]] = [
        ("models", partial(warm_up, app), MODEL_RETRY_EVERY),
        ("indexing", led(partial(_index, app)), INDEXING_EVERY),
        ("history", led(partial(history_keeping.keep, app.context)), HISTORY_EVERY),
    ]
    if durable := app.durable:
        jobs += [
            ("pulse", durable.take_over, timedelta(seconds=PULSE_SECONDS)),
            ("work", led(durable.sweep), WORK_SWEEP_EVERY),
            ("dropped work", durable.finish_dropped, DROPPED_WORK_EVERY),
            ("gauges", partial(_set_gauges, app), UPKEEP_EVERY),
            # Any replica may queue what is due: the inbox takes each task once.
            ("upkeep", partial(do_what_is_due, app.context), UPKEEP_EVERY),
            ("sighting", led(partial(set_aside_vanished, app.context)), SIGHTING_EVERY),
        ]
    jobs.append(("retention", led(partial(_delete_expired, app)), RETENTION_EVERY))
    scheduler = AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None, "coalesce": True})
    for name, job, every in jobs:
        scheduler.add_job(start, "interval", (name, job), seconds=every.total_seconds(), next_run_time=now())
    scheduler.start()
    try:
        yield
    finally:
        scheduler.shutdown(wait=False)
        for task in under_way.values():
            task.cancel()
        await asyncio.gather(*under_way.values(), return_exceptions=True)


async def _logged(name: str, job: Job) -> None:
    try:
        await job()
    except OperationalError as error:
        log.warning(
            "a background job could not reach the database",
            job=name,
            reason=str(error.orig).partition("\n")[0],
        )
    except Exception:
        log.exception("a background job failed", job=name)


async def _set_gauges(app: App) -> None:
    DIAGNOSES.set(await app.context.work.diagnoses_under_way())


async def _index(app: App) -> None:
    library = app.library
    # Chroma is slow to import, and an empty store has no use for it.
    if await library.stores.experience.components():
        await catch_up(library.stores.experience, library.index, library.embedder, library.names)


async def _delete_expired(app: App) -> None:
    settings, database, moment = app.library.settings, app.library.database, app.context.clock()
    await delete_old_history(database, moment, timedelta(days=settings.keep_history_days))
    await delete_expired(database, moment, timedelta(days=settings.keep_threads_days))
