"""The Root Cause Report. It is stored as JSON, so a new field needs a default."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from core.evidence.findings import Finding, Series
from core.period import Period
from core.wording import Phrase


class Verdict(StrEnum):
    FOUND = "found"
    INCONCLUSIVE = "inconclusive"
    HEALTHY = "healthy"


class FailureType(StrEnum):
    CPU = "cpu"
    MEMORY = "memory"
    NETWORK = "network"
    CODE = "code"
    DISK = "disk"
    CRASH = "crash"
    TRAFFIC = "traffic"
    DATABASE = "database"
    CERTIFICATE = "certificate"
    CONFIG = "config"
    GPU = "gpu"


class Expert(StrEnum):
    SENTINEL = "Anomaly Sentinel"
    DIAGNOSER = "Failure Diagnoser"
    DETECTIVE = "Root Detective"


class Step(StrEnum):
    PROPOSAL = "proposal"
    CRITIQUE = "critique"
    REVISION = "revision"


@dataclass(frozen=True, slots=True, kw_only=True)
class TrailEntry:
    expert: Expert
    step: Step
    claim: Phrase
    evidence: tuple[str, ...]
    """Ids of the report's findings."""
    about: Expert | None = None
    """Whose proposal a critique reviews."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Report:
    verdict: Verdict
    period: Period
    headline: Phrase
    """Stands alone, as in "cart-api is running out of memory, since 02:58"."""
    candidates: tuple[str, ...] = ()
    failure_type: FailureType | None = None
    onset: datetime | None = None
    supporting: tuple[Phrase, ...] = ()
    against: tuple[Phrase, ...] = ()
    not_checked: tuple[Phrase, ...] = ()
    check: Phrase | None = None
    mitigation: Phrase | None = None
    review: Phrase | None = None
    """Who agreed, who changed their answer, and who still dissents."""
    trail: tuple[TrailEntry, ...] = ()
    findings: tuple[Finding, ...] = ()
    """Those that the card or the trail cites, the deciding ones first."""
    chart: Series | None = None
