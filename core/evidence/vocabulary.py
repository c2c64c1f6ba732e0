"""What a metric's name, or the words of a log line, say about a failure."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from core.datafiles import read_data
from core.evidence.findings import Symptom

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|%|[\u4e00-\u9fff]+")
_DIRECTIONS = {"up": 1, "down": -1, "either": 0}


@dataclass(frozen=True, slots=True, kw_only=True)
class Meaning:
    symptom: Symptom
    harm: int
    """1 if a rise hurts, -1 if a fall does, 0 if either may."""
    success_share: bool
    is_share: bool
    of_machine: bool
    fills: bool
    """It can creep up or run down for hours, as a leak does."""
    holds: bool
    """It is how much of a disk or a memory is used, or is free."""
    counter: str
    """Whether the name is a counter's: surely, maybe or no."""
    event: str | None
    """Set if it records events: it counts them, rises, falls or expires."""
    is_pool: bool
    is_fraction: bool
    """If it is a share that never passes 1, then 1 is surely all, and not 1%."""
    limit_of: Symptom | None
    """Set if it is the most that a disk or a memory can hold."""
    seconds: float | None
    """What one of its units is worth, if it is a time."""
    bytes: float | None


def vocabulary(entry: str) -> Any:
    return read_data("core.evidence", "vocabulary.yml")[entry]


@lru_cache(maxsize=20_000)
def meaning_of(metric: str) -> Meaning:
    words = " ".join(_WORD.findall(metric)).lower()

    def has(pattern: str) -> bool:
        return re.search(rf"(?<![a-z0-9])(?:{pattern})(?![a-z0-9])", words) is not None

    def first(entry: str) -> Any:
        return next((key for key, it in vocabulary(entry).items() if has(it)), None)

    def unit(entry: str) -> float | None:
        worths = (worth for pattern, worth in vocabulary(entry).items() if has(pattern))
        return None if has(vocabulary("unitless_words")) else next(worths, None)

    unknown = {"symptom": Symptom.OTHER, "harm": "either"}
    entry = next((entry for entry in vocabulary("metrics") if has(entry["words"])), unknown)
    symptom, limit = Symptom(entry["symptom"]), first("limit_words")
    return Meaning(
        symptom=symptom,
        harm=_DIRECTIONS[entry.get("harm", "up")],
        success_share="success_share" in entry,
        is_share="success_share" in entry
        or (has(vocabulary("share_words")) and symptom is not Symptom.LATENCY),
        of_machine=has(vocabulary("machine_words")),
        fills="fills" in entry,
        holds="fills" in entry
        and symptom in (Symptom.DISK, Symptom.MEMORY)
        and not has(vocabulary("flow_words")),
        counter=first("counter_words") or "no",
        event=entry.get("event"),
        is_pool="pool" in entry,
        is_fraction="success_share" in entry or has(vocabulary("fraction_words")),
        limit_of=Symptom(limit) if limit else None,
        seconds=unit("seconds_in"),
        bytes=unit("bytes_in"),
    )


def cause_named(text: str) -> tuple[Symptom, re.Match[str]] | None:
    """The failure that a line such as "no space left on device" spells out, and where it does."""
    for symptom, pattern in vocabulary("log_causes").items():
        if match := re.search(pattern, text, re.IGNORECASE | re.ASCII):
            return Symptom.DATABASE if symptom == "pool" else Symptom(symptom), match
    return None


def names_a_pool(text: str) -> bool:
    """Whether a line says that no pooled connection could be had."""
    return re.search(vocabulary("log_causes")["pool"], text, re.IGNORECASE | re.ASCII) is not None


def dependency_named(text: str, services: Iterable[str]) -> str | None:
    """The one service that a line says it was calling. A bare word is not enough: "user" may be a service."""
    lowered = text.lower()
    named = [
        service
        for service in services
        if service.lower() in lowered
        and re.search(vocabulary("called").replace("SERVICE", re.escape(service)), text, re.I | re.ASCII)
    ]
    return named[0] if len(named) == 1 else None
