"""The one place where adapters meet the core."""

from __future__ import annotations

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from typing import TYPE_CHECKING

from cachetools import LRUCache

from bot.chart import draw_chart
from bot.llm_settings import counsel_of
from bot.settings import Settings
from bot.sources import channel_places, telemetry_source
from core.conversation import intake, router
from core.conversation.context import Context, Policy
from core.conversation.events import ButtonPressed, Event
from core.conversation.history import keeping as history_keeping
from core.conversation.replies import Form
from core.conversation.reports.investigation import Investigator
from core.conversation.votes import forms
from core.counsel.counsel import Counsel
from core.experience.recall import Recall
from core.ports import Chat, Clock, TelemetrySource, Work, Workers
from core.stores import Stores
from integrations.index.chroma import ChromaIndex
from integrations.models.embedder import SentenceEmbedder
from integrations.models.names import ModelNameFinder
from integrations.models.tokenizer import Tokenizer
from integrations.storage.data_folder import DataFolder
from integrations.storage.database import Database, open_database, plain_failures, postgres_url, sqlite_url
from integrations.storage.inbox import Inbox
from integrations.storage.postings import Postings
from integrations.storage.replicas import Replicas
from integrations.storage.stores import sql_stores
from integrations.telemetry.supplemented import SupplementedSource
from integrations.work.inline import InlineWork, InlineWorkers
from integrations.work.processes import ProcessWorkers

if TYPE_CHECKING:
    from integrations.work.durable import DurableWork

DOSSIERS_KEPT = 20
"""Of reports that wait for the model. For any more, the telemetry is read again."""


def now() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True, kw_only=True)
class Library:
    """What is kept in the data folder. Opening it loads no model."""

    settings: Settings
    database: Database
    stores: Stores
    index: ChromaIndex
    embedder: SentenceEmbedder
    names: ModelNameFinder

    async def load_models(self) -> None:
        # History needs both, so the second is not worth its memory without the first.
        if await self.embedder.load():
            await self.names.load()

    @cached_property
    def counsel(self) -> Counsel | None:
        return counsel_of(self.settings)

    @property
    def recall(self) -> Recall:
        return Recall(self.stores.experience, self.index, self.embedder)

    def investigator(
        self, source: TelemetrySource, workers: Workers | None = None, chat: Chat | None = None
    ) -> Investigator:
        return Investigator(
            source=source,
            thresholds=self.settings.thresholds,
            workers=workers or InlineWorkers(),
            recall=replace(self.recall, chat=chat),
            dossiers=LRUCache(DOSSIERS_KEPT) if self.counsel else None,
        )


@dataclass(frozen=True)
class App:
    context: Context
    library: Library
    tokenizer: Tokenizer
    durable: DurableWork | None
    """Only when serving."""

    async def accept(self, event: Event) -> None:
        await intake.accept(self.context, event)

    async def form_for(self, pressed: ButtonPressed) -> Form | None:
        return await forms.form_for(self.context, pressed)

    async def readiness(self) -> dict[str, bool]:
        """Models are left out: the bot answers without them."""
        return {"database": await self.library.database.answers()}


@asynccontextmanager
async def open_library(settings: Settings, clock: Clock = now) -> AsyncIterator[Library]:
    folder, url = DataFolder(settings.data_dir), settings.database_url
    folder.create()
    place = postgres_url(url.get_secret_value()) if url else folder.database
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(place))
        index = ChromaIndex(settings.chroma_url or folder.index, settings.embedding_model)
        stack.callback(index.close)
        embedder = SentenceEmbedder(settings.embedding_model)
        stack.callback(embedder.close)
        stack.enter_context(plain_failures(database.url))
        yield Library(
            settings=settings,
            database=database,
            stores=sql_stores(database, clock),
            index=index,
            embedder=embedder,
            names=ModelNameFinder(settings.names_model, embedder.worker),
        )


@asynccontextmanager
async def open_app(
    settings: Settings,
    make_chat: Callable[[Postings], Chat],
    *,
    serving: bool = False,
    charts: bool = True,
    clock: Clock = now,
) -> AsyncIterator[App]:
    """When `serving`, work is durable and runs in the background. Otherwise `accept` does it at once."""
    source = telemetry_source(settings)
    async with AsyncExitStack() as stack:
        library = await stack.enter_async_context(open_library(settings, clock))
        workers: Workers = InlineWorkers()
        work: Work = InlineWork(lambda task: router.handle(context, task))
        database, folder, durable = library.database, DataFolder(settings.data_dir), None
        if serving:
            # DBOS takes most of a second to import, which no other command should pay.
            from integrations.work.durable import DurableWork
            from integrations.work.performer import Performer

            if database.embedded:
                stack.callback(folder.claim().release)
            workers = stack.enter_context(closing(ProcessWorkers(settings.workers)))
            performer = Performer(
                Inbox(database, clock),
                handle=lambda task: router.handle(context, task),
                give_up=lambda task, thread: router.apologise(context, task, thread),
            )
            work = durable = DurableWork(performer, Replicas(database))
        tokenizer = Tokenizer(settings.tokenizer_model)
        chat = make_chat(Postings(database, clock))
        context: Context = Context(
            chat=chat,
            stores=library.stores,
            work=work,
            workers=workers,
            investigator=library.investigator(source, workers, chat),
            supplement=SupplementedSource,
            source_in=source.within,
            embedder=library.embedder,
            index=library.index,
            names=library.names,
            count_tokens=tokenizer.count,
            clock=clock,
            policy=_policy(settings),
            memory_limits=settings.memory,
            draw_chart=draw_chart if charts else None,
            counsel=library.counsel,
            update_history=None if serving else lambda: _load_and_update_history(app),
        )
        app: App = App(context, library, tokenizer, durable)
        if durable:
            queues = sqlite_url(folder.queues) if database.embedded else database.url
            await stack.enter_async_context(durable.running(queues, slow_tasks_at_once=settings.workers))
        yield app


async def _load_and_update_history(app: App) -> None:
    await app.library.load_models()
    await history_keeping.keep(app.context)


def _policy(settings: Settings) -> Policy:
    return Policy(
        worked_emoji=settings.worked_emoji,
        failed_emoji=settings.failed_emoji,
        responders=settings.responders,
        places=channel_places(settings),
        diagnoses_at_once=settings.workers,
        schedule=settings.schedule,
        shared_channels=settings.shared_channels,
    )
