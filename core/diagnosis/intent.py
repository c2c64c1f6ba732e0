"""What a question asks for: a period, and which of when, what and where."""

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


class Basis(StrEnum):
    ASKED = "asked"
    ALERT = "alert"
    DEFAULT = "default"


class Task(StrEnum):
    ONSET = "onset"
    FAILURE_TYPE = "failure_type"
    COMPONENT = "component"


@dataclass(frozen=True, slots=True)
class Intent:
    period: Period
    basis: Basis
    tasks: frozenset[Task]


def _pattern(words: str) -> re.Pattern[str]:
    return re.compile(either(words), FLAGS)


_TASKS = {task: _pattern(_WORDS["tasks"][task.value]) for task in Task}
_LISTED_CAUSE = _pattern(
    f"{_WORDS['listed']}{either(_WORDS['cause'])}|{either(_WORDS['cause'])},? (?:and|和)"
)
_EVERYTHING = _pattern(_WORDS["everything"])
_SIGNS = {name: _pattern(words) for name, words in _WORDS["diagnosis"].items()}
_SENTENCES = re.compile(r"(?<=[.?!;]) |(?<=[。?!;])(?! )")


def read_intent(
    question: str, *, asked_at: datetime, zone: tzinfo, alert_at: datetime | None = None
) -> Intent:
    """The period is in UTC. Raises InputError for a time that cannot be read."""
    text = _typed(question)
    if len(text) > LONGEST_QUESTION:
        raise InputError(say("long_question", limit=LONGEST_QUESTION))
    now, tasks = asked_at.astimezone(UTC), _tasks(text)
    if period := read_period(text, now.astimezone(zone)):
        return Intent(period, Basis.ASKED, tasks)
    if alert_at and now - LONGEST <= alert_at - ALERT_LEAD < now:
        return Intent(Period(alert_at.astimezone(UTC) - ALERT_LEAD, now), Basis.ALERT, tasks)
    return Intent(Period(now - USUAL_LENGTH, now), Basis.DEFAULT, tasks)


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


def _tasks(text: str) -> frozenset[Task]:
    named = {task for task, pattern in _TASKS.items() if pattern.search(text)}
    if not named or _EVERYTHING.search(text):
        return frozenset(Task)
    return frozenset(named | {Task.FAILURE_TYPE} if _LISTED_CAUSE.search(text) else named)
