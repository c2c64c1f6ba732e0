"""The confirmed incidents that fit a question about the past."""

from collections.abc import Sequence

import numpy as np

from core.conversation.turn import Turn
from core.experience.entry import Entry
from core.experience.recall import NEWEST_COMPARED, SIMILARITY_GATE
from core.experience.reflection import MOST_SYMPTOMS
from core.experience.signature import similarity
from core.history.note import Subject
from core.history.search import SIMILAR, may_show
from core.history.subjects import trouble_in
from core.messages import MessageRef
from core.ports import Embedder, Vector

# Bounds the time that one question may spend in the model.
_MOST_EMBEDDED = 20


async def confirmed_like(turn: Turn, subject: Subject, vectors: Sequence[Vector], limit: int) -> list[Entry]:
    """By signature where this thread has a report, and then by meaning."""
    filed = await turn.context.stores.reports.latest(turn.message.thread)
    services = {*subject.services, *(filed.report.candidates[:1] if filed else ())}
    entries = await _visible(turn, subject, services)
    alike = [it for it in entries if filed and similarity(filed.signature, it.signature) >= SIMILARITY_GATE]
    others = [it for it in entries if it not in alike][:_MOST_EMBEDDED]
    return (alike + await _by_meaning(others, vectors, turn.context.embedder))[:limit]


async def _visible(turn: Turn, subject: Subject, services: set[str]) -> list[Entry]:
    context, here = turn.context, turn.message.thread
    store, scope = context.stores.experience, subject.scope(here.channel)
    entries = await store.recallable(scope, services, NEWEST_COMPARED)
    # One that a newer cause has replaced no longer steers a diagnosis, but it did happen.
    others = (await store.signatures(scope, services, NEWEST_COMPARED)).keys() - {it.id for it in entries}
    replaced = [it for it in await store.get(others) if it.superseded_by]
    entries += sorted(replaced, key=lambda it: it.age_order, reverse=True)
    return [
        it
        for it in entries
        if not (it.source and MessageRef.from_address(it.source).thread == here)
        if await may_show(
            context.chat, origin=it.scope.channel, private=it.scope.private, channel=here.channel
        )
    ]


async def _by_meaning(entries: list[Entry], asked: Sequence[Vector], embedder: Embedder) -> list[Entry]:
    if not (entries and asked):
        return []
    texts = [trouble_in(text) for it in entries for text in (str(it.cause), _symptoms(it) or str(it.cause))]
    vectors = await embedder.embed(texts)
    if vectors is None:
        return []
    # The vectors have unit length, so their products are cosines.
    nearest = np.inner(vectors, asked).reshape(len(entries), -1).max(axis=1)
    return [entry for entry, cosine in zip(entries, nearest, strict=True) if cosine >= SIMILAR]


def _symptoms(entry: Entry) -> str:
    return ". ".join(str(it.sentence) for it in entry.findings[:MOST_SYMPTOMS])
