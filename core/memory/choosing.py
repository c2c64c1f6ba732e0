"""Chooses among entries that fit alike: by position, or by what people take for granted."""

from collections.abc import Callable
from typing import TypeVar

from core.memory.entities import Kind
from core.memory.entries import Entry
from core.memory.heads import frames
from core.memory.mentions import OWN_CLAUSE
from core.memory.question import Question
from core.memory.words import concept

Score = TypeVar("Score", float, tuple[bool, ...])

# What nobody means by "the pod" or "the version", unless they say so.
SECONDARY = tuple(concept(name) for name in ("healthy", "former", "aside"))
_CURRENT = {concept("current"): OWN_CLAUSE}
TENSES = _CURRENT | {concept("former"): OWN_CLAUSE}


def _is_failing(entry: Entry) -> tuple[bool, ...]:
    return (entry.terms.get(concept("failing")) == OWN_CLAUSE,)


def is_primary(entry: Entry) -> tuple[bool, ...]:
    secondary = (it for it in SECONDARY if entry.kind is not Kind.TRACE or it not in TENSES)
    return tuple(entry.terms.get(it) != OWN_CLAUSE for it in secondary)


def chosen(question: Question, entries: list[Entry], *, described: bool) -> list[Entry]:
    """Applies "the first", "all" or "that"."""
    # In an incident, whatever is posted is failing unless it is said not to be.
    if any(it.vague for it in question.topics):
        entries = best(entries, lambda it: (it.terms.get(concept("healthy")) != OWN_CLAUSE,))
    if question.every:
        return entries
    if question.position is None:
        wants_latest = any(it.fit(_CURRENT) for it in question.topics) or frames("standing", question.text)
        narrowed = (described or question.narrowed) and not wants_latest
        if entries[0].kind is not Kind.TRACE and (narrowed or any(it.vague for it in question.topics)):
            entries = best(entries, _is_failing)
        entries = _unless_told_otherwise(entries, narrowed=narrowed)
    elif question.count > 1:
        entries = entries[-question.count :] if question.position < 0 else entries[: question.count]
    else:
        entries = entries[question.position :][:1] if -len(entries) <= question.position else []
    return entries


def _unless_told_otherwise(entries: list[Entry], *, narrowed: bool) -> list[Entry]:
    if entries[0].kind is not Kind.TRACE or narrowed:
        entries = best(entries, is_primary)
    # A later version supersedes an earlier one; a later trace does not.
    if not narrowed or entries[0].kind is Kind.VERSION:
        latest = max((it.mentions[-1].message for it in entries), key=lambda it: (it.at, it.ref.id))
        entries = best([it for it in entries if it.mentions[-1].message is latest], is_primary)
    return entries if entries[0].kind is Kind.TRACE else best(entries, _is_failing)


def best(entries: list[Entry], score: Callable[[Entry], Score]) -> list[Entry]:
    scores = [score(entry) for entry in entries]
    top = max(scores, default=None)
    return [entry for entry, it in zip(entries, scores, strict=True) if it == top]
