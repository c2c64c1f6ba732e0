"""What a message does besides informing: it forbids, rules out, corrects, decides or alerts."""

import re
from enum import StrEnum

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
_PASTED = re.compile(r"```.*?(?:```|$)", re.DOTALL)
_SENTENCE = re.compile(r"(?:[^.!?\n。！？]|\.(?=\w))++[?？]?")


def stances_of(message: Message) -> frozenset[Stance]:
    if message.speaker is Speaker.SELF:
        return frozenset()
    if VOCABULARY.has("stances", Stance.RESOLVED, message.text):
        return frozenset({Stance.RESOLVED})
    alerts = VOCABULARY.has("stances", Stance.ALERT, message.text)
    if message.speaker is Speaker.APP:
        return frozenset({Stance.ALERT} if alerts or tells_of_trouble(message.text) else ())
    # "Do not retry" in a pasted log is nobody's instruction.
    sentences = (it.strip() for it in _SENTENCE.findall(_PASTED.sub("\n", message.text)))
    said = {
        Stance(name) for it in sentences for name in VOCABULARY.names_in("stances", it) if _means(name, it)
    }
    opening = _PASTED.sub("\n", message.text[:_OPENING])
    asks = opening.endswith(("?", "？")) or VOCABULARY.has("cues", "asking", opening[-_CLOSING:])
    if not asks and (_owns_up(opening) or dismisses(opening)):
        said.add(Stance.CORRECTION)
    return frozenset(said - _OF_ALERTS | ({Stance.ALERT} if alerts else set()))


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


def _means(stance: str, sentence: str) -> bool:
    if stance == Stance.RULED_OUT and VOCABULARY.has("cues", "hedge", sentence):
        return False
    return not (sentence.endswith(("?", "？")) or VOCABULARY.has("cues", "question", sentence))


def tells_of_trouble(text: str) -> bool:
    return bool(VOCABULARY.names_in("symptoms", text)) or VOCABULARY.has("qualities", "failing", text)
