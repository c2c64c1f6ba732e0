"""Jaeger 2.21's searches, from its source. Only API v3 has them."""

from datetime import datetime

import polars as pl

from tests.fakes.tempo import otlp_batch
from tests.servers.stand_in import Answer


class FakeJaeger:
    def __init__(self, spans):
        self.spans = spans

    def __call__(self, request):
        if request.path == "/api/v3/services":
            return {"services": self.spans["service"].unique().to_list()}
        if request.path != "/api/v3/traces":
            return Answer(404, "404 page not found")
        query = {name.removeprefix("query."): value for name, value in request.params.items()}
        start, end = (datetime.fromisoformat(query[f"startTime{edge}"]) for edge in ("Min", "Max"))
        found = self.spans.filter(pl.col("time").is_between(start, end), service=query["serviceName"])
        ids = found["trace_id"].unique(maintain_order=True).head(int(query["searchDepth"])).to_list()
        if not ids:
            return Answer(404, {"error": {"httpCode": 404, "message": "No traces found"}})
        spans = self.spans.filter(pl.col("trace_id").is_in(ids)).to_dicts()
        return {"result": {"resourceSpans": [otlp_batch(it, spell_id=str, failed=2) for it in spans]}}
