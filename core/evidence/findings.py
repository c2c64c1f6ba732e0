"""What the telemetry showed, in the form that experts cite."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from core.period import Period
from core.wording import Phrase, Phrasebook

say = Phrasebook("core.evidence")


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
    CHANGE = "change"
    OTHER = "other"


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
    query: str
    """How to see it for yourself."""
    trace_id: str | None = None
    series: Series | None = None


@dataclass(frozen=True, kw_only=True)
class Evidence:
    period: Period
    findings: tuple[Finding, ...]
    gaps: tuple[Gap, ...]
    services: frozenset[str]
    """Every service that the telemetry names, with findings or without."""
    calls: frozenset[tuple[str, str]] = frozenset()
    """Pairs of caller and callee."""
    judged: tuple[Signal, ...] = ()
    """The signals with enough data to tell normal from abnormal."""
    onsets: dict[str, datetime] = field(default_factory=dict)
    """When a service's metrics moved together, where it has enough of them to tell."""
    signature: dict[str, float] = field(default_factory=dict)
    """Signed, compressed deviations keyed `service|symptom`, for comparing one incident with another."""


def shared_onset(findings: Iterable[Finding]) -> datetime:
    """The median start, weighted by size, so that one early wobble does not move it."""
    ordered = sorted(findings, key=lambda finding: finding.at)
    remaining = sum(finding.size for finding in ordered) / 2
    for finding in ordered:
        remaining -= finding.size
        if remaining <= 0:
            break
    return finding.at
