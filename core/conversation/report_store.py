"""What is kept of reports. Every write is safe to repeat."""

from datetime import datetime
from typing import Protocol

from core.conversation.records import FiledReport
from core.messages import ThreadRef


class ReportStore(Protocol):
    async def save(self, filed: FiledReport) -> None: ...

    async def get(self, report_id: str) -> FiledReport | None: ...

    async def latest(self, thread: ThreadRef) -> FiledReport | None: ...

    async def in_thread(self, thread: ThreadRef) -> list[FiledReport]:
        """Newest first."""

    async def since(self, moment: datetime) -> list[FiledReport]:
        """Oldest first."""

    async def mark_posted(self, report_id: str, message_id: str) -> None: ...

    async def posted_as(self, channel: str, message_id: str) -> FiledReport | None: ...

    async def unposted_threads(self, channel: str) -> list[ThreadRef]: ...
