"""What each kind of server implements."""

from abc import ABC, abstractmethod
from typing import ClassVar

from core.evidence.findings import Signal
from core.evidence.telemetry import Telemetry
from core.period import Period
from integrations.telemetry.live.client import Client
from integrations.telemetry.live.mapping import Mapping


class Reader(ABC):
    """Lives for one read. It raises `SourceError` rather than return a period that is partly read."""

    signal: ClassVar[Signal]

    def __init__(self, client: Client, mapping: Mapping) -> None:
        self.client, self.mapping = client, mapping

    @abstractmethod
    def read(self, period: Period) -> Telemetry: ...

    def read_trace(self, trace_id: str, around: Period | None) -> Telemetry:
        """`around` is when the trace ran, if its spans have been found."""
        return Telemetry({})
