"""Finds the confirmed incident, if any, whose symptoms match today's."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime
from math import log2

from core.diagnosis.remarks import named_services
from core.diagnosis.report import Report, Verdict
from core.experience.entry import Entry, Origin, say
from core.experience.indexing import LESSONS, SIGNATURES
from core.experience.precedent import Precedent
from core.experience.signature import Signature, as_vector, only_in, shared, similarity
from core.experience.situation import Situation, quoted_in
from core.experience.store import ExperienceStore
from core.history.search import may_show
from core.ports import Chat, Embedder, Index, Scope
from core.wording import Phrase

SIMILARITY_GATE = 0.7
"""Below this, two incidents share less than half of their symptoms' energy."""
ALL_BUT_THE_SAME = 0.97
"""Different faults of one service often reach 0.9, so only what is closer than that can conflict."""
WEIGHT_SWAY = 0.03
"""The similarity that a doubling of weight is worth: it orders close matches, and overrules no clear one."""
AS_CLOSE = 0.05
"""Repeats of one fault differ among themselves by about this much."""
NEWEST_COMPARED = 100
"""Compared directly, so that a young store needs no index, and a new entry does not wait for it."""
NEAREST_COMPARED = 10
MOST_DOCUMENTS = 200


@dataclass(frozen=True)
class Recall:
    store: ExperienceStore
    index: Index
    embedder: Embedder
    chat: Chat | None = None
    """Asked whether a channel has become private since its entry was written."""

    async def precedent(
        self,
        signature: Signature,
        services: Collection[str],
        scope: Scope,
        now: datetime,
        unaided: Report | None = None,
    ) -> Precedent | None:
        """`unaided` is what the experts say with no precedent."""
        alike = await self.alike(signature, services, scope, SIMILARITY_GATE)
        alike = [
            it for it in alike if not _tells_apart(unaided, it[1]) and await self.still_open(it[1], scope)
        ]
        if not alike:
            return None
        score, best = max(alike, key=lambda it: it[0] + WEIGHT_SWAY * log2(it[1].weight(now)))
        family = [entry for _, entry in alike if entry.family == best.family]
        fixes = {_wording(entry.fix): entry.fix for entry in family}
        del fixes[_wording(best.fix)]
        return replace(
            Precedent.of(best),
            similarity=score,
            matches=tuple(shared(best.signature, signature)),
            missing_now=tuple(only_in(best.signature, signature)),
            new_now=tuple(only_in(signature, best.signature)),
            agreement=_agreement(alike, best, score),
            times=len({entry.incident for entry in family}),
            other_fixes=tuple(fixes.values()),
        )

    async def document(self, report: Report, said: str, scope: Scope) -> Precedent | None:
        """A runbook or past incident for this diagnosis. Having no signature, it steers nothing."""
        blamed = set(report.candidates[:1]) or named_services(said, await self.store.components())
        entries = await self.store.recallable(scope, {"", *blamed}, MOST_DOCUMENTS, imported_only=True)
        if not entries:
            return None
        focus = quoted_in(it for it in report.findings if it.service in blamed) or said
        situation = Situation(
            focus=focus, thread=said, services=frozenset(blamed), failure_type=report.failure_type
        )
        best = situation.best_of(entries)
        return Precedent.of(best) if best else None

    async def about(self, services: Collection[str], scope: Scope) -> list[Entry]:
        """What is known of these services, and the runbooks for any."""
        entries = await self.store.recallable(scope, {"", *services}, MOST_DOCUMENTS)
        return [entry for entry in entries if await self.still_open(entry, scope)]

    async def rivals(self, entry: Entry) -> list[Entry]:
        """Those in any state with all but the same symptoms, the same audience and another known cause."""
        return [
            other
            for _, other in await self.alike(entry.signature, None, entry.scope, ALL_BUT_THE_SAME)
            if other.family != entry.family
            and say("cause.unknown") not in (entry.cause, other.cause)
            and _audience(other) == _audience(entry)
        ]

    async def still_open(self, entry: Entry, scope: Scope) -> bool:
        if self.chat is None or entry.origin is not Origin.THREAD:
            return True
        source = entry.scope
        return await may_show(self.chat, origin=source.channel, private=source.private, channel=scope.channel)

    async def alike(
        self, signature: Signature, services: Collection[str] | None, scope: Scope, gate: float
    ) -> list[tuple[float, Entry]]:
        """Recallable entries of these services at or above the gate; with None, entries in any state."""
        newest = await self.store.signatures(scope, services, NEWEST_COMPARED)
        scores = {id_: similarity(signature, theirs) for id_, theirs in newest.items()}
        ids = sorted((id_ for id_ in scores if scores[id_] >= gate), key=lambda id_: -scores[id_])
        ids = ids[:NEAREST_COMPARED] if services is not None else ids
        if len(newest) == NEWEST_COMPARED and signature:
            ids += await self.index.nearest(
                SIGNATURES, as_vector(signature), scope, services, NEAREST_COMPARED
            )
        # The index may lag behind an undo, so SQL has the last word.
        entries = await self.store.get(ids, within=None if services is None else scope) if ids else []
        scored = [(similarity(signature, entry.signature), entry) for entry in entries]
        return [it for it in scored if it[0] >= gate and (services is None or it[1].component in services)]

    async def search(self, text: str, scope: Scope, limit: int) -> list[tuple[float, Entry]] | None:
        """By meaning, through all three experts' lessons. None while the model is not available."""
        vectors = await self.embedder.embed([text])
        if vectors is None:
            return None
        scores: dict[str, float] = {}
        for collection in LESSONS.values():
            for id_, score in (await self.index.nearest(collection, vectors[0], scope, None, limit)).items():
                scores[id_] = max(score, scores.get(id_, -1))
        found = [(scores[entry.id], entry) for entry in await self.store.get(scores, within=scope)]
        return sorted(found, key=lambda it: -it[0])[:limit]


def _audience(entry: Entry) -> tuple[str | None, ...]:
    scope = entry.scope
    return scope.channel if scope.private else None, scope.environment, scope.cluster


def _agreement(alike: list[tuple[float, Entry]], best: Entry, closest: float) -> float:
    """Incidents with this cause, less those that are about as close and had another."""
    agreeing = {it.incident: score for score, it in alike if it.family == best.family}
    against = {
        it.incident: score for score, it in alike if it.family != best.family and score >= closest - AS_CLOSE
    }
    return max(sum(agreeing.values()) - sum(against.values()), 0)


def _tells_apart(today: Report | None, entry: Entry) -> bool:
    """The experts knew that fault when they saw it, and are sure of another now. So it only looks alike."""
    if today is None or today.verdict is not Verdict.FOUND or entry.mistaken_for:
        return False
    return today.candidates[0] != entry.component or entry.failure_type not in (None, today.failure_type)


def _wording(fix: Phrase) -> str:
    """Two rollbacks differ only in the time of the change, and are one fix."""
    return str(fix.values.get("text", fix.en)).casefold()
