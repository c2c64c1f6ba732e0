"""What the telemetry showed, in the form that experts cite."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
from typing import TypeAlias

from core.period import Period
from core.wording import Phrase, Phrasebook

say = Phrasebook("core.evidence")

Link: TypeAlias = tuple[str, str]
"""A caller and its callee."""


class Signal(StrEnum):
    METRICS = "metrics"
    LOGS = "logs"
    SPANS = "spans"
    CALLS = "calls"
    CHANGES = "changes"


class Symptom(StrEnum):
    """What a finding shows, whichever signal showed it."""

    CPU = "cpu"
    MEMORY = "memory"
    NETWORK = "network"
    DISK = "disk"
    CRASH = "crash"
    TRAFFIC = "traffic"
    DATABASE = "database"
    CERTIFICATE = "certificate"
    CONFIG = "config"
    GPU = "gpu"
    ERRORS = "errors"
    SKIPPED_STEPS = "skipped steps"
    LATENCY = "latency"
    DOWN = "down"
    """It should have answered, and did not."""
    SILENCE = "silence"
    """It is no longer heard from, perhaps because nobody calls it."""
    CHANGE = "change"
    OTHER = "other"


FELT = (Symptom.LATENCY, Symptom.ERRORS)
"""What a service's callers feel."""
FOOT_SLACK = timedelta(minutes=10)
"""The foot of a slow climb is fitted in steps of five minutes, and may be dated this much too early."""


class GapKind(StrEnum):
    NO_DATA = "no data"
    CUT_SHORT = "cut short"
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class Gap:
    """A signal that could not be judged in full. It is never taken for a healthy one."""

    signal: Signal
    kind: GapKind
    reason: Phrase


@dataclass(frozen=True, slots=True)
class Series:
    """The few hundred points that a chart of a finding needs."""

    label: str
    times: tuple[datetime, ...]
    values: tuple[float, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding:
    id: str = ""
    """Given once all findings are gathered."""
    service: str
    signal: Signal
    at: datetime
    size: float
    """On one scale for all signals: 1 is about a sure, lasting doubling, and none reaches above 4."""
    symptom: Symptom = Symptom.OTHER
    sentence: Phrase
    """Does not name the service."""
    query: str
    """How to see it for yourself."""
    url: str | None = None
    """The same on its own server, if it came from one."""
    trace_id: str | None = None
    series: Series | None = None
    instance: str | None = None
    metric: str | None = None
    operation: str | None = None
    usual: float | None = None
    """The level of `series` before the change."""
    is_gradual: bool = False
    """It filled up or ran down over time, and `at` is its foot."""
    is_slow: bool = False
    """It was judged over days, and may have begun long before the window."""
    began_earlier: bool = False
    """It was under way at `at`, where the data begins."""
    has_room: bool = False
    """It is not yet used up, so it explains no other trouble."""
    is_near_limit: bool = False
    """It is a share of a resource, nearly all of which is in use."""
    is_logic: bool = False
    """It is an error that tells of no wait and no lost connection, so slowness elsewhere did not cause it."""
    is_pool: bool = False
    """It shows requests waiting for a pooled connection."""
    path: tuple[str, ...] = ()
    """The last few services that an affected request went through."""
    witness: str | None = None
    """The service whose telemetry shows it, if that is a caller and not `service` itself."""


@dataclass(frozen=True, kw_only=True)
class Evidence:
    period: Period
    findings: tuple[Finding, ...]
    gaps: tuple[Gap, ...]
    services: frozenset[str]
    """Every service that the telemetry names, with findings or without."""
    calls: frozenset[Link] = frozenset()
    judged: tuple[Signal, ...] = ()
    """The signals with enough data to tell normal from abnormal."""
    onsets: dict[str, datetime] = field(default_factory=dict)
    """When a service's metrics moved together, where it has enough of them to tell."""
    signature: dict[str, float] = field(default_factory=dict)
    """Signed, compressed deviations keyed `service|symptom`, for comparing one incident with another."""
    spells: dict[tuple[str, Symptom], Period] = field(default_factory=dict)
    """When a service was slow or failing, even if too slightly for a finding."""
    measured: frozenset[tuple[str, Symptom]] = frozenset()
    """Each service with what its metrics could have shown."""
    traced: frozenset[str] = frozenset()
    """The services that the thread's traces went through."""
    summary: Phrase | None = None
    """The most abnormal instances and metrics."""


def shared_onset(findings: Iterable[Finding]) -> datetime:
    """The median start, weighted by size, so that one early wobble does not move it."""
    ordered = sorted(findings, key=lambda finding: finding.at)
    remaining = sum(finding.size for finding in ordered) / 2
    for finding in ordered:
        remaining -= finding.size
        if remaining <= 0:
            break
    return finding.at
