"""Sorts a thread's messages into what the next person needs to know."""

from collections.abc import Sequence
from enum import StrEnum

from core.memory.pins import PINNED
from core.memory.remembered import Remembered
from core.memory.text.entities import Kind
from core.memory.text.lexicon import Lexicon
from core.memory.text.sentences import is_question
from core.memory.text.stance import Stance
from core.memory.text.words import content_words, stems_of
from core.messages import Speaker

_CUES = Lexicon(__package__, "handover.yml")
# Characters. What a person has to say comes before what they paste.
_OWN_WORDS = 400


class Part(StrEnum):
    """In the order in which they are shown."""

    IMPACT = "impact"
    KNOWN = "known"
    RULED_OUT = "ruled_out"
    PINNED = "pinned"
    TEMPORARY = "temporary"
    UNDONE = "undone"
    NEXT = "next"


def sort_for_handover(messages: Sequence[Remembered], threshold: float) -> dict[Part, list[Remembered]]:
    """Oldest first within each part. A message that does two things is in both parts."""
    parts: dict[Part, list[Remembered]] = {part: [] for part in Part}
    for heard in messages:
        found = _parts_of(heard, threshold)
        if Part.UNDONE in found:
            undone = _undone_by(heard, parts[Part.TEMPORARY])
            parts[Part.TEMPORARY] = [it for it in parts[Part.TEMPORARY] if it is not undone]
            found = found - {Part.TEMPORARY} if undone else found - {Part.UNDONE} or {Part.KNOWN}
        for part in found:
            parts[part].append(heard)
    return parts


def _parts_of(heard: Remembered, threshold: float) -> set[Part]:
    message, words = heard.message, _own_words(heard)
    if message.speaker is Speaker.SELF or (message.to_bot and not heard.stances):
        return set()
    if heard.stances & {Stance.ALERT, Stance.RESOLVED}:
        return {Part.IMPACT}
    if heard.stances & PINNED:
        return {Part.PINNED}
    if message.speaker is Speaker.APP:
        return {Part.KNOWN} if heard.importance >= threshold else set()
    if is_question(words):
        return set()
    found = {Part(name) for name in _CUES.names_in("parts", words)}
    if _CUES.has("cues", "not_yet", words):
        found -= {Part.UNDONE}
    if Stance.RULED_OUT in heard.stances:
        found = found - {Part.IMPACT} | {Part.RULED_OUT}
    return found or ({Part.KNOWN} if heard.importance >= threshold else set())


def _undone_by(undoing: Remembered, changes: Sequence[Remembered]) -> Remembered | None:
    """When in doubt none, since a change that is wrongly dropped stays in production."""
    named = _services(undoing)
    shared = [
        (len(_topics(undoing) & _topics(it)), it)
        for it in changes
        if not (named and _services(it) and named.isdisjoint(_services(it)))
    ]
    most = max((count for count, _ in shared), default=0)
    best = [it for count, it in shared if count == most]
    return best[0] if most and len(best) == 1 else None


def _services(heard: Remembered) -> set[str]:
    return {it.value.lower() for it in heard.entities if it.kind is Kind.SERVICE}


def _topics(heard: Remembered) -> set[str]:
    """What was changed. The service alone does not say, since it may have had several changes."""
    words = _CUES.pattern("cues", "any_change").sub(" ", _own_words(heard))
    kept = [it for it in content_words(words) if it.lower() not in _services(heard) and not it.isdigit()]
    topics = {term for word in kept for term in stems_of(word)}
    return topics | {f"#{name}" for name in _CUES.names_in("levers", _own_words(heard))}


def _own_words(heard: Remembered) -> str:
    return heard.message.text.partition("```")[0][:_OWN_WORDS].strip()
