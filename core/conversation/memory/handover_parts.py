"""Sorts a thread's messages into what the next person needs to know."""

from collections.abc import Sequence
from enum import StrEnum

from core.diagnosis.remarks import actions_in, before_turn
from core.experience.claims import claim_in
from core.experience.failures import failed_deeds
from core.experience.steps import is_aimed_elsewhere
from core.experience.vocabulary import has
from core.memory.changes import CUES, WORDS_IN_COMMON, TemporaryChanges, topics_of
from core.memory.permissions import permits
from core.memory.pins import PINNED
from core.memory.remembered import Remembered
from core.memory.text.entities import services_in
from core.memory.text.sentences import clauses, statements
from core.memory.text.stance import Stance, ruling_in
from core.memory.text.words import VOCABULARY
from core.messages import Speaker

# Characters. What a person has to say comes before what they paste.
_OWN_WORDS = 400


class Part(StrEnum):
    """In the order in which they are shown."""

    IMPACT = "impact"
    CAUSE = "cause"
    KNOWN = "known"
    FAILED = "failed"
    RULED_OUT = "ruled_out"
    PINNED = "pinned"
    TEMPORARY = "temporary"
    UNDONE = "undone"
    NEXT = "next"


def sort_for_handover(messages: Sequence[Remembered], threshold: float) -> dict[Part, list[Remembered]]:
    """Oldest first within each part. A message that does two things is in both parts."""
    parts: dict[Part, list[Remembered]] = {part: [] for part in Part}
    changes = TemporaryChanges()
    for heard in messages:
        important = heard.importance >= threshold
        if heard.stances & {Stance.ALERT, Stance.RESOLVED}:
            found = {Part.IMPACT}
        elif heard.message.speaker is Speaker.PERSON:
            found = _parts_of(heard, changes, important=important)
        elif heard.stances & PINNED:
            found = {Part.PINNED}
        else:
            found = {Part.KNOWN} if important and heard.message.speaker is Speaker.APP else set()
        for part in found:
            parts[part].append(heard)
    known = [it for it in parts[Part.KNOWN] if not _is_a_dead_guess(it, parts[Part.RULED_OUT])]
    return parts | {Part.KNOWN: known, Part.TEMPORARY: changes.messages}


def _is_a_dead_guess(heard: Remembered, rulings: Sequence[Remembered]) -> bool:
    guess = _own_words(heard)
    if not (rulings and has("unsure", guess)) or heard.stances:
        return False
    later = (before_turn(ruling_in(_own_words(it))) for it in rulings if it.message.at > heard.message.at)
    subjects = topics_of(guess) | services_in(guess)
    return any(subjects & (topics_of(it) | services_in(it)) for it in later)


def failure_of(step: str, failures: Sequence[Remembered]) -> Remembered | None:
    """The latest of the messages that tells of this step."""
    return next((it for it in reversed(failures) if _tells_of(step, _own_words(it))), None)


def _tells_of(step: str, failure: str) -> bool:
    meant = services_in(step)
    if is_aimed_elsewhere(failure, step, meant, meant | services_in(failure)):
        return False
    same_action = actions_in(step) & actions_in(failure)
    return bool(same_action) or len(topics_of(step) & topics_of(failure)) >= WORDS_IN_COMMON


def _parts_of(heard: Remembered, changes: TemporaryChanges, *, important: bool) -> set[Part]:
    words = _own_words(heard)
    # "Do not restart it for now" changes nothing.
    done = [it for it in clauses(words) if not VOCABULARY.has("stances", Stance.PROHIBITION, it)]
    stated = ", ".join(done)
    certain = ", ".join(it for it in statements(words) if not has("unsure", it))
    rules_out, pinned = Stance.RULED_OUT in heard.stances, bool(heard.stances & PINNED)
    # What is said to the bot is mostly a request, unless it takes a stance.
    informs = bool(heard.stances or not heard.message.to_bot) and not pinned
    holds = {
        Part.UNDONE: changes.undo(done),
        Part.TEMPORARY: changes.add(heard, done),
        Part.PINNED: pinned,
        Part.RULED_OUT: rules_out,
        Part.CAUSE: bool(claim_in(words).cause or CUES.has("parts", Part.CAUSE, certain)) and not rules_out,
        Part.FAILED: any(True for _ in failed_deeds(words)),
        Part.IMPACT: informs and CUES.has("parts", Part.IMPACT, stated) and not rules_out,
        Part.NEXT: informs and CUES.has("parts", Part.NEXT, stated),
    }
    only_asks = bool(words) and not done
    is_news = (
        important or CUES.has("cues", "undone", stated) or (actions_in(stated) and permits(heard.message))
    )
    known = informs and not only_asks and is_news
    return {part for part in holds if holds[part]} or ({Part.KNOWN} if known else set())


def _own_words(heard: Remembered) -> str:
    return heard.message.text.partition("```")[0][:_OWN_WORDS].strip()
