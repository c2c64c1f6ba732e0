"""Compiles the spellings of times. Each pattern names its piece as the group `it`."""

import re
from dataclasses import dataclass
from typing import Any

from core.datafiles import read_data
from core.diagnosis.times.words import BARE_UNIT, DURATION, FLAGS, HAN_NUMBER, WORDS, either

_DATA = read_data("core.diagnosis.times", "spellings.yml")
_FRAGMENTS = {"duration": DURATION, "bare_unit": BARE_UNIT, "han_number": HAN_NUMBER} | _DATA["fragments"]


@dataclass(frozen=True, slots=True)
class Spelling:
    kind: str
    pattern: re.Pattern[str]
    doubtful: bool


def _expanded(pattern: str) -> str:
    return re.sub(
        r"«(\w+)»",
        lambda name: _expanded(_FRAGMENTS[name[1]]) if name[1] in _FRAGMENTS else either(WORDS[name[1]]),
        pattern,
    )


def _compiled(entry: dict[str, Any]) -> Spelling:
    if "number" in entry:
        piece = f"«start»(?P<it>{entry['number']}){entry.get('after', '«end»')}"
    elif "word" in entry:
        piece = f"«word_start»(?P<it>{entry['word']})«word_end»{entry.get('after', '')}"
    else:
        piece = f"(?P<it>{entry['text']}){entry['after']}"
    pattern = re.compile(_expanded(entry.get("before", "") + piece), FLAGS)
    return Spelling(entry["kind"], pattern, entry.get("doubtful", False))


SPELLINGS = tuple(map(_compiled, _DATA["spellings"]))
