"""What the telemetry showed, in the form that experts cite."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from core.period import Period
from core.wording import Phrase


class Signal(StrEnum):
    METRICS = "metrics"
    LOGS = "logs"
    SPANS = "spans"
    CALLS = "calls"
    CHANGES = "changes"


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
    id: str
    service: str
    signal: Signal
    at: datetime
    size: float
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
    signature: dict[str, float] = field(default_factory=dict)
    """Signed, compressed deviations keyed `service|symptom`, for comparing one incident with another."""
