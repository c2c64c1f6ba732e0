"""What the core keeps. Every write is safe to repeat."""

from dataclasses import dataclass
from typing import Protocol

from core.alerts.store import AlertStore
from core.conversation.deadlines import DeadlineStore
from core.conversation.records import ThreadState
from core.conversation.report_store import ReportStore
from core.evidence.supplements import ChangeStore
from core.experience.store import ExperienceStore
from core.history.store import HistoryStore
from core.memory.store import MessageStore
from core.messages import ThreadRef


class ThreadStore(Protocol):
    async def open(self, thread: ThreadRef) -> None: ...

    async def get(self, thread: ThreadRef) -> ThreadState | None: ...

    async def save(self, state: ThreadState) -> None: ...


@dataclass(frozen=True, slots=True, kw_only=True)
class Stores:
    threads: ThreadStore
    messages: MessageStore
    reports: ReportStore
    experience: ExperienceStore
    history: HistoryStore
    deadlines: DeadlineStore
    alerts: AlertStore
    changes: ChangeStore
