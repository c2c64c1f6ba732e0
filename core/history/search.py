"""Finds the other threads that spoke of something like this."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.history.indexing import COLLECTION, NO_SERVICE, note_id
from core.history.note import Note, Subject
from core.history.store import HistoryStore
from core.history.subjects import MOST_SERVICES
from core.memory.text.words import VOCABULARY
from core.messages import ThreadRef
from core.ports import Chat, Index, Vector

# Cosine. Below this, two sentences about production share their field and no more.
SIMILAR = 0.42
# Enough when both name the same symptom: a long message dilutes its own.
_SIMILAR_WITH_A_SYMPTOM = 0.25
# Many notes may come from one thread, and SQL may overrule some.
_CANDIDATES = 200


@dataclass(frozen=True, slots=True, kw_only=True)
class Query:
    vectors: Sequence[Vector]
    symptoms: frozenset[str]
    identifiers: Sequence[str]
    """A note that holds one of these is the best of matches."""
    subject: Subject
    asked_in: ThreadRef

    def fits(self, note: Note, score: float) -> bool:
        alike = score >= SIMILAR or not self.symptoms.isdisjoint(VOCABULARY.names_in("symptoms", note.text))
        # The index may lag, so SQL has the last word on the subject.
        return alike and note.subject.agrees_with(self.subject)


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

    async def like(self, query: Query, limit: int) -> list[Match]:
        """The best note of each thread, best first."""
        scores = await self._scores(query)
        matches: dict[ThreadRef, Match] = {}
        for note in sorted(await self.store.get(scores), key=lambda it: (scores[it.id], it.at), reverse=True):
            if len(matches) == limit:
                break
            is_new = note.source.thread not in matches
            if is_new and query.fits(note, scores[note.id]) and await self.may_recall(note, query.asked_in):
                matches[note.source.thread] = Match(note, await self._outcome(note, query.subject))
        return list(matches.values())

    async def may_recall(self, note: Note, asked_in: ThreadRef) -> bool:
        origin = note.source.thread
        return origin != asked_in and await may_show(
            self.chat, origin=origin.channel, private=note.private, channel=asked_in.channel
        )

    async def _scores(self, query: Query) -> dict[str, float]:
        scope = query.subject.scope(query.asked_in.channel)
        services = (*query.subject.services, NO_SERVICE) if query.subject.services else None
        # The thread's own notes are the nearest of all.
        limit = _CANDIDATES + MOST_SERVICES * len(await self.store.in_thread(query.asked_in))
        scores: dict[str, float] = {}
        for vector in query.vectors:
            for id_, score in (await self.index.nearest(COLLECTION, vector, scope, services, limit)).items():
                if score >= scores.get(note_id(id_), _SIMILAR_WITH_A_SYMPTOM):
                    scores[note_id(id_)] = score
        for identifier in query.identifiers:
            scores |= {note.id: 1.0 for note in await self.store.containing(identifier, _CANDIDATES)}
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
