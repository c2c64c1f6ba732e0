"""Jaeger, Zipkin and OTLP JSON, as their UIs and exporters save it."""

import re
from collections.abc import Callable

import polars as pl

from core.errors import InputError
from core.evidence.findings import Signal
from core.period import EARLIEST, LATEST
from integrations.telemetry.live.frames import at_microseconds, parsed, table, unfold
from integrations.telemetry.live.mapping import Mapping
from integrations.telemetry.span_formats import OTLP_BATCH, jaeger_shape, jaeger_spans, otlp_spans
from integrations.telemetry.uploads.origin import Origin
from integrations.telemetry.uploads.unpacking import say

_GLANCE = 2**16
_MAPPING = Mapping()
_ZIPKIN_SPAN = {
    **dict.fromkeys(["traceId", "id", "parentId", "name"], pl.String),
    **dict.fromkeys(["timestamp", "duration"], pl.Float64),
    "localEndpoint": dict.fromkeys(["serviceName", "ipv4"], pl.String),
    "tags": dict.fromkeys(["error", "otel.status_code"], pl.String),
}


def trace_format(text: str) -> str | None:
    glance = text[:_GLANCE]
    if not re.match(r'\s*(?:\[\s*)*\{\s*"', glance):
        return None
    keys = set(re.findall(r'(?<!\\)"(\w+)"\s*:', glance))
    if keys & {"resourceSpans", "batches"}:
        return "OTLP"
    if {"spans", "operationName"} <= keys or re.match(r'\s*\{\s*"data"\s*:\s*\[\s*\]', glance):
        return "Jaeger"
    return "Zipkin" if {"traceId", "id", "localEndpoint"} <= keys else None


def read_traces(text: str, kind: str, origin: Origin) -> pl.DataFrame:
    readers: dict[str, Callable[[str], pl.DataFrame]] = {"Jaeger": _jaeger, "Zipkin": _zipkin, "OTLP": _otlp}
    try:
        spans = readers[kind](text.strip()).with_columns(pl.col("service").fill_null(origin.title))
        spans = table(Signal.SPANS, [spans]).drop_nulls(["trace_id", "span_id"])
        spans = spans.filter(pl.col("time").is_between(EARLIEST, LATEST))
    except pl.exceptions.PolarsError:
        raise InputError(say("bad_traces", file=origin.name, format=kind)) from None
    if spans.is_empty():
        raise InputError(say("empty", file=origin.name))
    return spans.unique(["trace_id", "span_id", "service", "time"], maintain_order=True)


def _as_array(text: str) -> str:
    """Collectors write one document on each line."""
    return text if text.startswith("[") else "[" + re.sub(r"\}[ \t]*\n\s*\{", "},{", text) + "]"


def _jaeger(text: str) -> pl.DataFrame:
    documents = _as_array(text)
    answer = documents if re.search(r'"data"\s*:\s*\[', text[:_GLANCE]) else f'{{"data":{documents}}}'
    body = answer.encode()
    return jaeger_spans(parsed(body, jaeger_shape(body)), _MAPPING)


def _zipkin(text: str) -> pl.DataFrame:
    if re.match(r"\[\s*\[", text):
        spans = unfold(parsed(f'{{"all":{text}}}'.encode(), {"all": [[_ZIPKIN_SPAN]]}), "all", "all")
    else:
        spans = parsed(_as_array(text).encode(), _ZIPKIN_SPAN)
    return unfold(spans, "localEndpoint", "tags").select(
        time=at_microseconds(pl.col("timestamp")),
        service="serviceName",
        instance="ipv4",
        trace_id="traceId",
        span_id="id",
        parent_id="parentId",
        operation="name",
        duration_us="duration",
        # The tag's presence marks a failure. Its value is the message, and may be empty.
        error=(pl.col("error") != "false").fill_null(False) | pl.col("otel.status_code").eq_missing("ERROR"),
    )


def _otlp(text: str) -> pl.DataFrame:
    shape = {name: [OTLP_BATCH] for name in ("resourceSpans", "batches")}
    documents = parsed(_as_array(text).encode(), shape)
    return otlp_spans(documents.select(pl.coalesce(list(shape))).to_series(), _MAPPING)
