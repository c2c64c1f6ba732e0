"""Background work: loading the models, and sweeps for what has fallen due."""

from __future__ import annotations

import asyncio
import importlib
import threading
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, timedelta
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

import structlog
from apscheduler.schedulers.asyncio import AsyncIOScheduler
from prometheus_client import Gauge
from sqlalchemy.exc import OperationalError

from bot.app import App, now
from core.conversation import history_keeping
from core.conversation.upkeep import do_what_is_due, set_aside_vanished
from core.conversation.warm_up import compile_patterns
from core.experience.indexing import catch_up
from integrations.storage.replicas import PULSE_SECONDS, Replicas
from integrations.storage.retention import delete_expired, delete_old_history

if TYPE_CHECKING:
    from integrations.work.durable import DurableWork

log = structlog.get_logger()

MODELS_LOADED = Gauge("firstlight_models_loaded", "1 once the embedding and names models have loaded")

INDEXING_EVERY = timedelta(seconds=5)
HISTORY_EVERY = timedelta(seconds=10)
UPKEEP_EVERY = timedelta(seconds=1)
WORK_SWEEP_EVERY = timedelta(seconds=15)
MODEL_RETRY_EVERY = timedelta(minutes=10)
# Not a divisor of a day, so that a job which runs at a fixed hour is seen in the end.
SIGHTING_EVERY = timedelta(hours=7)
RETENTION_EVERY = timedelta(hours=1)


Job: TypeAlias = Callable[[], Awaitable[None]]


@dataclass(frozen=True)
class Serving:
    work: DurableWork
    replicas: Replicas


@asynccontextmanager
async def running_jobs(app: App, serving: Serving | None = None) -> AsyncIterator[None]:
    under_way: dict[str, asyncio.Task[None]] = {}

    async def start(name: str, job: Job) -> None:
        # The tasks are ours, since the scheduler would log each overlap, and each one cancelled at exit.
        if name not in under_way or under_way[name].done():
            under_way[name] = asyncio.create_task(_logged(name, job))

    def led(job: Job) -> Job:
        async def if_leading() -> None:
            # A terminal beside a shared database leaves its upkeep to the replicas.
            if serving.replicas.leading if serving else app.library.database.embedded:
                await job()

        return if_leading

    jobs: list[tuple[str, Job, timedelta]] = [
        ("models", partial(_load_models, app), MODEL_RETRY_EVERY),
        ("indexing", led(partial(_index, app)), INDEXING_EVERY),
        ("history", led(partial(history_keeping.keep, app.context)), HISTORY_EVERY),
    ]
    if serving:
        jobs += [
            ("pulse", serving.work.take_over, timedelta(seconds=PULSE_SECONDS)),
            ("work", led(serving.work.sweep), WORK_SWEEP_EVERY),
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


async def _load_models(app: App) -> None:
    if not app.tokenizer.loaded:
        # A daemon, so that a stalled download cannot hold up the exit.
        threading.Thread(target=_load_tokenizer, args=(app,), daemon=True).start()
    # The first diagnosis should not wait for imports, nor share the cores with torch's.
    await asyncio.gather(app.context.workers.run(_warm_up), asyncio.to_thread(compile_patterns))
    await app.library.load_models()
    MODELS_LOADED.set(app.library.embedder.loaded and app.library.names.loaded)


def _warm_up() -> None:
    for module in ("core.evidence.gather", "matplotlib.figure"):
        importlib.import_module(module)


def _load_tokenizer(app: App) -> None:
    try:
        app.tokenizer.load()
    except OSError as error:
        log.warning("the tokenizer is not available, so tokens are estimated", reason=str(error))


async def _index(app: App) -> None:
    library = app.library
    # Chroma is slow to import, and an empty store has no use for it.
    if await library.stores.experience.components():
        await catch_up(library.stores.experience, library.index, library.embedder, library.names)


async def _delete_expired(app: App) -> None:
    settings, database, moment = app.library.settings, app.library.database, app.context.clock()
    await delete_old_history(database, moment, timedelta(days=settings.keep_history_days))
    await delete_expired(database, moment, timedelta(days=settings.keep_threads_days))
