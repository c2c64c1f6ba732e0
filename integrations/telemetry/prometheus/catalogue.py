"""Sorts a server's metric names into what is worth reading, most telling first."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import Any

from core.datafiles import read_data
from core.evidence.findings import Symptom
from core.evidence.vocabulary import meaning_of
from integrations.telemetry.live.mapping import Mapping

FAMILIES = read_data("integrations.telemetry.prometheus", "families.yml")


class Shape(Enum):
    GAUGE = auto()
    COUNTER = auto()
    HISTOGRAM = auto()
    SUMMARY = auto()


class Rank(IntEnum):
    KNOWN = auto()
    """Listed for its exporter, or about requests."""
    MEANINGFUL = auto()
    UNKNOWN = auto()


@dataclass(frozen=True, kw_only=True)
class Family:
    metric: str
    """Of a histogram, its `_bucket`; of a summary, its `_count`."""
    shape: Shape
    rank: Rank
    service_labels: list[str]
    matchers: str = ""


def has_word(kind: str, metric: str) -> bool:
    return any(re.fullmatch(FAMILIES[kind], word) for word in metric.lower().split("_"))


def families(names: Collection[str], mapping: Mapping) -> list[Family]:
    ignored = [FAMILIES["ignored"], *mapping.ignore_metrics]
    found = [
        family_of(name, names, mapping)
        for name in names
        if is_plain(name)
        and not any(re.fullmatch(pattern, name) for pattern in ignored)
        and _is_read(name, names)
    ]
    return sorted(found, key=lambda family: (family.rank, family.metric))


def family_of(name: str, names: Collection[str], mapping: Mapping) -> Family:
    shape = _shape(name, names)
    if exporter := _exporter(name, names):
        matchers = exporter["metrics"].get(name, "")
        return Family(
            metric=name, shape=shape, rank=Rank.KNOWN, service_labels=exporter["service"], matchers=matchers
        )
    if (
        name == "up"
        or name.startswith("process_")
        or (shape is not Shape.GAUGE and has_word("requests", name))
    ):
        rank = Rank.KNOWN
    else:
        rank = Rank.UNKNOWN if meaning_of(name).symptom is Symptom.OTHER else Rank.MEANINGFUL
    return Family(metric=name, shape=shape, rank=rank, service_labels=mapping.label_names("service"))


def is_plain(name: str) -> bool:
    """Any other name could carry PromQL into a query."""
    return re.fullmatch(r"[A-Za-z_:][A-Za-z0-9_:]*", name) is not None


def _exporter(name: str, names: Collection[str]) -> Any:
    matching = (it for it in FAMILIES["exporters"] if re.fullmatch(it["names"], name))
    return next((it for it in matching if any(metric in names for metric in it["metrics"])), None)


def _shape(name: str, names: Collection[str]) -> Shape:
    base, _, suffix = name.rpartition("_")
    if suffix == "bucket" and f"{base}_count" in names:
        return Shape.HISTOGRAM
    if suffix == "count" and f"{base}_sum" in names:
        return Shape.SUMMARY
    # A recording rule has usually taken the rate already.
    return Shape.COUNTER if suffix == "total" and ":" not in name else Shape.GAUGE


def _is_read(name: str, names: Collection[str]) -> bool:
    """A histogram or summary is read once, through one of its series, and only if it times something."""
    if exporter := _exporter(name, names):
        return name in exporter["metrics"]
    base = re.sub(r"_(bucket|sum|count)$", "", name)
    if f"{base}_sum" not in names or f"{base}_count" not in names:
        return True
    return has_word("timed", base) and name == (
        f"{base}_bucket" if f"{base}_bucket" in names else f"{base}_count"
    )
