"""Takes in a team's runbooks and past incidents."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.experience.entry import Entry, Origin, Reuse, State
from core.experience.store import ExperienceStore
from core.experience.votes import Ballot, Vote, with_record


@dataclass(frozen=True, slots=True)
class Imported:
    added: int
    changed: int
    unchanged: int


async def import_entries(store: ExperienceStore, incoming: Sequence[Entry]) -> Imported:
    """One write, so that nothing is half imported. What responders confirmed here is never overwritten."""
    known = {it.id: it for it in await store.all()}
    fresh = [it for it in incoming if it.id not in known or _differs(known[it.id], it)]
    for entry in fresh:
        if entry.state is State.RETIRED and entry.id not in known:
            await store.add_vote(
                Vote(id="imported", report_id=entry.id, at=entry.happened_at, ballot=Ballot.RETIRED)
            )

    documents = {it.id: it for it in (*known.values(), *fresh) if it.guide}
    versions = defaultdict(list)
    for entry in documents.values():
        versions[_series(entry)].append(_version(entry))
    fresh_ids, writes = {it.id for it in fresh}, []
    for entry in documents.values():
        replaced = _version(entry) < max(versions[_series(entry)])
        if entry.guide and (entry.id in fresh_ids or replaced != entry.guide.replaced):
            entry = replace(entry, guide=replace(entry.guide, replaced=replaced))
            writes.append(with_record(entry, await store.votes(entry.id)))
    await store.save(*writes)
    changed = sum(it.id in known for it in fresh)
    return Imported(added=len(fresh) - changed, changed=changed, unchanged=len(incoming) - len(fresh))


def _differs(stored: Entry, incoming: Entry) -> bool:
    if stored.origin is Origin.THREAD or not stored.guide:
        return False
    # An undated document is dated by its import, which is no change to it.
    date = incoming.happened_at if incoming.guide and not incoming.guide.dated else stored.happened_at
    guide = replace(stored.guide, replaced=False)
    as_imported = replace(
        stored,
        guide=guide,
        happened_at=date,
        revision=0,
        state=incoming.state,
        reuse=Reuse(),
        superseded_by=None,
    )
    return as_imported != incoming


def _series(entry: Entry) -> str:
    return entry.guide.name if entry.guide else entry.id


def _version(entry: Entry) -> tuple[int, ...]:
    """So that 1.10 follows 1.9."""
    return tuple(map(int, re.findall(r"\d+", entry.guide.version if entry.guide else "")))
