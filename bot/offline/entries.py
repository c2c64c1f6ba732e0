"""What the `experience` commands do."""

import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any
from uuid import uuid4

from bot.app import Library, now
from bot.cli.output import emit, printable
from bot.knowledge.entries import fields_of
from bot.knowledge.files import read_documents
from core.diagnosis.hypotheses import cited
from core.errors import InputError
from core.experience.confirmation import record_ruling
from core.experience.entry import Entry, Origin
from core.experience.importing import import_entries
from core.experience.indexing import SIGNATURES, catch_up
from core.experience.reflection import lessons_of
from core.experience.votes import Ballot, Vote
from core.memory.text.words import terms_of
from core.ports import Scope
from core.wording import Style

MOST_FOUND = 10
WORDS_FOUND = 0.5
"""The share of the words searched for that an entry must hold."""
SIMILAR = 0.35
"""Below this cosine, two sentences share a field and no more."""


async def list_all(library: Library, *, json: bool) -> None:
    entries = await library.stores.experience.all()
    _print(library, entries, json=json, if_none="No experience yet. Confirm a report's fix, or import some.")


async def show(library: Library, entry_id: str, *, json: bool) -> None:
    entry, style = await _find(library, entry_id), Style(library.settings.zone)
    votes = sorted(await library.stores.experience.votes(entry.id), key=lambda vote: vote.at)
    details = fields_of(entry, style) | _line(entry, style)
    del details["signature"], details["series"]
    details |= {
        "steps": [
            " ".join([str(it.text), *it.commands]) for it in (entry.guide.steps if entry.guide else ())
        ],
        "lessons": [f"{it.expert}: {style.render(it.sentence, 'en')}" for it in lessons_of(entry)],
        "findings": [f"[{it.id}] {style.render(cited(it), 'en')}" for it in entry.findings],
        "trail": [f"{it.expert}, {it.step}: {style.render(it.claim, 'en')}" for it in entry.trail],
        "history": [f"{style.moment(it.at, 'datetime')} {it.ballot} {it.user}".strip() for it in votes],
    }
    if json:
        emit(details)
        return
    for name, value in details.items():
        if isinstance(value, list | tuple) and value:
            print(f"{name}:", *(printable(f"  {item}") for item in value), sep="\n")
        elif value or value is False:
            print(printable(f"{name}: {value}"))


async def search(library: Library, text: str, *, json: bool) -> None:
    """By words, and by meaning too when the model and the index can be had."""
    entries, wanted = await library.stores.experience.all(), terms_of(text)
    scores = {entry.id: len(wanted & terms_of(_words(entry))) / max(len(wanted), 1) for entry in entries}
    scores = {id_: share for id_, share in scores.items() if share >= WORDS_FOUND}
    if entries and await _bring_index_up_to_date(library):
        for channel in {"", *(entry.scope.channel for entry in entries if entry.scope.private)}:
            for score, entry in await library.recall.search(text, Scope(channel=channel), MOST_FOUND) or []:
                scores[entry.id] = max(scores.get(entry.id, 0), score if score >= SIMILAR else 0)
    elif entries:
        print("The index is in use or a model is missing, so this matched words only.", file=sys.stderr)
    found = sorted(
        (it for it in entries if scores.get(it.id)), key=lambda it: (not it.recallable, -scores[it.id])
    )
    _print(library, found[:MOST_FOUND], json=json, if_none="Nothing matches.")


async def rule(library: Library, entry_id: str, ballot: Ballot, *, json: bool) -> None:
    ruling = Vote(id=uuid4().hex, report_id=(await _find(library, entry_id)).id, at=now(), ballot=ballot)
    entry = await record_ruling(library.stores.experience, ruling)
    _print(library, [entry] if entry else [], json=json)


async def import_files(library: Library, paths: Sequence[Path], *, json: bool) -> None:
    documents = read_documents(paths, now(), library.settings.zone)
    counts = asdict(await import_entries(library.stores.experience, documents))
    if json:
        emit(counts)
    else:
        print("{added} added, {changed} changed, {unchanged} unchanged.".format_map(counts))


async def export(library: Library) -> None:
    for entry in await library.stores.experience.all():
        emit(fields_of(entry, Style(library.settings.zone)) | {"recallable": entry.recallable})


async def reindex(library: Library, *, json: bool) -> None:
    await library.stores.experience.forget_indexing()
    done = await _bring_index_up_to_date(library)
    for needed in (library.embedder, library.names):
        if not done and needed.problem:
            raise InputError(f"Cannot load {needed.model}. Run `firstlight doctor`.")
    if json:
        emit({"reindexed": done})
    else:
        print("Reindexed." if done else "The running bot owns the index, and will rebuild it shortly.")


async def _bring_index_up_to_date(library: Library) -> bool:
    if await library.index.edition(SIGNATURES) is None:
        return False
    await library.load_models()
    done = await catch_up(library.stores.experience, library.index, library.embedder, library.names)
    return done and library.embedder.loaded


async def _find(library: Library, entry_id: str) -> Entry:
    if entries := await library.stores.experience.get([entry_id.strip().lower()]):
        return entries[0]
    raise InputError(f"There is no entry {entry_id}. See `firstlight experience list`.")


def _words(entry: Entry) -> str:
    return " ".join([entry.component, *(str(lesson.sentence) for lesson in lessons_of(entry))])


def _print(library: Library, entries: list[Entry], *, json: bool, if_none: str = "") -> None:
    if not entries:
        print(if_none, file=sys.stderr)
    for entry in entries:
        line = _line(entry, Style(library.settings.zone))
        if json:
            emit(line)
        else:
            line["component"] = line["component"] or "any service"
            print(*printable("{id} [{state}] {component}: {cause}. Fix: {fix}".format_map(line)).split())


def _line(entry: Entry, style: Style) -> dict[str, Any]:
    return {
        "id": entry.id,
        "component": entry.component,
        "cause": style.render(entry.cause, "en"),
        "fix": style.render(entry.fix, "en"),
        "recallable": entry.recallable,
        "state": entry.state if entry.origin is Origin.THREAD or not entry.recallable else "imported",
        "version": entry.guide.version if entry.guide else "",
        "family": entry.family,
        "weight": round(entry.weight(now()), 2),
        "worked_again": entry.reuse.worked,
        "failed_again": entry.reuse.failed,
        "superseded_by": entry.superseded_by,
        "happened_at": entry.happened_at.isoformat(),
        "private_to": entry.scope.channel if entry.scope.private else None,
    }
