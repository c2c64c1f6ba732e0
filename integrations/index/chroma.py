"""The Chroma index. No failure of it costs an answer, since SQL can give it all again."""

import asyncio
import os
import shutil
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import httpx
import structlog
from filelock import FileLock, Timeout

from core.ids import derived_id
from core.ports import Document, Scope, Vector

log = structlog.get_logger()

GREETING_SECONDS = 2
ANSWER_SECONDS = 15
"""Long enough for a batch of writes to a busy server."""

# Chroma's metadata has no null.
_UNSTATED = ""
_EVERYWHERE = "*"


class IndexFailed(Exception):
    pass


class ChromaIndex:
    """At a server, or in a folder. Two processes on a folder miss each other's vectors, so one keeps it."""

    def __init__(self, place: Path | str, model: str) -> None:
        self._place = place
        self._model = model
        self._ownership = FileLock(f"{place}.lock", thread_local=False) if isinstance(place, Path) else None
        self._opening = asyncio.Lock()
        self._client: Any = None
        self._collections: dict[str, Any] = {}
        self.problem: str | None = None

    async def edition(self, collection: str) -> str | None:
        async with self._opening:
            if collection not in self._collections:
                with suppress(IndexFailed):
                    await self._call(self._open, collection)
        return str(self._collections[collection].id) if collection in self._collections else None

    async def put(self, collection: str, documents: Sequence[Document]) -> None:
        await self._call(
            self._collections[collection].upsert,
            ids=[document.id for document in documents],
            embeddings=[document.vector for document in documents],
            metadatas=[_metadata(document) for document in documents],
        )

    async def remove(self, collection: str, ids: Collection[str]) -> None:
        if ids:
            await self._call(self._collections[collection].delete, list(ids))

    async def nearest(
        self, collection: str, vector: Vector, scope: Scope, services: Collection[str] | None, limit: int
    ) -> dict[str, float]:
        if (services is not None and not services) or await self.edition(collection) is None:
            return {}
        query = self._collections[collection].query
        where = where_clause(scope, services)
        try:
            found = await self._call(query, [vector], n_results=limit, where=where, include=["distances"])
        except IndexFailed:
            return {}
        return {id_: 1 - far for id_, far in zip(found["ids"][0], found["distances"][0], strict=True)}

    def close(self) -> None:
        self._let_go()
        if self._ownership:
            self._ownership.release(force=True)

    async def _call(self, function: Callable[..., Any], *arguments: Any, **options: Any) -> Any:
        try:
            result = await asyncio.to_thread(function, *arguments, **options)
        except asyncio.CancelledError:
            raise
        except BaseException as error:  # noqa: BLE001
            # Chroma's core is in Rust, and its panics are no Exception.
            self._recover(str(error).partition("\n")[0])
            raise IndexFailed(self.problem) from None
        self.problem = None
        return result

    def _recover(self, problem: str) -> None:
        self._let_go()
        if problem != self.problem:
            log.error("The index failed, and will be rebuilt from the database where needed", reason=problem)
        self.problem = problem
        if isinstance(self._place, Path) and self._ownership and self._ownership.is_locked:
            shutil.rmtree(self._place, ignore_errors=True)
            self._place.mkdir(mode=0o700, exist_ok=True)

    def _let_go(self) -> None:
        client, self._client, self._collections = self._client, None, {}
        if client is not None:
            client.close()

    def _open(self, collection: str) -> None:
        if self._client is None:
            if self._ownership:
                try:
                    self._ownership.acquire(blocking=False)
                except Timeout:
                    return
            # Chroma imports onnxruntime, which reports usage unless told before.
            os.environ["ORT_DISABLE_TELEMETRY"] = "1"
            import chromadb.config

            quiet = chromadb.config.Settings(anonymized_telemetry=False)
            if isinstance(self._place, Path):
                self._client = chromadb.PersistentClient(self._place, quiet)
            else:
                # Its client has no setting for a timeout, and makes requests as soon as it is built.
                httpx.get(f"{self._place.rstrip('/')}/api/v2/heartbeat", timeout=GREETING_SECONDS)
                self._client = chromadb.HttpClient(self._place, settings=quiet)
                self._client._server._session.timeout = ANSWER_SECONDS
        # Vectors from different models cannot be compared.
        self._collections[collection] = self._client.get_or_create_collection(
            f"{collection}-{derived_id(self._model)}",
            embedding_function=None,
            configuration={"hnsw": {"space": "cosine"}},
        )


def where_clause(scope: Scope, services: Collection[str] | None) -> dict[str, Any]:
    allowed = {"audience": [_EVERYWHERE, scope.channel]}
    if services is not None:
        allowed["service"] = list(services)
    for name, asked in (("environment", scope.environment), ("cluster", scope.cluster)):
        if asked is not None:
            allowed[name] = [asked, _UNSTATED]
    clauses: list[dict[str, Any]] = [{name: {"$in": values}} for name, values in allowed.items()]
    return {"$and": clauses} if len(clauses) > 1 else clauses[0]


def _metadata(document: Document) -> dict[str, str]:
    scope = document.scope
    return {
        "service": document.service,
        "audience": scope.channel if scope.private else _EVERYWHERE,
        "environment": scope.environment or _UNSTATED,
        "cluster": scope.cluster or _UNSTATED,
    }
