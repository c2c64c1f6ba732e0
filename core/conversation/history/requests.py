"""Answers "have we seen this before?" from confirmed experience and from history."""

import re
from collections.abc import Iterator

from core.conversation.context import Context
from core.conversation.context import say as say_common
from core.conversation.history.confirmed import confirmed_like
from core.conversation.memory.asks import say
from core.conversation.memory.handover_parts import Part, failure_of
from core.conversation.memory.quoting import quote, said_before, sorted_parts, with_notes
from core.conversation.reports.card import source_of
from core.conversation.turn import Turn
from core.datafiles import read_data
from core.experience.entry import Entry
from core.history.indexing import COLLECTION
from core.history.search import HistorySearch, Match, Query
from core.history.subjects import subject_of_text, subject_of_thread, telling_part, trouble_in
from core.memory.remembered import Remembered
from core.memory.summary import excerpt
from core.memory.text.entities import OPAQUE, find_entities
from core.memory.text.stance import Stance
from core.memory.text.words import VOCABULARY, content_words
from core.messages import MessageRef
from core.ports import Vector
from core.wording import Phrase

TOP = 5
# Of the thread's own messages, this many stand for "this".
_DESCRIPTIONS = 3


def search_of(context: Context) -> HistorySearch:
    return HistorySearch(context.stores.history, context.index, context.chat)


async def answer(turn: Turn, about: str) -> None:
    context, thread = turn.context, turn.message.thread
    if not await context.may_see_telemetry(thread.channel):
        await turn.say(say_common("shared"))
        return
    descriptions = _descriptions(turn, about)
    if not descriptions:
        await turn.say(say("seen.what"))
        return
    if context.update_history:
        await context.update_history()
    subject = subject_of_text(about).within(subject_of_thread(turn.memory))
    vectors = await context.embedder.embed([trouble_in(it) for it in descriptions])
    confirmed = await confirmed_like(turn, subject, vectors or [], TOP)
    matches, caveat = [], await _caveat(turn, vectors)
    if vectors:
        told = {MessageRef.from_address(it.source).thread for it in confirmed if it.source}
        query = Query(
            vectors=vectors,
            symptoms=frozenset(VOCABULARY.names_in("symptoms", "\n".join(descriptions))),
            identifiers=_identifiers(turn, about),
            subject=subject,
            asked_in=thread,
        )
        found = await search_of(context).like(query, TOP + len(told))
        matches = [it for it in found if it.note.source.thread not in told][: TOP - len(confirmed)]
    failures = sorted_parts(turn, await said_before(turn))[Part.FAILED] if confirmed else []
    lines = [with_notes(_entry_line(it), _notes_on(turn, it, failures)) for it in confirmed]
    lines += map(_match_line, matches)
    if subject.names:
        lines.append(say("seen.filters", filters=subject.names))
    title = say("seen.title") if confirmed or matches else None
    await turn.say(*([] if title or caveat else [say("seen.nothing")]), *caveat, *lines, title=title)


def _descriptions(turn: Turn, about: str) -> list[str]:
    """The question's own words if they name a symptom, and otherwise the thread's."""
    if VOCABULARY.names_in("symptoms", about):
        return [about]
    messages = [it for it in turn.memory.messages if not it.stances - {Stance.ALERT}]
    telling = [it for it in messages if it.stances or VOCABULARY.names_in("symptoms", it.message.text)]
    texts = [
        excerpt(telling_part(it.message))
        for it in sorted(telling or messages, key=lambda it: -it.importance)[:_DESCRIPTIONS]
        if it.importance
    ]
    return [about, *texts] if _says_something(about) else texts


def _identifiers(turn: Turn, about: str) -> list[str]:
    """Those that it quotes, or the thread's latest for "this trace"."""
    quoted = [it.value for it in find_entities(about) if it.kind in OPAQUE]
    kinds = OPAQUE.intersection(VOCABULARY.names_in("kinds", about))
    return quoted or [it.value for it in turn.memory.ledger.entries if it.kind in kinds][-1:]


def _says_something(about: str) -> bool:
    """ "This kind of problem" does not."""
    vague = read_data("core.conversation.memory", "asks.yml")["vague"]
    return any(content_words(re.sub(vague, " ", about, flags=re.IGNORECASE)))


async def _caveat(turn: Turn, vectors: list[Vector] | None) -> list[Phrase]:
    if vectors is None:
        return [say("seen.no_model")]
    if await turn.context.index.edition(COLLECTION) is None:
        return [say("seen.no_index")]
    return [] if turn.context.names.loaded else [say("seen.no_names")]


def _entry_line(entry: Entry) -> Phrase:
    key = "seen.replaced" if entry.superseded_by else "seen.confirmed"
    return say(key, at=entry.happened_at, cause=entry.cause, fix=entry.fix, link=source_of(entry.source))


def _notes_on(turn: Turn, entry: Entry, failures: list[Remembered]) -> Iterator[Phrase]:
    if failed := entry.reuse.failed:
        yield say("seen.failed_since", failed=failed, tried=failed + entry.reuse.worked)
    if failure := failure_of(str(entry.fix), failures):
        yield say("seen.failed_here", quote=quote(turn, failure.message))


def _match_line(match: Match) -> Phrase:
    note, outcome = match.note, match.outcome
    first = say("seen.history", at=note.at, text=note.text, message=note.id)
    return with_notes(first, [say("seen.outcome", text=outcome.text, message=outcome.id)] if outcome else [])
