"""Several servers, and perhaps a folder, as one telemetry source."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from core.period import Period
from core.ports import TelemetrySource
from integrations.telemetry.live.mapping import Mapping, Place
from integrations.telemetry.live.server import Budget, Server

if TYPE_CHECKING:
    from core.evidence.telemetry import Telemetry


@dataclass(frozen=True, kw_only=True)
class LiveSource:
    """Polars and httpx load on the first read, and so never in the process that answers people."""

    servers: tuple[Server, ...]
    mapping: Mapping
    budget: Budget
    folder: TelemetrySource | None = None

    def within(self, environment: str | None, cluster: str | None) -> Self:
        """Leaves out what is labelled as another environment or cluster. With neither, nothing changes."""
        if not environment and not cluster:
            return self
        place = Place(environment=environment or self.mapping.default.environment, cluster=cluster)
        return replace(self, mapping=self.mapping.model_copy(update={"default": place}))

    def read(self, period: Period) -> Telemetry:
        from integrations.telemetry.live.reading import read_period

        return read_period(self, period)

    def read_trace(self, trace_id: str) -> Telemetry:
        from integrations.telemetry.live.reading import read_trace

        return read_trace(self, trace_id)
