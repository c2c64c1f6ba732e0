"""What is kept of alerts. Every write is safe to repeat."""

from collections.abc import Sequence
from datetime import datetime
from typing import Protocol

from core.alerts.alert import Alert
from core.messages import ThreadRef


class AlertStore(Protocol):
    async def record(self, received: Sequence[Alert]) -> None:
        """An alert that is known keeps its incident, and one that has ended stays ended."""

    async def untold(self) -> list[Alert]:
        """Those that are new, or have ended, since they were last settled. Oldest first."""

    async def settle(self, told: Sequence[Alert], incident: ThreadRef | None) -> None: ...

    async def of_incident(self, incident: ThreadRef) -> list[Alert]:
        """Oldest first."""

    async def in_incidents(self, active_since: datetime) -> list[Alert]:
        """Every alert of each incident in which one has started or ended since then. Oldest first."""
