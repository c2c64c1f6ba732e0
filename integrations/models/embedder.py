"""The sentence-transformers model, in a process of its own: torch takes seconds to import."""

import asyncio
from collections.abc import Sequence
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from typing import Any

import structlog

from core.ports import Vector
from integrations.models.runtime import prepare_process
from integrations.work.processes import NICENESS_OF_MODELS, ProcessWorkers

log = structlog.get_logger()


class SentenceEmbedder:
    """Embeds nothing until `load` has succeeded, unless it is `patient`: then the first use loads it."""

    def __init__(self, model: str) -> None:
        self.model = model
        self.patient = False
        self.loaded = False
        self.problem: str | None = None
        self.worker = ProcessWorkers(1, NICENESS_OF_MODELS)
        self._loading = asyncio.Lock()

    async def load(self) -> bool:
        async with self._loading:
            if not self.loaded:
                self.loaded = await self._run(["ready"]) is not None
        return self.loaded

    async def embed(self, texts: Sequence[str]) -> list[Vector] | None:
        if self.patient and not self.problem:
            await self.load()
        return await self._run(texts) if self.loaded else None

    def close(self) -> None:
        self.worker.close()

    async def _run(self, texts: Sequence[str]) -> list[Vector] | None:
        try:
            return await self.worker.run(_embed, self.model, list(texts))
        except (OSError, BrokenProcessPool) as error:
            self.loaded, self.problem = False, str(error).partition("\n")[0]
            log.warning("the embedding model is not available", model=self.model, reason=self.problem)
            return None


def _embed(model: str, texts: list[str]) -> list[Vector]:
    vectors: list[Vector] = (
        _load(model).encode(texts, normalize_embeddings=True, show_progress_bar=False).tolist()
    )
    return vectors


@cache
def _load(model: str) -> Any:
    prepare_process()
    from sentence_transformers import SentenceTransformer

    try:
        return SentenceTransformer(model, device="cpu")
    except Exception as error:  # noqa: BLE001
        # Four libraries each raise their own errors here, and not all of them pickle.
        raise OSError(str(error)) from None
