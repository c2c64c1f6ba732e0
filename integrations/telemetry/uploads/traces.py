"""Jaeger, Zipkin and OTLP JSON, as their UIs and exporters save it."""

import io
import re
from collections.abc import Callable
from typing import Any

import polars as pl

from core.errors import InputError
from core.evidence.findings import Signal
from integrations.telemetry.jaeger import JaegerReader
from integrations.telemetry.live.client import Client, _dtype
from integrations.telemetry.live.frames import at_microseconds, table, tag, unfold
from integrations.telemetry.live.mapping import Mapping
from integrations.telemetry.tempo import _BATCH, _SPAN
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
    except pl.exceptions.PolarsError:
        raise InputError(say("bad_traces", file=origin.name, format=kind)) from None
    if spans.is_empty():
        raise InputError(say("empty", file=origin.name))
    return spans.unique(["trace_id", "span_id", "service", "time"], maintain_order=True)


def _parsed(body: bytes, shape: dict[str, Any]) -> pl.DataFrame:
    return pl.read_json(io.BytesIO(body), schema={key: _dtype(it) for key, it in shape.items()})


def _as_array(text: str) -> str:
    """Collectors write one document on each line."""
    return text if text.startswith("[") else "[" + re.sub(r"\}[ \t]*\n\s*\{", "},{", text) + "]"


class _SavedAnswer(Client):
    """Lets the server's reader parse an answer that was saved. It has no server to ask."""

    def __init__(self) -> None:
        pass

    def parse(self, body: bytes, shape: dict[str, Any]) -> pl.DataFrame:
        return _parsed(body, shape)


def _jaeger(text: str) -> pl.DataFrame:
    documents = _as_array(text)
    body = documents if re.search(r'"data"\s*:\s*\[', text[:_GLANCE]) else f'{{"data":{documents}}}'
    return JaegerReader(_SavedAnswer(), _MAPPING)._spans(body.encode())


def _zipkin(text: str) -> pl.DataFrame:
    if re.match(r"\[\s*\[", text):
        spans = unfold(_parsed(f'{{"all":{text}}}'.encode(), {"all": [[_ZIPKIN_SPAN]]}), "all", "all")
    else:
        spans = _parsed(_as_array(text).encode(), _ZIPKIN_SPAN)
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
    scopes = [{"spans": [_SPAN | {"traceId": pl.String}]}]
    batch = _BATCH | {"scopeSpans": scopes, "instrumentationLibrarySpans": scopes}
    documents = _parsed(_as_array(text).encode(), {"resourceSpans": [batch], "batches": [batch]})
    documents = documents.select(pl.coalesce("resourceSpans", "batches").alias("batches"))
    value = pl.element().struct["value"].struct["stringValue"]
    batches = unfold(documents, "batches", "resource").select(
        scopes=pl.coalesce("scopeSpans", "instrumentationLibrarySpans"),
        service=tag("attributes", _MAPPING.fields("service"), value),
        instance=tag("attributes", _MAPPING.fields("instance"), value),
    )
    start, end = (pl.col(f"{edge}TimeUnixNano").cast(pl.Int64) for edge in ("start", "end"))
    return unfold(batches, "scopes", "spans").with_columns(
        time=at_microseconds(start // 1000),
        trace_id=_id("traceId"),
        span_id=_id("spanId"),
        parent_id=_id("parentSpanId"),
        operation="name",
        duration_us=(end - start) / 1000,
        error=pl.col("status").struct["code"].is_in(["STATUS_CODE_ERROR", "2"]).fill_null(False),
    )


def _id(column: str) -> pl.Expr:
    """OTLP writes hex, and Tempo base64, which for these lengths always ends in padding."""
    text = pl.col(column)
    decoded = text.str.decode("base64", strict=False).bin.encode("hex")
    spelled = pl.when(text.str.ends_with("=")).then(decoded).otherwise(text.str.to_lowercase())
    return pl.when(spelled.str.contains("[^0]")).then(spelled)
