"""Whether a message asks for a diagnosis, and of which period."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from enum import StrEnum

from core.datafiles import read_data
from core.diagnosis.times.periods import LONGEST, USUAL_LENGTH, reaches_until_now, read_period
from core.diagnosis.times.words import FLAGS, either, say
from core.errors import InputError
from core.period import Period

# Alerts wait some minutes before they fire, and the fault began before that.
ALERT_LEAD = timedelta(minutes=15)
# Several times the longest question that anyone types. Pasted blocks and links do not count.
LONGEST_QUESTION = 4_000

_WORDS = read_data("core.diagnosis", "intent_words.yml")
_PASTED = re.compile(r"```.*?```|\bhttps?://[!-~]+", re.DOTALL | re.ASCII)
_SIGNS = {name: re.compile(either(words), FLAGS) for name, words in _WORDS.items()}
_SENTENCES = re.compile(r"(?<=[.?!;]) |(?<=[。?!;])(?! )")


class Basis(StrEnum):
    ASKED = "asked"
    ALERT = "alert"
    DEFAULT = "default"


@dataclass(frozen=True, slots=True)
class Intent:
    period: Period
    basis: Basis
    tasks: frozenset[str] = frozenset()
    """Unused. The first release needs it to read a stored report."""


def read_intent(
    question: str, *, asked_at: datetime, zone: tzinfo, alert_at: datetime | None = None
) -> Intent:
    """The period is in UTC. Raises InputError for a time that cannot be read."""
    text = _typed(question)
    if len(text) > LONGEST_QUESTION:
        raise InputError(say("long_question", limit=LONGEST_QUESTION))
    now = asked_at.astimezone(UTC)
    if period := read_period(text, now.astimezone(zone)):
        return Intent(period, Basis.ASKED)
    if alert_at and now - LONGEST <= alert_at - ALERT_LEAD < now:
        return Intent(Period(alert_at.astimezone(UTC) - ALERT_LEAD, now), Basis.ALERT)
    return Intent(Period(now - USUAL_LENGTH, now), Basis.DEFAULT)


def asks_for_diagnosis(question: str) -> bool:
    """Whether a mention asks for an investigation, and is not thanks, chatter or a lookup in the thread."""
    text = _typed(question)[:LONGEST_QUESTION]
    sentences = [
        it
        for it in _SENTENCES.split(text)
        if not _SIGNS["declined"].search(it) and not _SIGNS["lookup"].search(it)
    ]
    is_over = _SIGNS["over"].search(text) and not _SIGNS["persists"].search(text)
    return any(
        _SIGNS["requested"].search(it) or (_tells_of_trouble(it) and (it.endswith("?") or not is_over))
        for it in sentences
    )


def _tells_of_trouble(sentence: str) -> bool:
    """No list holds every symptom, but what people date with "since" is nearly always one."""
    if _SIGNS["symptom"].search(sentence):
        return True
    return reaches_until_now(sentence) and not _SIGNS["arranged"].search(sentence)


def _typed(question: str) -> str:
    """The asker's own words, with full-width forms and runs of space made plain."""
    text = unicodedata.normalize("NFKC", _PASTED.sub(" ", question)).replace("’", "'").replace("\0", " ")
    return " ".join(text.split())
