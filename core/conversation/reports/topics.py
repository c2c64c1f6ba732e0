"""Reads what a mention asks about the incident."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from core.datafiles import read_data
from core.diagnosis.remarks import named_services
from core.evidence.findings import Symptom
from core.memory.text.entities import Kind, environment_in
from core.memory.text.lexicon import with_parts
from core.memory.text.sentences import is_question
from core.memory.text.spelling import with_apostrophes
from core.memory.text.words import VOCABULARY

LONGEST = 120
"""Characters. A longer message says something more, which a short answer would pass over."""
_SERVICE = "§"


class Topic(StrEnum):
    """In the order in which they are tried. A queued task holds one."""

    ALERTS = "alerts"
    TRACE = "trace"
    GROWTH = "growth"
    LEVEL = "level"
    DURATION = "duration"
    CHANGES = "changes"
    ACTION = "action"
    HEALTH = "health"
    IMPACT = "impact"
    RECOVERY = "recovery"
    SUMMARY = "summary"


@dataclass(frozen=True, slots=True)
class Asked:
    topic: Topic
    services: frozenset[str]


def read_topic(text: str, known: Iterable[str], environment: str | None = None) -> Asked | None:
    """None if it asks something else, or brings a time or an environment of its own."""
    if len(text) > LONGEST:
        return None
    services = named_services(text, known)
    words = " ".join(with_apostrophes(unicodedata.normalize("NFKC", text)).split())
    for service in sorted(services, key=len, reverse=True):
        words = re.sub(re.escape(service), _SERVICE, words, flags=re.IGNORECASE)
    is_elsewhere = environment_in(words) not in (None, environment or "prod")
    if is_elsewhere or has_cue("time", words) or has_cue("new_look", words):
        return None
    if not (is_question(text) or has_cue("request", words) or _pattern("topics", "level").search(words)):
        return None
    topic = next((it for it in Topic if _pattern("topics", it).search(words)), None)
    return Asked(topic, frozenset(services)) if topic and not _is_another_question(topic, words) else None


def _is_another_question(topic: Topic, words: str) -> bool:
    if topic is Topic.RECOVERY:
        return has_cue("not_yes_or_no", words)
    # "Which pod was affected?" is for the thread's memory.
    identifiers = set(VOCABULARY.names_in("kinds", words)) - {Kind.SERVICE, Kind.VERSION}
    return bool(identifiers) and topic in (Topic.ALERTS, Topic.CHANGES, Topic.DURATION, Topic.IMPACT)


def measures_in(words: str) -> tuple[Symptom, ...]:
    """Those that a question about the present level names, or else all that can be asked for."""
    every = tuple(map(Symptom, read_data(__package__, "topics.yml")["measures"]))
    return tuple(it for it in every if _pattern("measures", it).search(words)) or every


def has_cue(name: str, words: str) -> bool:
    return _pattern("cues", name).search(words) is not None


@cache
def _pattern(group: str, name: str) -> re.Pattern[str]:
    data = read_data(__package__, "topics.yml")
    return re.compile(with_parts("|".join(data[group][name]), data["parts"]), re.IGNORECASE | re.ASCII)
