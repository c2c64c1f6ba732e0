"""Finds the other threads that spoke of something like this."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.history.indexing import COLLECTION, NO_SERVICE, note_id
from core.history.note import Note, Subject
from core.history.store import HistoryStore
from core.history.subjects import MOST_SERVICES
from core.messages import ThreadRef
from core.ports import Chat, Index, Vector

# Cosine. Below this, two sentences about production share their field and no more.
SIMILAR = 0.42
# Many notes may come from one thread, and SQL may overrule some.
_CANDIDATES = 200


@dataclass(frozen=True, slots=True)
class Match:
    note: Note
    outcome: Note | None
    """The last that its thread said about a cause or a remedy."""


async def may_show(chat: Chat, *, origin: str, private: bool, channel: str) -> bool:
    """The origin is asked about again, since it may have become private."""
    return origin == channel or not (private or (await chat.channel(origin)).private)


@dataclass(frozen=True)
class HistorySearch:
    store: HistoryStore
    index: Index
    chat: Chat

    async def like(
        self,
        vectors: Sequence[Vector],
        exact: Sequence[str],
        subject: Subject,
        asked_in: ThreadRef,
        limit: int,
    ) -> list[Match]:
        """The best note of each thread, best first. One that holds an `exact` identifier is best of all."""
        scores = await self._scores(vectors, subject, asked_in)
        for identifier in exact:
            scores |= {note.id: 1.0 for note in await self.store.containing(identifier, _CANDIDATES)}
        matches: dict[ThreadRef, Match] = {}
        for note in sorted(await self.store.get(scores), key=lambda it: (scores[it.id], it.at), reverse=True):
            thread = note.source.thread
            if len(matches) == limit:
                break
            # The index may lag, so SQL has the last word.
            if thread in matches or not note.subject.agrees_with(subject):
                continue
            if await self.may_recall(note, asked_in):
                matches[thread] = Match(note, await self._outcome(note, subject))
        return list(matches.values())

    async def may_recall(self, note: Note, asked_in: ThreadRef) -> bool:
        origin = note.source.thread
        return origin != asked_in and await may_show(
            self.chat, origin=origin.channel, private=note.private, channel=asked_in.channel
        )

    async def _scores(
        self, vectors: Sequence[Vector], subject: Subject, asked_in: ThreadRef
    ) -> dict[str, float]:
        scope = subject.scope(asked_in.channel)
        services = (*subject.services, NO_SERVICE) if subject.services else None
        # The thread's own notes are the nearest of all.
        limit = _CANDIDATES + MOST_SERVICES * len(await self.store.in_thread(asked_in))
        scores: dict[str, float] = {}
        for vector in vectors:
            for id_, score in (await self.index.nearest(COLLECTION, vector, scope, services, limit)).items():
                if score >= scores.get(note_id(id_), SIMILAR):
                    scores[note_id(id_)] = score
        return scores

    async def _outcome(self, note: Note, subject: Subject) -> Note | None:
        decided = [
            it
            for it in await self.store.in_thread(note.source.thread)
            if it.decides
            and it.at > note.at
            and it.private == note.private
            and it.subject.agrees_with(subject)
        ]
        return decided[-1] if decided else None
