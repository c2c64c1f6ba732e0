"""Grafana Tempo: a search gives trace ids, and each trace is then fetched as OTLP JSON."""

import math
import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from http import HTTPStatus

import polars as pl

from core.evidence.findings import Gap, GapKind, Signal
from core.evidence.telemetry import Telemetry
from core.period import Period
from integrations.telemetry.live.client import SourceError
from integrations.telemetry.live.frames import unfold
from integrations.telemetry.live.reader import Reader
from integrations.telemetry.live.traces import Search, hex_id, sample_evenly, spans_read
from integrations.telemetry.span_formats import OTLP_BATCH, otlp_spans

TRACES_A_SEARCH = 10
SPANS_A_FETCH = 250
"""What one fetch is charged to the budget of spans: Tempo looks through its blocks for each trace."""
UNSEARCHABLE = timedelta(minutes=1)
"""Tempo 3 hides its newest 30 seconds, and refuses a search of those alone. Clocks differ too."""
AROUND_THE_PERIOD = timedelta(hours=1)
"""A fetch is told where to look, or it would try every block. The margin keeps long traces whole."""

_EMPTY_TRACE = b"{}"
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
        nearby = _seconds(Period(period.start - AROUND_THE_PERIOD, period.end + AROUND_THE_PERIOD))
        answers = self.client.attempts(lambda it: self._fetch(it, **nearby), ids)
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
        shape = {"traces": [{"traceID": pl.String}], "metrics": {"totalJobs": pl.String}}
        try:
            answer = self.client.get("/api/search", shape, q="{}", limit=TRACES_A_SEARCH, **_seconds(period))
        except SourceError as error:
            if error.status != HTTPStatus.BAD_REQUEST or period.start < datetime.now(UTC) - UNSEARCHABLE:
                raise
            return pl.DataFrame(schema={"trace_id": pl.String})
        ids = unfold(answer, "traces").select(trace_id="traceID")
        return ids.filter(pl.col("trace_id").str.contains("^[0-9a-f]+$"))

    def _fetch(self, trace_id: str, **bounds: int) -> pl.DataFrame | None:
        # Searches drop an id's leading zeros.
        body = self.client.find(f"/api/traces/{trace_id.zfill(32)}", **bounds)
        if body is None or body == _EMPTY_TRACE:
            return None
        return otlp_spans(self.client.parse(body, {"batches": [OTLP_BATCH]})["batches"], self.mapping)


def _seconds(period: Period) -> dict[str, int]:
    return {"start": math.floor(period.start.timestamp()), "end": math.ceil(period.end.timestamp())}
