"""Brings the index up to date with SQL. Lessons wait for the models, and signatures do not."""

from core.diagnosis.report import Expert
from core.experience.entry import Entry
from core.experience.masking import mask_entry
from core.experience.reflection import lessons_of
from core.experience.signature import as_vector
from core.experience.store import ExperienceStore
from core.ports import Document, Embedder, Index, NameFinder, Vector

SIGNATURES = "signatures"
LESSONS = {expert: f"lessons-{expert.name.lower()}" for expert in Expert}

SIGNATURE_BATCH = 500
LESSON_BATCH = 16
"""Small, since questions wait for the same model."""


async def catch_up(store: ExperienceStore, index: Index, embedder: Embedder, names: NameFinder) -> bool:
    """False if some entries must wait for a model, or another process owns the index."""
    await index_signatures(store, index)
    editions = [await index.edition(collection) or "" for collection in LESSONS.values()]
    if not all(editions):
        return False
    edition = "+".join(editions)
    while waiting := await store.not_indexed("lessons", edition, LESSON_BATCH):
        entries = [masked for it in waiting if (masked := await mask_entry(store, it, names))]
        if not (entries and await _index_lessons(entries, index, embedder)):
            return False
        await store.mark_indexed("lessons", edition, entries)
    return True


async def index_signatures(store: ExperienceStore, index: Index) -> None:
    edition = await index.edition(SIGNATURES)
    while edition and (entries := await store.not_indexed(SIGNATURES, edition, SIGNATURE_BATCH)):
        vectors = {it.id: as_vector(it.signature) for it in entries if it.stands and it.signature}
        await _replace(index, SIGNATURES, entries, vectors)
        await store.mark_indexed(SIGNATURES, edition, entries)


async def _index_lessons(entries: list[Entry], index: Index, embedder: Embedder) -> bool:
    taught = [(entry, lesson) for entry in entries if entry.stands for lesson in lessons_of(entry)]
    vectors = await embedder.embed([str(lesson.sentence) for _, lesson in taught]) if taught else []
    if vectors is None:
        return False
    for expert, collection in LESSONS.items():
        embedded = zip(taught, vectors, strict=True)
        own = {entry.id: vector for (entry, lesson), vector in embedded if lesson.expert is expert}
        await _replace(index, collection, entries, own)
    return True


async def _replace(index: Index, collection: str, entries: list[Entry], vectors: dict[str, Vector]) -> None:
    await index.remove(collection, [entry.id for entry in entries if entry.id not in vectors])
    documents = [
        Document(id=entry.id, vector=vectors[entry.id], service=entry.component, scope=entry.scope)
        for entry in entries
        if entry.id in vectors
    ]
    if documents:
        await index.put(collection, documents)
