"""Sorts a server's metric names into what is worth reading, most telling first."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from functools import cached_property
from typing import Any

from core.datafiles import read_data
from core.evidence.findings import Symptom
from core.evidence.vocabulary import meaning_of
from integrations.telemetry.live.mapping import Mapping
from integrations.telemetry.prometheus.names import underscored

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
    """As the server spells it. Of a histogram, its `_bucket`; of a summary, its `_count`."""
    shape: Shape
    rank: Rank
    service_labels: list[str]
    matchers: str = ""


def has_word(kind: str, metric: str) -> bool:
    return any(re.fullmatch(FAMILIES[kind], word) for word in underscored(metric).lower().split("_"))


def _matches(pattern: str | re.Pattern[str], metric: str) -> bool:
    return any(re.fullmatch(pattern, name) for name in {metric, underscored(metric)})


@dataclass(frozen=True)
class Catalogue:
    all_names: Collection[str]
    counters: Collection[str]
    """As the server's metadata has it. Without any, only a name tells."""
    mapping: Mapping

    def matching(self, pattern: str) -> list[str]:
        return sorted(name for name in self.all_names if _matches(pattern, name))

    def families(self) -> list[Family]:
        ignored = [FAMILIES["ignored"], *self.mapping.ignore_metrics]
        wanted = (name for name in sorted(self.all_names) if not any(_matches(it, name) for it in ignored))
        return sorted(map(self.family, filter(self._is_read, wanted)), key=lambda family: family.rank)

    def family(self, name: str) -> Family:
        shape = self._shape(name)
        if exporter := self._exporter(name):
            labels, matchers = exporter["service"], exporter["metrics"].get(underscored(name), "")
            return Family(metric=name, shape=shape, rank=Rank.KNOWN, service_labels=labels, matchers=matchers)
        if _matches(FAMILIES["vital"], name) or (shape is not Shape.GAUGE and has_word("requests", name)):
            rank = Rank.KNOWN
        else:
            rank = Rank.UNKNOWN if meaning_of(name).symptom is Symptom.OTHER else Rank.MEANINGFUL
        return Family(metric=name, shape=shape, rank=rank, service_labels=self.mapping.label_names("service"))

    @cached_property
    def _running_exporters(self) -> list[Any]:
        names = set(map(underscored, self.all_names))
        return [it for it in FAMILIES["exporters"] if not names.isdisjoint(it["metrics"])]

    def _exporter(self, name: str) -> Any:
        return next((it for it in self._running_exporters if _matches(it["names"], name)), None)

    def _shape(self, name: str) -> Shape:
        base, _, suffix = name.rpartition("_")
        if suffix == "bucket" and f"{base}_count" in self.all_names:
            return Shape.HISTOGRAM
        if suffix == "count" and f"{base}_sum" in self.all_names:
            return Shape.SUMMARY
        counts = name in self.counters or _matches(FAMILIES["counters"], name)
        return Shape.COUNTER if counts else Shape.GAUGE

    def _is_read(self, name: str) -> bool:
        """A histogram or summary is read once, through one of its series, and only if it times something."""
        if exporter := self._exporter(name):
            return underscored(name) in exporter["metrics"]
        base = re.sub(r"_(bucket|sum|count)$", "", name)
        if f"{base}_sum" not in self.all_names or f"{base}_count" not in self.all_names:
            return True
        through = f"{base}_bucket" if f"{base}_bucket" in self.all_names else f"{base}_count"
        return name == through and has_word("timed", base)
