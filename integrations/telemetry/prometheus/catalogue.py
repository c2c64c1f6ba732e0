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


@dataclass(frozen=True)
class Catalogue:
    all_names: Collection[str]
    counters: Collection[str]
    """As the server's metadata has it. Without any, only a name tells."""
    mapping: Mapping

    def matching(self, pattern: str) -> list[str]:
        """Plain names only: any other could carry PromQL into a query."""
        plain = (name for name in self.all_names if re.fullmatch(r"[A-Za-z_:][A-Za-z0-9_:]*", name))
        return sorted(name for name in plain if re.fullmatch(pattern, name))

    def families(self) -> list[Family]:
        ignored = [FAMILIES["ignored"], *self.mapping.ignore_metrics]
        wanted = (name for name in self.matching(".*") if not any(re.fullmatch(it, name) for it in ignored))
        return sorted(map(self.family, filter(self._is_read, wanted)), key=lambda family: family.rank)

    def family(self, name: str) -> Family:
        shape = self._shape(name)
        if exporter := self._exporter(name):
            labels, matchers = exporter["service"], exporter["metrics"].get(name, "")
            return Family(metric=name, shape=shape, rank=Rank.KNOWN, service_labels=labels, matchers=matchers)
        if re.fullmatch(FAMILIES["vital"], name) or (shape is not Shape.GAUGE and has_word("requests", name)):
            rank = Rank.KNOWN
        else:
            rank = Rank.UNKNOWN if meaning_of(name).symptom is Symptom.OTHER else Rank.MEANINGFUL
        return Family(metric=name, shape=shape, rank=rank, service_labels=self.mapping.label_names("service"))

    def _exporter(self, name: str) -> Any:
        matching = (it for it in FAMILIES["exporters"] if re.fullmatch(it["names"], name))
        return next(
            (it for it in matching if any(metric in self.all_names for metric in it["metrics"])), None
        )

    def _shape(self, name: str) -> Shape:
        base, _, suffix = name.rpartition("_")
        if suffix == "bucket" and f"{base}_count" in self.all_names:
            return Shape.HISTOGRAM
        if suffix == "count" and f"{base}_sum" in self.all_names:
            return Shape.SUMMARY
        return (
            Shape.COUNTER
            if name in self.counters or re.fullmatch(FAMILIES["counters"], name)
            else Shape.GAUGE
        )

    def _is_read(self, name: str) -> bool:
        """A histogram or summary is read once, through one of its series, and only if it times something."""
        if exporter := self._exporter(name):
            return name in exporter["metrics"]
        base = re.sub(r"_(bucket|sum|count)$", "", name)
        if f"{base}_sum" not in self.all_names or f"{base}_count" not in self.all_names:
            return True
        through = f"{base}_bucket" if f"{base}_bucket" in self.all_names else f"{base}_count"
        return name == through and has_word("timed", base)
