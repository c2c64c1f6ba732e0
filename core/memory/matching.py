"""Narrows the ledger to the entries that a question can mean."""

from collections.abc import Callable
from typing import TypeVar

from core.memory.entities import Kind
from core.memory.entries import NEXT_MESSAGE, OWN_CLAUSE, RIVAL_CLAUSE, Entry
from core.memory.question import Question
from core.memory.stance import Stance
from core.memory.thread import ThreadMemory
from core.memory.topics import Firmness, Topic
from core.memory.words import concept
from core.messages import Speaker

Score = TypeVar("Score", float, tuple[bool, ...])

# People use these words loosely. Each later kind is tried when no entry of the earlier ones fits.
_ALSO_CALLED: dict[Kind | None, tuple[Kind, ...]] = {
    None: (
        Kind.TRACE,
        Kind.REQUEST,
        Kind.OTHER_ID,
        Kind.POD,
        Kind.INSTANCE,
        Kind.COMMIT,
        Kind.HOST,
        Kind.SPAN,
        Kind.CONTAINER,
    ),
    Kind.POD: (Kind.HOST,),
    Kind.HOST: (Kind.INSTANCE, Kind.ADDRESS),
    Kind.INSTANCE: (Kind.HOST, Kind.POD, Kind.ADDRESS),
    Kind.ADDRESS: (Kind.HOST,),
    Kind.CONTAINER: (Kind.POD,),
    Kind.REQUEST: (Kind.OTHER_ID,),
    Kind.VERSION: (Kind.COMMIT,),
}
# What nobody means by "the pod" or "the version", unless they say so.
_SECONDARY = tuple(concept(name) for name in ("healthy", "former", "aside"))


def pools_for(question: Question, memory: ThreadMemory) -> list[list[Entry]]:
    """The entries that meet the hard constraints, in groups to try in turn. The bot's own come last."""
    allowed = [entry for entry in memory.ledger.entries if _allows(question, entry)]
    kinds = (question.kind, *_ALSO_CALLED.get(question.kind, ()))
    given = [
        entry for entry in allowed if any(it.message.speaker is not Speaker.SELF for it in entry.mentions)
    ]
    pools = (
        [entry for entry in source if entry.kind is kind] for source in (given, allowed) for kind in kinds
    )
    return [kept for pool in pools if (kept := _in_environment(question, pool, memory))]


def by_words(question: Question, pools: list[list[Entry]]) -> list[Entry]:
    """From the first pool with an entry that the words describe, or else the first with any that fits."""
    found = [entries for pool in pools if (entries := _stepped(question, pool))]
    described = (it for it in found if any(topic.fit(it[0].terms) for topic in question.topics))
    return next(described, found[0] if found else [])


def _stepped(question: Question, pool: list[Entry]) -> list[Entry]:
    entries = _chosen(question, _fitting(question, pool))
    if not question.step:
        return entries
    return [pool[at] for entry in entries if 0 <= (at := pool.index(entry) + question.step) < len(pool)]


def _fitting(question: Question, pool: list[Entry]) -> list[Entry]:
    """Those of the pool that the question's words describe best. It may be none."""
    pool = [it for it in pool if all(topic.fit(it.terms) < NEXT_MESSAGE for topic in question.unwanted)]
    if not question.topics:
        return pool
    firmest = max(topic.firmness for topic in question.topics)
    if firmest > Firmness.HINT:
        needed = [topic for topic in question.topics if topic.firmness is firmest]
        pool = [it for it in named(question, pool) if any(topic.fit(it.terms) for topic in needed)]
    if not question.every and question.position is None:
        return _best(pool, lambda it: sum(topic.fit(it.terms) * topic.firmness for topic in question.topics))
    # In a list or a count, a closer wording is no reason to leave the others out.
    topics = [it for it in question.topics if it.firmness > Firmness.HINT or it.known]
    return _best(pool, lambda entry: tuple(_describes(topic, entry) for topic in topics))


def _describes(topic: Topic, entry: Entry) -> bool:
    # In an incident, whatever is posted is failing unless it is said not to be.
    if topic.fit({concept("failing"): OWN_CLAUSE}):
        return entry.terms.get(concept("healthy")) != OWN_CLAUSE
    return topic.fit(entry.terms) > RIVAL_CLAUSE


def named(question: Question, pool: list[Entry]) -> list[Entry]:
    names = [topic for topic in question.topics if topic.firmness is Firmness.NAME]
    return [entry for entry in pool if all(topic.fit(entry.terms) for topic in names)]


def _chosen(question: Question, entries: list[Entry]) -> list[Entry]:
    """Applies "the first", "all" or "that". More than one left, outside a list, is a real tie."""
    if question.every or not entries:
        return entries
    if question.position is not None and question.count > 1:
        return entries[-question.count :] if question.position < 0 else entries[: question.count]
    if question.position is not None:
        return entries[question.position :][:1] if -len(entries) <= question.position else []
    narrowed = bool(question.author or question.environment or question.fragment)
    narrowed = narrowed or any(
        topic.fit(entries[0].terms) for topic in question.topics if topic.firmness > Firmness.HINT
    )
    if entries[0].kind is not Kind.TRACE or narrowed:
        entries = _best(entries, lambda entry: tuple(entry.terms.get(it) != OWN_CLAUSE for it in _SECONDARY))
    # A later version supersedes an earlier one; a later trace does not.
    if not narrowed or entries[0].kind is Kind.VERSION:
        latest = max(
            (it.message for entry in entries for it in entry.mentions), key=lambda it: (it.at, it.ref.id)
        )
        entries = [entry for entry in entries if any(it.message is latest for it in entry.mentions)]
        entries = _best(entries, lambda entry: tuple(entry.terms.get(it) != OWN_CLAUSE for it in _SECONDARY))
    return entries


def _allows(question: Question, entry: Entry) -> bool:
    if question.fragment and question.fragment.lower() not in entry.value.lower():
        return False
    return any(
        question.author in (None, it.message.author)
        and (not question.from_report or it.message.speaker is Speaker.SELF)
        and (not question.from_alert or Stance.ALERT in it.source.stances)
        for it in entry.mentions
    )


def _in_environment(question: Question, pool: list[Entry], memory: ThreadMemory) -> list[Entry]:
    if question.unwanted_environment:
        pool = [entry for entry in pool if entry.environment != question.unwanted_environment]
    if not question.environment:
        return pool
    labelled = [entry for entry in pool if entry.environment == question.environment]
    # People say where an id is from when that is not where the incident is.
    if question.environment == "prod" and memory.environment in ("prod", None):
        unlabelled = [entry for entry in pool if entry.environment is None]
        if not labelled or question.every or question.topics:
            return [entry for entry in pool if entry in labelled or entry in unlabelled]
    return labelled


def _best(entries: list[Entry], score: Callable[[Entry], Score]) -> list[Entry]:
    scores = [score(entry) for entry in entries]
    top = max(scores, default=None)
    return [entry for entry, it in zip(entries, scores, strict=True) if it == top]
