"""Tempo's search and trace APIs, from its documentation and source."""

import re
import time
from base64 import b64encode
from collections import defaultdict

from tests.servers.stand_in import Answer


class FakeTempo:
    def __init__(self, spans, *, hidden_seconds=None):
        """`spans` is a frame of the spans schema, with hexadecimal ids and perhaps an `environment`."""
        self.hidden_seconds = hidden_seconds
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
        start, end = int(request.params.get("start", 0)), int(request.params.get("end", 2**32))
        near = [it for it in spans or [] if start <= it["time"].timestamp() <= end]
        return {"batches": list(map(otlp_batch, near))} if near else Answer(404)

    def _search(self, params):
        if params["q"] != "{}" or not (params["start"].isdigit() and params["end"].isdigit()):
            return Answer(400, "invalid query")
        start, end = int(params["start"]), int(params["end"])
        if self.hidden_seconds:
            end = min(end, int(time.time()) - self.hidden_seconds)
        if end <= start:
            return Answer(400, "http parameter start must be before end")
        found = [it for it, spans in self.traces.items() if start <= spans[0]["time"].timestamp() <= end]
        traces = [
            {"traceID": it, "rootServiceName": self.traces[it][0]["service"], "spanSets": [{"matched": 1}]}
            for it in found[: int(params.get("limit", 20))]
        ]
        metrics = {"inspectedBytes": "4096", "completedJobs": 1, "totalJobs": 1}
        return ({"traces": traces} if traces else {}) | {"metrics": metrics}


def _in_base64(hexadecimal):
    return b64encode(bytes.fromhex(hexadecimal)).decode()


def otlp_batch(span, spell_id=_in_base64, failed="STATUS_CODE_ERROR"):
    start = round(span["time"].timestamp() * 1e6) * 1000
    ids = {"traceId": span["trace_id"], "spanId": span["span_id"], "parentSpanId": span["parent_id"]}
    written = {name: spell_id(value) for name, value in ids.items() if value} | {
        "name": span["operation"],
        "startTimeUnixNano": str(start),
        "endTimeUnixNano": str(start + round(span["duration_us"] * 1000)),
        "status": {"code": failed} if span["error"] else {},
    }
    named = {"service.name": span["service"], "deployment.environment": span.get("environment")}
    attributes = [{"key": "process.pid", "value": {"intValue": "7"}}]
    attributes += [{"key": key, "value": {"stringValue": value}} for key, value in named.items() if value]
    return {"resource": {"attributes": attributes}, "scopeSpans": [{"scope": {}, "spans": [written]}]}
