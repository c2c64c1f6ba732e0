"""Errors that people pasted into the thread. They are leads, and never evidence enough for a cause."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from core.diagnosis.briefing import Briefing
from core.diagnosis.hypotheses import say
from core.diagnosis.remarks import named, named_services, says
from core.diagnosis.report import FailureType
from core.diagnosis.symptoms import nature
from core.evidence.quoting import quote
from core.evidence.vocabulary import cause_named
from core.memory.text.sentences import is_question, statements
from core.wording import Phrase

READ_LENGTH = 4_000
"""Of each message."""
LONGEST_LEAD_IN = 80
"""A line whose cause comes later than this is quoted from there."""
_SENTENCES = re.compile(r"\n|(?<=[.?!]) |(?<=[。？！])")


@dataclass(frozen=True, slots=True)
class PastedError:
    failure_type: FailureType
    services: frozenset[str]
    """Those that its message names."""
    sentence: Phrase


def pasted_errors(briefing: Briefing, services: frozenset[str]) -> Iterator[PastedError]:
    """The latest first. A question, a denial or a type that is ruled out is none."""
    ruled_out = {kind for statement in briefing.ruled_out for kind in named("types", statement)}
    for message in (briefing.question, *reversed(briefing.remarks)):
        for line in _SENTENCES.split(message[:READ_LENGTH]):
            if not (cause := cause_named(line)):
                continue
            kind, start = nature(cause[0]).failure_type, cause[1].start()
            if kind and kind not in ruled_out and not says("doubt", line[:start]) and not _only_asks(line):
                words = quote(line).strip("`> ") if start < LONGEST_LEAD_IN else quote(line[start:])
                mentioned = named_services(line, services) or named_services(message, services)
                yield PastedError(kind, frozenset(mentioned), say("pasted", line=words))


def _only_asks(line: str) -> bool:
    if says("query", line):
        return True
    return is_question(line) and not says("quoted", line) and not any(map(cause_named, statements(line)))
