"""What a file of traces is, where its errors begin, and its slowest trace."""

import polars as pl

from core.evidence.quoting import duration_text, quote
from core.evidence.trace.account import MOST_SPANS
from core.evidence.trace.tree import build_trees, critical_path
from core.wording import Phrase
from integrations.telemetry.uploads.origin import Origin
from integrations.telemetry.uploads.telling import services_of, when
from integrations.telemetry.uploads.unpacking import say


def trace_summary(spans: pl.DataFrame, kind: str, origin: Origin) -> tuple[Phrase, ...]:
    failed = spans.filter("error")
    opening = say(
        "traces",
        file=origin.name,
        format=kind,
        services=services_of(spans),
        when=when(spans),
        count=spans["trace_id"].n_unique(),
        failing=failed["trace_id"].n_unique(),
        spans=len(spans),
    )
    return opening, *_failing(failed), _slowest(spans)


def _failing(failed: pl.DataFrame) -> list[Phrase]:
    """An error is passed up to callers, so only the deepest count."""
    deepest = failed.join(
        failed, left_on=["trace_id", "span_id"], right_on=["trace_id", "parent_id"], how="anti"
    )
    places = deepest.sort("time").group_by("service", "operation", maintain_order=True)
    counted = places.agg(pl.col("time", "trace_id").first(), count=pl.len())
    return [
        say(
            "failing",
            count=row["count"],
            service=quote(row["service"]),
            operation=quote(row["operation"] or "?"),
            since=say("since", at=row["time"]),
            trace=quote(row["trace_id"]),
        )
        for row in counted.sort("count", descending=True, maintain_order=True).head(1).to_dicts()
    ]


def _slowest(spans: pl.DataFrame) -> Phrase:
    longest = pl.col("duration_us").fill_null(0).max()
    traces = spans.group_by("trace_id").agg(longest).sort("duration_us", "trace_id")
    trace_id, took = traces.row(-1)
    root = build_trees(spans.filter(trace_id=trace_id).top_k(MOST_SPANS, by="duration_us"))[0]
    ((culprit, _),) = critical_path(root).most_common(1)
    return say(
        "slowest",
        trace=quote(trace_id),
        took=duration_text(took),
        median=duration_text(traces.select(pl.col("duration_us").median()).item()),
        service=quote(culprit.service),
        operation=quote(culprit.operation or "?"),
    )
