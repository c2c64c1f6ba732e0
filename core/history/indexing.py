"""Brings the index up to date with SQL."""

from core.history.note import Note
from core.history.store import HistoryStore
from core.history.subjects import MOST_SERVICES, trouble_in
from core.ports import Document, Embedder, Index, Vector

COLLECTION = "history"
NO_SERVICE = ""
# Small, because a question's embedding waits behind each batch.
BATCH = 8


async def catch_up(store: HistoryStore, index: Index, embedder: Embedder) -> None:
    # Opening the index costs a second and some memory, which an empty history should not.
    if await store.is_empty():
        return
    edition = await index.edition(COLLECTION)
    while edition and (behind := await store.not_indexed(edition, BATCH)):
        await index.remove(COLLECTION, [id_ for it in behind for id_ in _document_ids(it.id)])
        if notes := [it.note for it in behind if it.note]:
            vectors = await embedder.embed([trouble_in(note.text) for note in notes])
            if vectors is None:
                return
            pairs = zip(notes, vectors, strict=True)
            await index.put(COLLECTION, [it for pair in pairs for it in _documents(*pair)])
        await store.mark_indexed(behind, edition)


def note_id(document_id: str) -> str:
    return document_id.rpartition("#")[0]


def _document_ids(note: str) -> list[str]:
    return [f"{note}#{number}" for number in range(MOST_SERVICES)]


def _documents(note: Note, vector: Vector) -> list[Document]:
    """One for each service, since a document has only one."""
    scope = note.subject.scope(note.source.thread.channel, private=note.private)
    return [
        Document(id=id_, vector=vector, service=service, scope=scope)
        for id_, service in zip(_document_ids(note.id), note.subject.services or [NO_SERVICE], strict=False)
    ]
