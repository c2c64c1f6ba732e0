"""What the traces that people pasted say about where to look."""

from collections.abc import Iterator

import polars as pl

from core.evidence.findings import Finding, Signal, Symptom, say
from core.evidence.quoting import duration_text, quote
from core.evidence.spans.table import path_to
from core.evidence.thresholds import Thresholds

ONE_TRACE_SIZE = 0.8
"""One request makes a lead, and never a cause."""
MOST_TRACES = 5


def in_traces(traces: tuple[str, ...]) -> pl.Expr:
    """Tools differ in case, and in whether they keep leading zeros."""
    wanted = [it.lower().lstrip("0") for it in traces[-MOST_TRACES:]]
    return pl.col("trace_id").str.to_lowercase().str.strip_chars_start("0").is_in(wanted)


def trace_findings(spans: pl.DataFrame, traces: tuple[str, ...], limits: Thresholds) -> Iterator[Finding]:
    """For each trace, the span in which it failed first, or else the one that lost most time."""
    pasted = spans.filter(in_traces(traces))
    usual = spans.filter("is_early").join(pasted, on="group", how="semi").group_by("group")
    pasted = pasted.join(usual.agg(usual=pl.col("value").median()), on="group", how="left").with_columns(
        began_here=pl.col("error") & ~pl.col("child_failed"), lost=pl.col("value") - pl.col("usual")
    )
    is_slow = pl.col("lost") > limits.sigmas * (pl.col("usual") + limits.min_span_delay_ms)
    worst = pasted.filter(pl.col("began_here") | is_slow).sort("began_here", "lost", "row", nulls_last=False)
    for span in worst.unique("trace_id", keep="last", maintain_order=True).to_dicts():
        operation = quote(span["operation"])
        yield Finding(
            service=span["usual_callee"] if span["unanswered"] else span["service"],
            signal=Signal.SPANS,
            symptom=Symptom.ERRORS if span["began_here"] else Symptom.LATENCY,
            at=span["time"],
            size=ONE_TRACE_SIZE,
            sentence=say("trace_failed", operation=operation)
            if span["began_here"]
            else say("trace_slow", operation=operation, lost=duration_text(1000 * span["lost"])),
            query=f"trace {span['trace_id']}",
            trace_id=span["trace_id"],
            path=path_to(spans, span["row"], limits.path_hops),
        )
