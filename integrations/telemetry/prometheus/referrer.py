"""Links a metric of a service to its graph."""

from dataclasses import dataclass
from datetime import UTC
from urllib.parse import urlencode

from core.evidence.findings import Signal
from core.evidence.telemetry import Reference
from core.period import Period
from integrations.telemetry.prometheus.queries import Query


@dataclass(frozen=True)
class GraphReferrer:
    url: str
    place: list[str]
    queries: dict[tuple[str, str], tuple[Query, str]]
    """For each service and metric, the query and the label that named the service."""

    def __call__(self, signal: Signal, service: str, subject: str | None, period: Period) -> Reference | None:
        if signal is not Signal.METRICS or not subject or (service, subject) not in self.queries:
            return None
        query, label = self.queries[service, subject]
        text = query.text([query.owner_matcher(label, service), *self.place])
        graph = {
            "g0.expr": text,
            "g0.tab": 0,
            "g0.range_input": f"{max(round(period.length.total_seconds()), 1)}s",
            "g0.end_input": period.end.astimezone(UTC).strftime("%Y-%m-%d %H:%M:%S"),
            "g0.step_input": query.step,
        }
        return Reference(f"{self.url}/graph?{urlencode(graph)}", text)
