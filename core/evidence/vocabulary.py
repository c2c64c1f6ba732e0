"""What a metric's name says about it."""

import re
from dataclasses import dataclass
from typing import Any

from core.datafiles import read_data
from core.evidence.findings import Symptom

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_DIRECTIONS = {"up": 1, "down": -1, "either": 0}


@dataclass(frozen=True, slots=True, kw_only=True)
class Meaning:
    metric: str
    symptom: Symptom
    harm: int
    """1 if a rise hurts, -1 if a fall does, 0 if either may."""
    success_share: bool
    of_machine: bool
    may_be_counter: bool


def vocabulary(entry: str) -> Any:
    return read_data("core.evidence", "vocabulary.yml")[entry]


def meaning_of(metric: str) -> Meaning:
    words = " ".join(_WORD.findall(metric)).lower()

    def has(pattern: str) -> bool:
        return re.search(rf"\b(?:{pattern})\b", words) is not None

    unknown = {"symptom": Symptom.OTHER, "harm": "either"}
    entry = next((entry for entry in vocabulary("metrics") if has(entry["words"])), unknown)
    return Meaning(
        metric=metric,
        symptom=Symptom(entry["symptom"]),
        harm=_DIRECTIONS[entry.get("harm", "up")],
        success_share="success_share" in entry,
        of_machine=has(vocabulary("machine_words")),
        may_be_counter=has(vocabulary("counter_words")),
    )
