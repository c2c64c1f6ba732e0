"""Follows each temporary change until it is undone. In doubt it stays, since it is still in production."""

import re
from dataclasses import dataclass

from core.memory.remembered import Remembered
from core.memory.text.entities import services_in
from core.memory.text.lexicon import Lexicon
from core.memory.text.words import content_words, is_english_compound, stems_of

CUES = Lexicon(__package__, "handover.yml")
# One shared word may be chance.
WORDS_IN_COMMON = 2
_AND = re.compile(r" (?:and|&|\+) |并且?")


@dataclass(frozen=True, slots=True, eq=False)
class _Change:
    heard: Remembered
    words: str


class TemporaryChanges:
    def __init__(self) -> None:
        self._standing: list[_Change] = []

    @property
    def messages(self) -> list[Remembered]:
        """Those with a change that stands, oldest first."""
        return list({it.heard.message.ref: it.heard for it in self._standing}.values())

    def undo(self, clauses: list[str]) -> bool:
        """Whether the clauses undid any."""
        if CUES.has("cues", "miscarried", ", ".join(clauses)):
            return False
        done = (it for it in clauses if _is_about_undoing(it) and not CUES.has("cues", "not_yet", it))
        undone = [self._meant_by(piece) for it in done for piece in _pieces([it], "undone")]
        self._standing = [it for it in self._standing if it not in undone]
        return any(undone)

    def add(self, heard: Remembered, clauses: list[str]) -> bool:
        """Whether the clauses tell of a new one."""
        is_new = any(map(self._is_new, clauses))
        self._standing += [_Change(heard, it) for it in _pieces(clauses, "changed") if is_new]
        return is_new

    def _is_new(self, clause: str) -> bool:
        if not _is_about_undoing(clause):
            return CUES.has("parts", "temporary", clause)
        if not CUES.has("cues", "not_yet", clause):
            # "Switched back to the old endpoint for now".
            return CUES.has("cues", "for_now", clause)
        # "X is not re-enabled yet" tells of one, unless X is listed.
        owed = CUES.has("parts", "temporary", clause) or CUES.has("cues", "still_owed", clause)
        return owed and not self._meant_by(clause)

    def _meant_by(self, words: str) -> _Change | None:
        topics = topics_of(words)
        rivals = [it for it in self._standing if not _is_about_another(words, it.words)]
        shared = {it: len(topics & topics_of(it.words)) for it in rivals}
        most = max(shared.values(), default=0)
        best = [it for it in rivals if shared[it] == most]
        if not most or len(best) > 1:
            return None
        # With no verb, "checkout is back to 200" need not be about the checkout banner.
        needed = 1 if CUES.has("cues", "undone", words) else WORDS_IN_COMMON
        return best[0] if most >= min(needed, len(topics_of(best[0].words))) else None


def topics_of(text: str) -> set[str]:
    """What was changed. The service alone does not say, since it may have had several changes."""
    words, services = CUES.pattern("cues", "any_change").sub(" ", text), services_in(text)
    kept = [it for it in content_words(words) if it.lower() not in services and not it.isdigit()]
    topics = {term for word in kept for part in word.split("_") for term in stems_of(part)}
    return topics | {f"#{name}" for name in CUES.names_in("levers", text)}


def _is_about_another(undoing: str, change: str) -> bool:
    """Uncordoning `node-8` leaves `node-7` as it was."""
    services, names, changed = services_in(undoing), _names_in(undoing), _names_in(change)
    leaves_a_service = bool(services) and not services_in(change) <= services
    return leaves_a_service or bool(names and changed and names.isdisjoint(changed))


def _names_in(text: str) -> set[str]:
    """Of flags, settings and machines."""
    joined = (it.lower() for it in content_words(text) if "-" in it or "_" in it)
    return {it for it in joined if not is_english_compound(it)} - services_in(text)


def _is_about_undoing(clause: str) -> bool:
    undoes = CUES.has("cues", "undone", clause) or CUES.has("cues", "back_to_a_value", clause)
    return undoes and not CUES.has("cues", "recovery", clause)


def _pieces(clauses: list[str], cue: str) -> list[str]:
    """ "Paused the job and silenced the alert" is two changes, which are undone one by one."""
    deeds = [it for clause in clauses for it in _AND.split(clause) if CUES.has("cues", cue, it)]
    return deeds if len(deeds) > 1 else [", ".join(clauses)]
