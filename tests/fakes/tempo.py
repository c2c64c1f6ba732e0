"""Tempo's search and trace APIs, from its documentation."""

import re
from base64 import b64encode
from collections import defaultdict

from tests.servers.stand_in import Answer


class FakeTempo:
    def __init__(self, spans):
        """`spans` is a frame of the spans schema, with hexadecimal ids and perhaps an `environment`."""
        self.traces = defaultdict(list)
        for span in spans.to_dicts():
            self.traces[span["trace_id"].lstrip("0")].append(span)

    def __call__(self, request):
        if request.path == "/api/echo":
            return Answer(200, "echo")
        if request.path == "/api/search":
            return self._search(request.params)
        if not request.path.startswith("/api/traces/"):
            return Answer(404, "404 page not found")
        trace_id = request.path.removeprefix("/api/traces/")
        if not re.fullmatch("[0-9a-fA-F]{1,32}", trace_id):
            return Answer(400, "trace IDs can only contain hex characters")
        spans = self.traces.get(trace_id.lstrip("0"))
        return {"batches": list(map(_batch, spans))} if spans else Answer(404, "trace not found")

    def _search(self, params):
        if params["q"] != "{}" or not (params["start"].isdigit() and params["end"].isdigit()):
            return Answer(400, "invalid query")
        start, end = int(params["start"]), int(params["end"])
        if end <= start:
            return Answer(400, "http parameter start must be before end")
        found = [it for it, spans in self.traces.items() if start <= spans[0]["time"].timestamp() <= end]
        return {"traces": [{"traceID": it} for it in found[: int(params.get("limit", 20))]], "metrics": {}}


def _batch(span):
    start = round(span["time"].timestamp() * 1e6) * 1000
    ids = {"traceId": span["trace_id"], "spanId": span["span_id"], "parentSpanId": span["parent_id"]}
    written = {name: b64encode(bytes.fromhex(value)).decode() for name, value in ids.items() if value} | {
        "name": span["operation"],
        "startTimeUnixNano": str(start),
        "endTimeUnixNano": str(start + round(span["duration_us"] * 1000)),
        "status": {"code": "STATUS_CODE_ERROR"} if span["error"] else {},
    }
    named = {"service.name": span["service"], "deployment.environment": span.get("environment")}
    attributes = [{"key": "process.pid", "value": {"intValue": "7"}}]
    attributes += [{"key": key, "value": {"stringValue": value}} for key, value in named.items() if value]
    return {"resource": {"attributes": attributes}, "scopeSpans": [{"scope": {}, "spans": [written]}]}
