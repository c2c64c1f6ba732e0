"""Finds the confirmed incident, if any, whose symptoms match today's."""

from dataclasses import dataclass

from core.evidence.findings import Evidence
from core.experience.entry import Entry
from core.experience.precedent import Precedent
from core.experience.signature import describe, similarity
from core.experience.store import ExperienceStore
from core.ports import Embedder, Index, Scope

# Below this, two incidents share less than half of their symptoms' energy.
SIMILARITY_GATE = 0.7
# This many of the newest entries are compared directly, so recall needs neither model nor index.
NEWEST_COMPARED = 100
NEAREST_COMPARED = 20


@dataclass(frozen=True)
class Recall:
    store: ExperienceStore
    index: Index
    embedder: Embedder

    async def precedent(self, evidence: Evidence, scope: Scope) -> Precedent | None:
        services = {finding.service for finding in evidence.findings}
        entries = await self.store.recallable(scope, services, NEWEST_COMPARED)
        if len(entries) == NEWEST_COMPARED:
            entries += await self._nearest(evidence, scope, services)
        scored = [(similarity(evidence.signature, entry.signature), entry) for entry in entries]
        score, best = max(scored, key=lambda pair: pair[0], default=(0.0, None))
        if best is None or score < SIMILARITY_GATE:
            return None
        return Precedent(
            entry_id=best.id,
            similarity=score,
            happened_at=best.happened_at,
            component=best.component,
            failure_type=best.failure_type,
            cause=best.cause,
            fix=best.fix,
            confirmed_by=best.confirmed_by,
            source=best.source,
        )

    async def _nearest(self, evidence: Evidence, scope: Scope, services: set[str]) -> list[Entry]:
        vectors = await self.embedder.embed([describe(evidence.findings)])
        if vectors is None:
            return []
        ids = await self.index.nearest("experience", vectors[0], scope, services, NEAREST_COMPARED)
        # The index may lag behind an undo, so SQL has the last word.
        return [
            entry for entry in await self.store.get(ids) if entry.recallable and entry.is_visible_in(scope)
        ]
