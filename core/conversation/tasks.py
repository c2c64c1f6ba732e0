"""The work that a conversation queues: events, and what it sets itself to do."""

from dataclasses import dataclass
from datetime import datetime
from typing import TypeAlias

from core.conversation.events import Event
from core.conversation.records import Inquiry
from core.conversation.replies import Reply
from core.conversation.reports.topics import Topic
from core.counsel.answers import Request
from core.counsel.opinion import Opinion, Reflection
from core.diagnosis.report import Report
from core.evidence.findings import Symptom
from core.messages import ThreadRef
from core.period import Period


@dataclass(frozen=True, slots=True, kw_only=True)
class DiagnosisDue:
    id: str
    at: datetime
    inquiry: Inquiry


@dataclass(frozen=True, slots=True, kw_only=True)
class ReportReady:
    id: str
    at: datetime
    report_id: str


@dataclass(frozen=True, slots=True, kw_only=True)
class ChartDue:
    id: str
    at: datetime
    report_id: str


@dataclass(frozen=True, slots=True, kw_only=True)
class TraceDue:
    id: str
    at: datetime
    trace_id: str
    answer: Reply
    """What memory said, which the trace's account completes."""
    compared_with: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class LookDue:
    id: str
    at: datetime
    report_id: str
    topic: Topic
    services: tuple[str, ...]
    answer: Reply
    """What is known without the telemetry."""
    measures: tuple[Symptom, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class LookReady:
    id: str
    at: datetime
    answer: Reply


@dataclass(frozen=True, slots=True, kw_only=True)
class RecoveryDue:
    id: str
    at: datetime
    report_id: str
    period: Period


@dataclass(frozen=True, slots=True, kw_only=True)
class ReminderDue:
    id: str
    at: datetime
    report_id: str


@dataclass(frozen=True, slots=True, kw_only=True)
class TriageDue:
    id: str
    at: datetime
    channel: str


@dataclass(frozen=True, slots=True, kw_only=True)
class NoticeDue:
    id: str
    at: datetime
    thread: ThreadRef


@dataclass(frozen=True, slots=True, kw_only=True)
class ReviewDue:
    id: str
    at: datetime
    thread: ThreadRef
    report_id: str
    filed_at: datetime | None
    """A report that is filed again is another, under the same id."""


@dataclass(frozen=True, slots=True, kw_only=True)
class OpinionReady:
    id: str
    at: datetime
    report_id: str
    filed_at: datetime | None
    opinion: Opinion
    overruling: Report | None


@dataclass(frozen=True, slots=True, kw_only=True)
class RequestDue:
    id: str
    at: datetime
    thread: ThreadRef
    message_id: str
    done: Request | None
    """What a built-in responder has already done about it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ReflectionDue:
    id: str
    at: datetime
    thread: ThreadRef
    report_id: str


@dataclass(frozen=True, slots=True, kw_only=True)
class ReflectionReady:
    id: str
    at: datetime
    report_id: str
    reflection: Reflection


@dataclass(frozen=True, slots=True, kw_only=True)
class TokensSpent:
    id: str
    at: datetime
    thread: ThreadRef
    tokens: int


ModelTask: TypeAlias = ReviewDue | RequestDue | ReflectionDue
"""These wait for a language model, in a lane where they hold up nothing else."""

ModelResult: TypeAlias = OpinionReady | ReflectionReady | TokensSpent

SlowTask: TypeAlias = DiagnosisDue | ChartDue | TraceDue | LookDue | RecoveryDue
"""These have a lane of their own, so that the thread goes on being answered."""

Task: TypeAlias = (
    Event | ReportReady | LookReady | ReminderDue | TriageDue | NoticeDue | SlowTask | ModelTask | ModelResult
)
