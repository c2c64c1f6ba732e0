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
        # Vectors from different models cannot be compared.
        self._name = f"experience-{derived_id(model)}"
        self._ownership = FileLock(f"{folder}.lock", thread_local=False)
        self._opening = asyncio.Lock()
        self._client: Any = None
        self._collection: Any = None

    async def edition(self) -> str | None:
        async with self._opening:
            if self._collection is None:
                await asyncio.to_thread(self._open)
        return self._collection and str(self._collection.id)

    async def put(self, documents: Sequence[Document]) -> None:
        await asyncio.to_thread(
            self._collection.upsert,
            ids=[document.id for document in documents],
            embeddings=[document.vector for document in documents],
            metadatas=[_metadata(document) for document in documents],
        )

    async def nearest(self, vector: Vector, scope: Scope, services: Collection[str], limit: int) -> list[str]:
        if self._collection is None or not services:
            return []
        allowed = {"service": list(services), "audience": [_EVERYWHERE, scope.channel]}
        for name, asked in (("environment", scope.environment), ("cluster", scope.cluster)):
            if asked is not None:
                allowed[name] = [asked, _UNSTATED]
        where = {"$and": [{name: {"$in": values}} for name, values in allowed.items()]}
        found = await asyncio.to_thread(
            self._collection.query, [vector], n_results=limit, where=where, include=[]
        )
        return list(found["ids"][0])

    def close(self) -> None:
        if self._client is not None:
            self._client.close()
        self._ownership.release(force=True)

    def _open(self) -> None:
        try:
            self._ownership.acquire(blocking=False)
        except Timeout:
            return
        # Chroma imports onnxruntime, which reports usage unless told before.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import chromadb.config

        self._client = chromadb.PersistentClient(
            self._folder, chromadb.config.Settings(anonymized_telemetry=False)
        )
        self._collection = self._client.get_or_create_collection(
            self._name, embedding_function=None, configuration={"hnsw": {"space": "cosine"}}
        )


def _metadata(document: Document) -> dict[str, str]:
    scope = document.scope
    return {
        "service": document.service,
        "audience": scope.channel if scope.private else _EVERYWHERE,
        "environment": scope.environment or _UNSTATED,
        "cluster": scope.cluster or _UNSTATED,
    }
