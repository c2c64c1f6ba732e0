"""What the experts are told beyond the telemetry."""

from dataclasses import dataclass

from core.diagnosis.report import FailureType
from core.wording import Phrase


@dataclass(frozen=True, slots=True, kw_only=True)
class FailedAttempt:
    """An earlier round's answer, whose fix did not work."""

    component: str | None
    failure_type: FailureType | None
    mitigation: Phrase | None
    reason: str = ""
    """In the responder's words."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Lead:
    """A confirmed incident with symptoms like today's. It counts only where today's evidence agrees."""

    component: str
    failure_type: FailureType | None
    strength: float
    """About 1 for each closely matching incident that agrees."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Briefing:
    question: str = ""
    remarks: tuple[str, ...] = ()
    """The thread's window, oldest first: symptoms and pasted errors."""
    ruled_out: tuple[str, ...] = ()
    """Statements such as "it is not the database"."""
    prohibitions: tuple[str, ...] = ()
    """Statements such as "do not restart anything"."""
    traces: tuple[str, ...] = ()
    """Trace ids given in the question or the thread."""
    failed: tuple[FailedAttempt, ...] = ()
    lead: Lead | None = None
    cross_review: bool = True
    """Switched off only to measure what the review is worth."""
