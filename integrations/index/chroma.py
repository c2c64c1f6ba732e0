"""The embedded Chroma index."""

import asyncio
import os
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from core.ids import derived_id
from core.ports import Document, Scope, Vector

# Chroma's metadata has no null.
_UNSTATED = ""
_EVERYWHERE = "*"


class ChromaIndex:
    """Two processes on one folder miss each other's vectors, so the first to open it keeps it."""

    def __init__(self, folder: Path, model: str) -> None:
        self._folder = folder
        self._model = model
        self._ownership = FileLock(f"{folder}.lock", thread_local=False)
        self._opening = asyncio.Lock()
        self._client: Any = None
        self._collections: dict[str, Any] = {}

    async def edition(self, collection: str) -> str | None:
        async with self._opening:
            if collection not in self._collections:
                await asyncio.to_thread(self._open, collection)
        return str(self._collections[collection].id) if collection in self._collections else None

    async def put(self, collection: str, documents: Sequence[Document]) -> None:
        await asyncio.to_thread(
            self._collections[collection].upsert,
            ids=[document.id for document in documents],
            embeddings=[document.vector for document in documents],
            metadatas=[_metadata(document) for document in documents],
        )

    async def remove(self, collection: str, ids: Collection[str]) -> None:
        if ids:
            await asyncio.to_thread(self._collections[collection].delete, list(ids))

    async def nearest(
        self, collection: str, vector: Vector, scope: Scope, services: Collection[str] | None, limit: int
    ) -> dict[str, float]:
        if (services is not None and not services) or await self.edition(collection) is None:
            return {}
        query = self._collections[collection].query
        found = await asyncio.to_thread(
            query, [vector], n_results=limit, where=where_clause(scope, services), include=["distances"]
        )
        return {id_: 1 - far for id_, far in zip(found["ids"][0], found["distances"][0], strict=True)}

    def close(self) -> None:
        if self._client is not None:
            self._client.close()
        self._ownership.release(force=True)

    def _open(self, collection: str) -> None:
        if self._client is None:
            try:
                self._ownership.acquire(blocking=False)
            except Timeout:
                return
            # Chroma imports onnxruntime, which reports usage unless told before.
            os.environ["ORT_DISABLE_TELEMETRY"] = "1"
            import chromadb.config

            quiet = chromadb.config.Settings(anonymized_telemetry=False)
            self._client = chromadb.PersistentClient(self._folder, quiet)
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
