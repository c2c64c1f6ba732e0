"""OTLP's JSON and Jaeger's as spans, whether a server has just sent them or someone saved them."""

import re
from typing import Any

import polars as pl

from integrations.telemetry.live.frames import at_microseconds, tag, unfold
from integrations.telemetry.live.mapping import Mapping, Role

_OTLP_SPAN = {
    **dict.fromkeys(["traceId", "spanId", "parentSpanId", "name"], pl.String),
    **dict.fromkeys(["startTimeUnixNano", "endTimeUnixNano"], pl.String),
    "status": {"code": pl.String},
}
_SCOPES = ("scopeSpans", "instrumentationLibrarySpans")
OTLP_BATCH = {
    "resource": {"attributes": [{"key": pl.String, "value": {"stringValue": pl.String}}]},
    **{name: [{"spans": [_OTLP_SPAN]}] for name in _SCOPES},
}

_JAEGER_TAGS = [{"key": pl.String, "value": pl.String}]
_JAEGER_SPAN = {
    "spanID": pl.String,
    "operationName": pl.String,
    "references": [{"refType": pl.String, "spanID": pl.String}],
    "startTime": pl.Int64,
    "duration": pl.Float64,
    "tags": _JAEGER_TAGS,
    "processID": pl.String,
}

_PLACE: tuple[Role, ...] = ("environment", "cluster")
_OF_A_PROCESS: tuple[Role, ...] = ("instance", *_PLACE)

_item = pl.element().struct


def otlp_spans(batches: pl.Series, mapping: Mapping) -> pl.DataFrame:
    """From lists of `OTLP_BATCH`."""
    text = _item["value"].struct["stringValue"]
    scopes = unfold(batches.to_frame("batches"), "batches", "resource").select(
        *(tag("attributes", mapping.fields(role), text).alias(role) for role in _OF_A_PROCESS),
        service=tag("attributes", mapping.fields("service"), text),
        scopes=pl.coalesce(_SCOPES),
    )
    start, end = (pl.col(f"{edge}TimeUnixNano").cast(pl.Int64) for edge in ("start", "end"))
    return unfold(scopes, "scopes", "spans").with_columns(
        time=at_microseconds(start // 1000),
        trace_id=_otlp_id("traceId"),
        span_id=_otlp_id("spanId"),
        parent_id=_otlp_id("parentSpanId"),
        operation="name",
        duration_us=(end - start) / 1000,
        error=pl.col("status").struct["code"].is_in(["STATUS_CODE_ERROR", "2"]).fill_null(False),
    )


def _otlp_id(column: str) -> pl.Expr:
    """OTLP writes hex, and Tempo base64, which for these lengths always ends in padding."""
    text = pl.col(column)
    decoded = text.str.decode("base64", strict=False).bin.encode("hex")
    spelled = pl.when(text.str.ends_with("=")).then(decoded).otherwise(text.str.to_lowercase())
    return pl.when(spelled.str.contains("[^0]")).then(spelled)


def jaeger_shape(body: bytes) -> dict[str, Any]:
    """It depends on the body, since each trace keys its processes p1, p2 and so on."""
    keys = sorted({"p1", *(key.decode() for key in set(re.findall(rb'"(p\d+)"\s*:', body)))})
    processes = {key: {"serviceName": pl.String, "tags": _JAEGER_TAGS} for key in keys}
    return {"data": [{"traceID": pl.String, "spans": [_JAEGER_SPAN], "processes": processes}]}


def jaeger_spans(answer: pl.DataFrame, mapping: Mapping) -> pl.DataFrame:
    """From an answer in `jaeger_shape`."""
    traces = unfold(answer, "data")
    processes = (
        unfold(traces.select("traceID", "processes"), "processes")
        .unpivot(index="traceID", variable_name="processID")
        .unnest("value")
        .drop_nulls("serviceName")
        .select(
            "traceID",
            "processID",
            *(tag("tags", mapping.fields(role), _item["value"]).alias(role) for role in _OF_A_PROCESS),
            service="serviceName",
        )
    )
    parent = pl.col("references").list.eval(_item["spanID"].filter(_item["refType"] == "CHILD_OF"))
    failed = _item["key"].is_in(["error", "otel.status_code"]) & _item["value"].is_in(["true", "ERROR"])
    spans = unfold(traces.select("traceID", "spans"), "spans").join(processes, on=["traceID", "processID"])
    return spans.select(
        "service",
        "instance",
        # Zipkin's format has no process to put these on.
        *(pl.coalesce(role, tag("tags", mapping.fields(role), _item["value"])) for role in _PLACE),
        time=at_microseconds(pl.col("startTime")),
        trace_id="traceID",
        span_id="spanID",
        parent_id=parent.list.first(),
        operation="operationName",
        duration_us="duration",
        error=pl.col("tags").list.eval(failed).list.any().fill_null(False),
    )
