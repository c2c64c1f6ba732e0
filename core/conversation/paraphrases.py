"""Finds, by meaning, which request a mention is when no pattern has read it."""

import asyncio
import re
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import ArrayLike, NDArray

from core.conversation.reports.topics import LONGEST, has_cue, read_topic
from core.conversation.turn import Turn
from core.datafiles import read_data, read_pattern
from core.diagnosis.remarks import named_services, without_services
from core.memory.remembered import Remembered
from core.memory.text.entities import OPAQUE, environment_in
from core.memory.text.sentences import clauses
from core.ports import Embedder, Vector
from core.wording import language_of

CLEAR_LEAD = 0.25
"""How far the nearest kind must lead the next, where a perfect match scores 1. Chosen by leave-one-out."""
SMOOTHING = 0.1
"""Keeps any one example from counting for too much. Chosen the same way."""
_FILE = "example_requests.yml"
STATEMENTS = "statements"
CAUSE = "cause"
BATCH = 32
"""Small, because a question's embedding waits behind each batch."""


@dataclass(frozen=True)
class Examples:
    """Kernel ridge regression: each votes by its nearness, and what several kinds share counts for little."""

    kinds: list[str]
    vectors: NDArray[np.float64]
    votes: NDArray[np.float64]

    @classmethod
    def of(cls, labels: list[str], vectors: list[Vector]) -> "Examples":
        kinds = sorted(set(labels))
        nearness = _nearness(vectors, vectors) + SMOOTHING * np.eye(len(labels))
        belongs = np.array([[label == kind for kind in kinds] for label in labels], dtype=float)
        return cls(kinds, np.array(vectors), np.asarray(np.linalg.solve(nearness, belongs), dtype=float))

    def clearly_nearest(self, vector: Vector, *, asks: bool) -> str | None:
        scores = dict(zip(self.kinds, _nearness(vector, self.vectors) @ self.votes, strict=True))
        if asks:
            del scores[STATEMENTS]
        best, second, *_ = sorted(scores, key=lambda kind: -scores[kind])
        return best if scores[best] - scores[second] >= CLEAR_LEAD else None


_embedded: WeakKeyDictionary[Embedder, Examples] = WeakKeyDictionary()


async def examples_for(embedder: Embedder) -> Examples | None:
    """Embedded on first use. None while the model is not available."""
    if embedder not in _embedded:
        labelled = labelled_examples()
        texts, vectors = list(labelled), []
        for start in range(0, len(texts), BATCH):
            if (batch := await embedder.embed(texts[start : start + BATCH])) is None:
                return None
            vectors += batch
        _embedded[embedder] = await asyncio.to_thread(Examples.of, list(labelled.values()), vectors)
    return _embedded[embedder]


def labelled_examples() -> dict[str, str]:
    data = _data()
    lists = {kind: f"{it['en']} | {it['zh']} | {it['examples']}" for kind, it in data["requests"].items()}
    lists |= {**data["beyond"], STATEMENTS: data[STATEMENTS]}
    return {text: kind for kind, texts in lists.items() for text in texts.split(" | ")}


async def wording_for(turn: Turn, besides: str | None) -> str | None:
    """The wording that the patterns know for what a mention asks, if that is clear."""
    context, text = turn.context, turn.message.text
    asks = turn.is_question or is_plain_request(turn.heard)
    if not turn.message.to_bot or _says_more(turn.heard) or (not asks and is_plain_statement(text)):
        return None
    filed = await context.stores.reports.latest(turn.message.thread)
    if environment_in(text) not in (None, (filed and filed.scope.environment) or "prod"):
        return None
    services = sorted(named_services(text, filed.known_services if filed else ()))
    examples = await examples_for(context.embedder)
    vectors = await context.embedder.embed([without_services(text, services)])
    if not (examples and vectors):
        return None
    kind = examples.clearly_nearest(vectors[0], asks=asks)
    if kind == besides or (request := _data()["requests"].get(kind)) is None:
        return None
    wording: str = request[language_of(text)]
    about_them = f"{', '.join(services)}: {wording}"
    return about_them if services and read_topic(about_them, services) else wording


def is_plain_request(heard: Remembered) -> bool:
    """ "Please don't restart it" is a prohibition, and has been noted."""
    return not heard.stances and _pattern("plain_request").search(heard.message.text) is not None


def is_plain_statement(text: str) -> bool:
    return all(_pattern("plain_statement").search(it) for it in clauses(text)[-1:])


def _says_more(heard: Remembered) -> bool:
    """Whether it holds something that other words would lose."""
    text = heard.message.text
    has_identifier = any(it.kind in OPAQUE for it in heard.entities)
    return len(text) > LONGEST or bool(heard.stances) or has_identifier or has_cue("time", text)


def _nearness(these: ArrayLike, those: ArrayLike) -> NDArray[np.float64]:
    # The vectors have unit length, so their products are cosines.
    return np.asarray(np.exp(np.inner(these, those) - 1))


def _data() -> Any:
    return read_data(__package__, _FILE)


def _pattern(name: str) -> re.Pattern[str]:
    return read_pattern(__package__, _FILE, name)
