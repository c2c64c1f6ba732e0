import base64
import json

import pytest

from core.errors import InputError
from core.evidence.findings import Signal

START = 1741082400_000000
TRACE, OUTER, INNER = "ab" * 16, "1a" * 8, "2b" * 8
SPANS = [("web", OUTER, None, "GET /", 900_000), ("db", INNER, OUTER, "query", 800_000)]


def jaeger():
    spans = [
        {
            "spanID": span,
            "operationName": name,
            "references": [{"refType": "CHILD_OF", "spanID": parent}] if parent else [],
            "startTime": START,
            "duration": took,
            "tags": [{"key": "error", "type": "bool", "value": True}],
            "processID": f"p{number}",
        }
        for number, (_, span, parent, name, took) in enumerate(SPANS, 1)
    ]
    processes = {f"p{number}": {"serviceName": it[0], "tags": []} for number, it in enumerate(SPANS, 1)}
    return {"traceID": TRACE, "spans": spans, "processes": processes}


def zipkin():
    return [
        {"traceId": TRACE, "id": span, "parentId": parent, "name": name, "timestamp": START, "duration": took}
        | {"localEndpoint": {"serviceName": service}, "tags": {"error": ""}}
        for service, span, parent, name, took in SPANS
    ]


def otlp(spell=str, number=str, scopes="scopeSpans", failed=2):
    def batch(service, span, parent, name, took):
        ids = {"traceId": spell(TRACE), "spanId": spell(span), "parentSpanId": spell(parent or "")}
        times = {"startTimeUnixNano": number(START * 1000), "endTimeUnixNano": number((START + took) * 1000)}
        return {
            "resource": {"attributes": [{"key": "service.name", "value": {"stringValue": service}}]},
            scopes: [{"spans": [ids | times | {"name": name, "status": {"code": failed}}]}],
        }

    return [batch(*span) for span in SPANS]


def in_base64(digits):
    return base64.b64encode(bytes.fromhex(digits)).decode()


FILES = {
    "Jaeger's download": json.dumps({"data": [jaeger()]}, indent=2),
    "pasted from a chat": f"```json\n{json.dumps(jaeger(), indent=2)}\n```\n",
    "one Jaeger trace": json.dumps(jaeger()),
    "a Zipkin trace": json.dumps(zipkin(), indent=2),
    "a Zipkin search": json.dumps([zipkin()]),
    "OTLP": json.dumps({"resourceSpans": otlp(number=int)}, indent=2),
    "a collector's lines": "\n".join(json.dumps({"resourceSpans": [it]}) for it in otlp()),
    "Tempo": json.dumps(
        {"batches": otlp(in_base64, str, "instrumentationLibrarySpans", "STATUS_CODE_ERROR")}
    ),
}


@pytest.mark.parametrize("kind", FILES)
def test_each_format_gives_the_same_trace(upload, kind):
    read = upload(FILES[kind], "snippet")
    spans = read.telemetry[Signal.SPANS].select("service", "span_id", "parent_id", "operation", "duration_us")
    assert sorted(spans.rows()) == sorted(SPANS)
    assert [str(line) for line in read.summary[1:]] == [
        f"Errors begin most often (×1) in query of db, first at 2025-03-04 10:00:00, as in trace {TRACE}.",
        f"The slowest trace, {TRACE}, took 900 ms (median 900 ms), with most time in query of db.",
    ]


@pytest.mark.parametrize("kind", FILES)
def test_a_download_that_was_cut_short_is_refused(upload, kind):
    with pytest.raises(InputError, match="cut short"):
        upload(FILES[kind][:-20])


@pytest.mark.parametrize("text", ['{"data": []}', '{"resourceSpans": []}'])
def test_a_search_that_found_nothing_is_refused(upload, text):
    with pytest.raises(InputError, match="no data"):
        upload(text)
