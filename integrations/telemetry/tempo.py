"""Grafana Tempo 2: a search gives trace ids, and each trace is then fetched as OTLP JSON."""

import math
import random
from dataclasses import replace
from http import HTTPStatus

import polars as pl

from core.evidence.findings import Gap, GapKind, Signal
from core.evidence.telemetry import Telemetry
from core.period import Period
from integrations.telemetry.live.client import SourceError
from integrations.telemetry.live.frames import at_microseconds, tag, unfold
from integrations.telemetry.live.reader import Reader
from integrations.telemetry.live.traces import Search, hex_id, sample_evenly, spans_read

TRACES_A_SEARCH = 10
SPANS_A_FETCH = 250
"""What one fetch is charged to the budget of spans: Tempo looks through its blocks for each trace."""

_SPAN = {
    "spanId": pl.String,
    "parentSpanId": pl.String,
    "name": pl.String,
    "startTimeUnixNano": pl.String,
    "endTimeUnixNano": pl.String,
    "status": {"code": pl.String},
}
_BATCH = {
    "resource": {"attributes": [{"key": pl.String, "value": {"stringValue": pl.String}}]},
    "scopeSpans": [{"spans": [_SPAN]}],
}
_LINK_PATH = "/api/traces/"


class TempoReader(Reader):
    signal = Signal.SPANS

    def read(self, period: Period) -> Telemetry:
        found, complete = sample_evenly(
            self.client,
            self._find,
            [("", period)],
            limit=TRACES_A_SEARCH,
            rows_each=TRACES_A_SEARCH,
            most_rows=self.client.budget.spans // SPANS_A_FETCH,
        )
        ids = pl.concat(found)["trace_id"].unique().sort().to_list()
        # If time runs out, what was fetched is still spread over the period.
        random.Random(0).shuffle(ids)
        answers = self.client.attempts(self._fetch, ids)
        traces = [it for it in answers if isinstance(it, pl.DataFrame)]
        errors = [it for it in answers if isinstance(it, SourceError)]
        if errors and not traces:
            raise errors[0]
        read = spans_read(self.client, self.mapping, traces, complete=complete, link_path=_LINK_PATH)
        cut = tuple(Gap(Signal.SPANS, GapKind.CUT_SHORT, error.reason) for error in errors[:1])
        return replace(read, gaps=read.gaps + cut)

    def read_trace(self, trace_id: str, around: Period | None) -> Telemetry:
        known = hex_id(trace_id)
        spans = self._fetch(known) if known else None
        if spans is None:
            # A wrong address gives the same status as a missing trace, and fails here.
            self.client.request("GET", "/api/echo")
            return Telemetry({})
        return spans_read(self.client, self.mapping, [spans], complete=True, link_path=_LINK_PATH)

    def _find(self, search: Search) -> pl.DataFrame:
        _, period = search
        start, end = math.floor(period.start.timestamp()), math.ceil(period.end.timestamp())
        shape = {"traces": [{"traceID": pl.String}], "metrics": {"totalJobs": pl.String}}
        answer = self.client.get("/api/search", shape, q="{}", start=start, end=end, limit=TRACES_A_SEARCH)
        ids = unfold(answer, "traces").select(trace_id="traceID")
        return ids.filter(pl.col("trace_id").str.contains("^[0-9a-f]+$"))

    def _fetch(self, trace_id: str) -> pl.DataFrame | None:
        # Searches drop an id's leading zeros.
        trace_id = trace_id.zfill(32)
        try:
            answer = self.client.get(f"/api/traces/{trace_id}", {"batches": [_BATCH]})
        except SourceError as error:
            if error.status == HTTPStatus.NOT_FOUND:
                return None
            raise
        text = pl.element().struct["value"].struct["stringValue"]
        batches = unfold(answer, "batches", "resource").select(
            "scopeSpans",
            service=tag("attributes", self.mapping.fields("service"), text),
            instance=tag("attributes", self.mapping.fields("instance"), text),
            environment=tag("attributes", self.mapping.fields("environment"), text),
            cluster=tag("attributes", self.mapping.fields("cluster"), text),
        )
        start, end = (pl.col(f"{edge}TimeUnixNano").cast(pl.Int64) for edge in ("start", "end"))
        return unfold(batches, "scopeSpans", "spans").with_columns(
            time=at_microseconds(start // 1000),
            trace_id=pl.lit(trace_id),
            span_id=_as_hex("spanId"),
            parent_id=_as_hex("parentSpanId"),
            operation="name",
            duration_us=(end - start) / 1000,
            error=pl.col("status").struct["code"].is_in(["STATUS_CODE_ERROR", "2"]).fill_null(False),
        )


def _as_hex(column: str) -> pl.Expr:
    """Tempo writes ids in base64, unlike other OTLP JSON."""
    return pl.col(column).str.decode("base64").bin.encode("hex").replace("", None)
