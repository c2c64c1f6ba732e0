"""What a message does besides informing: it forbids, rules out, corrects, decides or alerts."""

import re
from enum import StrEnum

from core.memory.text.sentences import clauses, is_question, statements, without_pastes
from core.memory.text.words import VOCABULARY, blanked
from core.messages import Message, Speaker


class Stance(StrEnum):
    PIN = "pin"
    PROHIBITION = "prohibition"
    RULED_OUT = "ruled_out"
    CORRECTION = "correction"
    DECISION = "decision"
    ALERT = "alert"
    RESOLVED = "resolved"


_OF_ALERTS = frozenset({Stance.ALERT, Stance.RESOLVED})
# A correction is short, and says so at once.
_OPENING = 300
_CLOSING = 20
_SPELLED_OUT = re.compile(r"[a-z.-]\d|\d[a-z.]|\d{3}|[a-z]-[a-z]|[A-Z]_[A-Z]")


def stances_of(message: Message) -> frozenset[Stance]:
    if message.speaker is Speaker.SELF:
        return frozenset()
    if VOCABULARY.has("stances", Stance.RESOLVED, message.text):
        return frozenset({Stance.RESOLVED})
    alerts = VOCABULARY.has("stances", Stance.ALERT, message.text)
    if message.speaker is Speaker.APP:
        return frozenset({Stance.ALERT} if alerts or tells_of_trouble(message.text) else ())
    said = {stance for it in statements(message.text) for stance in _taken_in(it)}
    opening = without_pastes(message.text[:_OPENING])
    asks = is_question(opening) or VOCABULARY.has("cues", "asking", opening[-_CLOSING:])
    if not asks and (_owns_up(opening) or dismisses(opening)):
        said.add(Stance.CORRECTION)
    return frozenset(said - _OF_ALERTS | ({Stance.ALERT} if alerts else set()))


def ruling_in(text: str) -> str:
    """Of "not DNS, cart-api is timing out", the part that rules something out."""
    said = clauses(text)
    kept = [it for at, it in enumerate(said) if not (at and _reports_trouble(it))]
    return text if kept == said else ", ".join(kept)


def _reports_trouble(clause: str) -> bool:
    clears = Stance.RULED_OUT in _taken_in(clause) or VOCABULARY.has("qualities", "healthy", clause)
    return not clears and VOCABULARY.has("cues", "predicate", clause) and tells_of_trouble(clause)


def dismisses(text: str) -> bool:
    """As in "the trace I posted was from a load test"."""
    return VOCABULARY.has("cues", "earlier_id", text) and VOCABULARY.has("cues", "dismissal", text)


def _owns_up(text: str) -> bool:
    """As in "no, sorry, it is <id>"."""
    if VOCABULARY.has("cues", "addition", text) or not _SPELLED_OUT.search(text):
        return False
    regret = VOCABULARY.pattern("cues", "regret").search(text)
    admits = regret and VOCABULARY.has("cues", "mistake", blanked(text, [regret.span()]))
    return bool(admits) or any(VOCABULARY.has("cues", it, text) for it in ("apology", "overruling"))


def _taken_in(statement: str) -> set[Stance]:
    found = set(map(Stance, VOCABULARY.names_in("stances", statement)))
    return found - {Stance.RULED_OUT} if VOCABULARY.has("cues", "hedge", statement) else found


def tells_of_trouble(text: str) -> bool:
    return bool(VOCABULARY.names_in("symptoms", text)) or VOCABULARY.has("qualities", "failing", text)
