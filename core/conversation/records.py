"""What is kept of a thread and its reports. Both are stored as JSON, so a new field needs a default."""

from dataclasses import dataclass, field
from datetime import datetime

from core.counsel.opinion import Opinion, Reflection
from core.diagnosis.briefing import FailedAttempt
from core.diagnosis.intent import Intent
from core.diagnosis.report import Report
from core.evidence.findings import Finding
from core.experience.precedent import Precedent
from core.experience.signature import services_in
from core.messages import MessageRef, ThreadRef
from core.ports import Scope
from core.wording import Language, Phrase


@dataclass(frozen=True, slots=True, kw_only=True)
class ThreadState:
    thread: ThreadRef
    private: bool = True
    joined: bool = False
    """Whether what came before the first mention has been asked for."""
    knows_from: datetime | None = None
    """Set while earlier messages could not be read."""
    muted: bool = False
    opened_by: str = ""
    """The alert for which the bot began the thread."""
    model_tokens: dict[str, int] = field(default_factory=dict)
    """What each task has used of the language model."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Inquiry:
    """One round of diagnosis, as it was asked for."""

    report_id: str
    thread: ThreadRef
    asker: str
    asked_at: datetime
    question: str
    language: Language
    intent: Intent
    failed: tuple[FailedAttempt, ...] = ()
    spent: tuple[FailedAttempt, ...] = ()
    """Fixes from the thread's other cards that did not help. They count as no round."""

    @property
    def round(self) -> int:
        return len(self.failed) + 1


@dataclass(frozen=True, slots=True)
class Withdrawal:
    """A fix that was taken off its card, and the address of the message that forbids it."""

    fix: Phrase
    prohibition: str


@dataclass(frozen=True, slots=True, kw_only=True)
class FiledReport:
    inquiry: Inquiry
    scope: Scope
    report: Report
    signature: dict[str, float]
    precedent: Precedent | None = None
    traces: tuple[str, ...] = ()
    """Those from the thread that the diagnosis was given."""
    retracted: tuple[str, ...] = ()
    file_summary: tuple[Phrase, ...] = ()
    opinion: Opinion | None = None
    superseded_by: Phrase | None = None
    """The headline of the report with which the model overruled this one."""
    reflection: Reflection | None = None
    filed_at: datetime | None = None
    message_id: str | None = None
    estate: tuple[str, ...] = ()
    """Every service in the telemetry that was read."""
    felt: tuple[Finding, ...] = ()
    """The clearest sign of each service that was slow, failing or down."""
    withdrawal: Withdrawal | None = None

    @property
    def id(self) -> str:
        return self.inquiry.report_id

    @property
    def thread(self) -> ThreadRef:
        return self.inquiry.thread

    @property
    def services(self) -> set[str]:
        """The suspects, and those with symptoms."""
        return {*self.report.candidates, *services_in(self.signature)}

    @property
    def known_services(self) -> set[str]:
        return {*self.estate, *self.services}

    @property
    def cited(self) -> tuple[Finding, ...]:
        """By the report, or by the model's experts."""
        findings = (*self.report.findings, *(self.opinion.findings if self.opinion else ()))
        return tuple({it.id: it for it in findings}.values())

    @property
    def posted(self) -> MessageRef | None:
        return MessageRef(self.thread, self.message_id) if self.message_id else None
