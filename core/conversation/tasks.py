"""The work that a conversation queues: events, and what it sets itself to do."""

from dataclasses import dataclass
from datetime import datetime
from typing import TypeAlias

from core.conversation.events import Event
from core.conversation.records import Inquiry
from core.conversation.replies import Reply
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


SlowTask: TypeAlias = DiagnosisDue | ChartDue | TraceDue | RecoveryDue
"""These have a lane of their own, so that the thread goes on being answered."""

Task: TypeAlias = Event | ReportReady | ReminderDue | TriageDue | SlowTask
