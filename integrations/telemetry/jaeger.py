"""Jaeger, through the JSON API that its own UI uses."""

import re
from dataclasses import replace
from http import HTTPStatus

import polars as pl

from core.evidence.findings import Gap, GapKind, Signal
from core.evidence.telemetry import Telemetry
from core.period import Period
from integrations.telemetry.live.client import SourceError
from integrations.telemetry.live.frames import at_microseconds, table, tag, unfold
from integrations.telemetry.live.mapping import Role
from integrations.telemetry.live.reader import Reader
from integrations.telemetry.live.server import say
from integrations.telemetry.live.traces import Search, hex_id, sample_evenly, spans_read, traces_in

TRACES_A_SEARCH = 20
"""Few, so that the budget buys many searches: each one's traces bunch at one end of its time."""
TRACES_A_GLANCE = 5
GLANCING_SHARE = 0.4
"""Of the time. The rest is for the sample itself."""

_TAGS = [{"key": pl.String, "value": pl.String}]
_SPAN = {
    "spanID": pl.String,
    "operationName": pl.String,
    "references": [{"refType": pl.String, "spanID": pl.String}],
    "startTime": pl.Int64,
    "duration": pl.Float64,
    "tags": _TAGS,
    "processID": pl.String,
}
_OWN_SERVICES = ("jaeger", "jaeger-query", "jaeger-all-in-one")
"""Jaeger traces the very searches that are made here."""

_PLACE: tuple[Role, ...] = ("environment", "cluster")

_item = pl.element().struct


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

        listed = unfold(self.client.get("/api/services", {"data": [pl.String]}), "data")["data"]
        services = [name for name in listed.sort() if name not in _OWN_SERVICES]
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
        try:
            spans = self._spans(self.client.request("GET", f"/api/traces/{known}"))
        except SourceError as error:
            if error.status != HTTPStatus.NOT_FOUND:
                raise
            # A wrong address gives the same status as a missing trace, and fails here.
            self.client.get("/api/services", {"data": [pl.String]})
            return Telemetry({})
        return spans_read(self.client, self.mapping, [spans], complete=True, link_path="/trace/")

    def _find(self, search: Search, limit: int = TRACES_A_SEARCH) -> pl.DataFrame:
        service, period = search
        start, end = (round(moment.timestamp() * 1e6) for moment in (period.start, period.end))
        params = {"service": service, "start": start, "end": end, "limit": limit}
        return self._spans(self.client.request("GET", "/api/traces", params=params))

    def _spans(self, body: bytes) -> pl.DataFrame:
        # Each trace keys its processes p1, p2 and so on.
        keys = sorted({"p1", *(key.decode() for key in set(re.findall(rb'"(p\d+)"\s*:', body)))})
        process = {"serviceName": pl.String, "tags": _TAGS}
        shape = {
            "data": [{"traceID": pl.String, "spans": [_SPAN], "processes": dict.fromkeys(keys, process)}]
        }
        traces = unfold(self.client.parse(body, shape), "data")
        processes = (
            unfold(traces.select("traceID", "processes"), "processes")
            .unpivot(index="traceID", variable_name="processID")
            .unnest("value")
            .drop_nulls("serviceName")
            .select(
                "traceID",
                "processID",
                service="serviceName",
                instance=tag("tags", self.mapping.fields("instance"), _item["value"]),
                environment=tag("tags", self.mapping.fields("environment"), _item["value"]),
                cluster=tag("tags", self.mapping.fields("cluster"), _item["value"]),
            )
        )
        parent = pl.col("references").list.eval(_item["spanID"].filter(_item["refType"] == "CHILD_OF"))
        failed = _item["key"].is_in(["error", "otel.status_code"]) & _item["value"].is_in(["true", "ERROR"])
        spans = unfold(traces.select("traceID", "spans"), "spans").join(
            processes, on=["traceID", "processID"]
        )
        return spans.select(
            "service",
            "instance",
            # Zipkin's format has no process to put these on.
            *(pl.coalesce(role, tag("tags", self.mapping.fields(role), _item["value"])) for role in _PLACE),
            time=at_microseconds(pl.col("startTime")),
            trace_id="traceID",
            span_id="spanID",
            parent_id=parent.list.first(),
            operation="operationName",
            duration_us="duration",
            error=pl.col("tags").list.eval(failed).list.any().fill_null(False),
        )
