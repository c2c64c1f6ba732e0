"""Tasks that wait for their time."""

from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from core.conversation.tasks import Task
from core.messages import ThreadRef


@dataclass(frozen=True, slots=True)
class Deadline:
    key: str
    """Setting the same key again moves the deadline."""
    thread: ThreadRef
    task: Task
    """Falls due at its `at`."""


class DeadlineStore(Protocol):
    async def set(self, deadline: Deadline) -> None: ...

    async def due(self, now: datetime) -> list[Deadline]: ...

    async def clear(self, deadline: Deadline) -> None:
        """Unless it has been moved meanwhile."""
