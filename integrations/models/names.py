"""A token classifier that finds people's names. It shares the embedder's process, and so its torch."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from typing import Any

import structlog

from core.ports import Span, Workers
from core.wording import language_of
from integrations.models.runtime import prepare_process

log = structlog.get_logger()

_POLL_SECONDS = 0.1
# Tokens shared by the pieces of a text that is too long for the model, so that no name is cut in two.
_OVERLAP = 16
_PERSON = ("PER", "PERSON")
_CHINESE_PERSON = ("nr", "nrfg")


class ModelNameFinder:
    """Finds nothing until `load` has succeeded."""

    def __init__(self, model: str, worker: Workers) -> None:
        self.model = model
        self.loaded = False
        self.problem: str | None = None
        self._worker = worker

    async def load(self) -> bool:
        try:
            while not self.loaded:
                self.loaded = await self._worker.run(_is_loaded, self.model)
                await asyncio.sleep(0 if self.loaded else _POLL_SECONDS)
        except (OSError, BrokenProcessPool) as error:
            self._lost(error)
        return self.loaded

    async def find(self, text: str) -> list[Span] | None:
        try:
            return await self._worker.run(_find, self.model, text) if self.loaded else None
        except (OSError, BrokenProcessPool) as error:
            self._lost(error)
            return None

    def _lost(self, error: Exception) -> None:
        self.loaded, self.problem = False, str(error).partition("\n")[0]
        log.warning("the model for names is not available", model=self.model, reason=self.problem)


def _find(model: str, text: str) -> list[Span]:
    found = _loading(model).result()(text)
    spans = [(int(it["start"]), int(it["end"])) for it in found if it["entity_group"] in _PERSON]
    return spans + list(_tagged_in_chinese(text)) if language_of(text) == "zh" else spans


def _tagged_in_chinese(text: str) -> Iterator[Span]:
    """The default model reads no Chinese, and jieba's tagger does."""
    import rjieba

    end = 0
    for word, tag in rjieba.tag(text):
        start = text.index(word, end)
        end = start + len(word)
        if tag in _CHINESE_PERSON and len(word) > 1:
            yield start, end


def _is_loaded(model: str) -> bool:
    loading = _loading(model)
    if loading.done() and (error := loading.exception()):
        _loading.cache_clear()
        # Several libraries each raise their own errors here, and not all of them pickle.
        raise OSError(str(error))
    return loading.done()


@cache
def _loading(model: str) -> Future[Any]:
    """In a thread, so that embeddings do not wait for a download."""
    prepare_process()
    from transformers import pipeline

    def load() -> Any:
        classifier: Any = pipeline(
            "token-classification", model, device="cpu", aggregation_strategy="simple", stride=_OVERLAP
        )
        # Any other model would load, find nobody, and let every name through.
        if not any(label.endswith(_PERSON) for label in classifier.model.config.label2id):
            raise ValueError(f"{model} has no label for people")
        return classifier

    return ThreadPoolExecutor(1).submit(load)
