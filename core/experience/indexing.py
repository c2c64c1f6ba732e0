"""Brings the index up to date with SQL."""

from core.experience.signature import describe
from core.experience.store import ExperienceStore
from core.ports import Document, Embedder, Index

BATCH = 64


async def catch_up(store: ExperienceStore, index: Index, embedder: Embedder) -> None:
    edition = await index.edition("experience")
    while edition and (entries := await store.not_indexed(edition, BATCH)):
        vectors = await embedder.embed([describe(entry.findings) or str(entry.cause) for entry in entries])
        if vectors is None:
            return
        await index.put(
            "experience",
            [
                Document(id=entry.id, vector=vector, service=entry.component, scope=entry.scope)
                for entry, vector in zip(entries, vectors, strict=True)
            ],
        )
        await store.mark_indexed(entries, edition)
