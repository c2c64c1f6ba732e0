"""Jaeger. Releases from 2.21 search only through API v3, which early ones lack."""

from dataclasses import replace

import polars as pl

from core.evidence.findings import Gap, GapKind, Signal
from core.evidence.telemetry import Telemetry
from core.period import Period
from integrations.telemetry.live.frames import table, unfold
from integrations.telemetry.live.reader import Reader
from integrations.telemetry.live.server import say
from integrations.telemetry.live.traces import Search, hex_id, sample_evenly, spans_read, traces_in
from integrations.telemetry.span_formats import OTLP_BATCH, jaeger_shape, jaeger_spans, otlp_spans

TRACES_A_SEARCH = 20
"""Few, so that the budget buys many searches: each one's traces bunch at one end of its time."""
TRACES_A_GLANCE = 5
GLANCING_SHARE = 0.4
"""Of the time. The rest is for the sample itself."""

_V3_ANSWER = {"result": {"resourceSpans": [OTLP_BATCH]}}
_OWN_SERVICES = ("jaeger", "jaeger-query", "jaeger-all-in-one")
"""Jaeger traces the very searches that are made here."""


class JaegerReader(Reader):
    signal = Signal.SPANS

    def read(self, period: Period) -> Telemetry:
        """A glance at each service shows where its traces begin, and only those entrances are sampled."""
        glances, gaps = self._glances(period)
        rare = [rows for rows in glances if traces_in(rows) < TRACES_A_GLANCE]
        busy = table(Signal.SPANS, (rows for rows in glances if traces_in(rows) >= TRACES_A_GLANCE))
        root = pl.col("service").sort_by(pl.col("parent_id").is_not_null(), "time").first()
        traces = busy.unique(["trace_id", "span_id"]).group_by("trace_id").agg(root, pl.len())
        found, complete = sample_evenly(
            self.client,
            self._find,
            [(service, period) for service in traces["service"].unique().sort()],
            limit=TRACES_A_SEARCH,
            rows_each=TRACES_A_SEARCH * int(traces["len"].sum()) / max(len(traces), 1),
            most_rows=self.client.budget.spans,
        )
        read = spans_read(self.client, self.mapping, rare + found, complete=complete, link_path="/trace/")
        return replace(read, gaps=gaps + read.gaps)

    def _glances(self, period: Period) -> tuple[list[pl.DataFrame], tuple[Gap, ...]]:
        def glance(service: str) -> pl.DataFrame | None:
            in_time = self.client.seconds_left > self.client.budget.seconds * (1 - GLANCING_SHARE)
            return self._find((service, period), TRACES_A_GLANCE) if in_time else None

        services = [name for name in self._services().sort() if name not in _OWN_SERVICES]
        answers = self.client.each(glance, services)
        glances = [rows for rows in answers if rows is not None]
        seen = {name for rows in glances for name in rows["service"].unique()}
        missed = [
            name for name, rows in zip(services, answers, strict=True) if rows is None and name not in seen
        ]
        if not missed:
            return glances, ()
        reason = say(
            "partly_unread", problem=self.client.error("slow").reason, count=len(missed), example=missed[0]
        )
        return glances, (Gap(Signal.SPANS, GapKind.CUT_SHORT, reason),)

    def read_trace(self, trace_id: str, around: Period | None) -> Telemetry:
        if not (known := hex_id(trace_id)):
            return Telemetry({})
        if (body := self.client.find(f"/api/traces/{known}")) is None:
            # A wrong address gives the same status as a missing trace, and fails here.
            self._services()
            return Telemetry({})
        return spans_read(self.client, self.mapping, [self._spans(body)], complete=True, link_path="/trace/")

    def _services(self) -> pl.Series:
        body = self.client.find("/api/services")
        self._only_v3 = body is None
        if body is not None:
            return unfold(self.client.parse(body, {"data": [pl.String]}), "data")["data"]
        answer = self.client.get("/api/v3/services", {"services": [pl.String]})
        return unfold(answer, "services")["services"]

    def _find(self, search: Search, limit: int = TRACES_A_SEARCH) -> pl.DataFrame:
        service, period = search
        if self._only_v3:
            return self._find_in_v3(service, period, limit)
        start, end = (round(moment.timestamp() * 1e6) for moment in (period.start, period.end))
        params = {"service": service, "start": start, "end": end, "limit": limit}
        return self._spans(self.client.request("GET", "/api/traces", params=params))

    def _find_in_v3(self, service: str, period: Period, limit: int) -> pl.DataFrame:
        query = {
            "query.serviceName": service,
            "query.startTimeMin": period.start.isoformat(),
            "query.startTimeMax": period.end.isoformat(),
            "query.searchDepth": limit,
        }
        if (body := self.client.find("/api/v3/traces", **query)) is None:
            return table(Signal.SPANS, [])
        return otlp_spans(self.client.parse(body, _V3_ANSWER)["result"].struct["resourceSpans"], self.mapping)

    def _spans(self, body: bytes) -> pl.DataFrame:
        return jaeger_spans(self.client.parse(body, jaeger_shape(body)), self.mapping)
