"""Answers "why was it slow?" for one trace, on one phone screen."""

from collections import Counter
from collections.abc import Iterator

import polars as pl

from core.evidence.findings import GapKind, Signal
from core.evidence.quoting import duration_text
from core.evidence.telemetry import Telemetry
from core.evidence.trace.logs import telling_lines
from core.evidence.trace.text import name_text, say
from core.evidence.trace.tree import Span, build_trees, critical_path
from core.ports import TelemetrySource
from core.wording import Phrase

# The tree is walked span by span. Past this many, only the longest are kept, and the answer says so.
MOST_SPANS = 20_000
# What fits a phone screen.
_SERVICES, _COSTS, _ERRORS = 8, 3, 2
# A smaller share of the wait is not worth a line.
_NOTABLE_SHARE = 0.05


def open_trace(source: TelemetrySource, trace_id: str) -> tuple[Phrase, ...]:
    return account_of(trace_id, source.read_trace(trace_id))


def account_of(trace_id: str, telemetry: Telemetry) -> tuple[Phrase, ...]:
    spans, logs = telemetry[Signal.SPANS], telemetry[Signal.LOGS]
    troubles = [gap for gap in telemetry.gaps if gap.kind is not GapKind.NO_DATA]
    spans_unknown = any(gap.signal is Signal.SPANS for gap in troubles)
    if not spans.is_empty():
        lines = list(_account(trace_id, spans))
    elif spans_unknown:
        lines = []
    elif logs.is_empty():
        lines = [say("no_spans" if troubles else "not_found", id=trace_id)]
    else:
        lines = [say("only_logs", id=trace_id)]
    return (*lines, *telling_lines(logs), *notes_on(telemetry))


def notes_on(telemetry: Telemetry) -> list[Phrase]:
    return [
        say(f"{gap.kind.name.lower()}_{_noun(gap.signal)}", reason=gap.reason)
        for gap in telemetry.gaps
        if gap.kind is not GapKind.NO_DATA
    ]


def _noun(signal: Signal) -> str:
    return "spans" if signal is Signal.SPANS else "logs"


def trees_of(rows: pl.DataFrame) -> list[Span]:
    return build_trees(_distinct(rows).top_k(MOST_SPANS, by="duration_us"))


def summary_of(trace_id: str, root: Span, rows: pl.DataFrame) -> Phrase:
    return say(
        "took",
        id=trace_id,
        operation=name_text(root.operation or root.service),
        duration=duration_text(root.duration),
        at=rows["time"].sort()[0],
    )


def _distinct(rows: pl.DataFrame) -> pl.DataFrame:
    return rows.sort("error", descending=True, nulls_last=True).unique(
        ["span_id", "service", "operation", "time"], keep="first", maintain_order=True
    )


def _account(trace_id: str, rows: pl.DataFrame) -> Iterator[Phrase]:
    roots = trees_of(rows)
    root, spans = roots[0], [span for it in roots for span in it.walk()]
    yield summary_of(trace_id, root, rows)
    held = critical_path(root)
    yield _path(spans, held)
    yield from _costs(root, held)
    yield from errors_in(spans)
    if len(roots) > 1:
        yield say("detached", count=len(spans) - sum(1 for _ in root.walk()), total=len(spans))
    last = max(root.walk(), key=lambda span: span.end)
    if last.end - root.end > root.duration:
        yield say("ran_on", service=name_text(last.service), duration=duration_text(last.end - root.end))
    if len(spans) == MOST_SPANS < (total := _distinct(rows).height):
        yield say("huge", kept=MOST_SPANS, total=total)


def _path(spans: list[Span], held: Counter[Span]) -> Phrase:
    """As in `gateway → checkout → (cart → database, pricing)`, each service where it is first called."""
    callers: dict[str, str | None] = {}
    for span in spans:
        callers.setdefault(span.service, span.parent.service if span.parent else None)
    # On a long path, the services that held the request up are shown, with the way to them.
    kept: set[str] = set()
    for service in dict.fromkeys(
        [*(span.callee or span.service for span, _ in held.most_common()), *callers]
    ):
        way = [service]
        while (caller := callers[way[-1]]) is not None and len(way) <= _SERVICES:
            way.append(caller)
        if len(kept.union(way)) <= _SERVICES:
            kept.update(way)
    shown = [it for it in callers if it in kept]

    def called_by(caller: str | None) -> str:
        branches = [name_text(it) + called_by(it) for it in shown if callers[it] == caller]
        listed = ", ".join(branches)
        if caller is None or not branches:
            return listed
        return f" → ({listed})" if len(branches) > 1 else f" → {listed}"

    more = len(callers) - len(shown)
    return say("long_path" if more else "path", path=called_by(None), more=more)


def _costs(root: Span, held: Counter[Span]) -> Iterator[Phrase]:
    places: dict[tuple[str, str | None], Counter[str]] = {}
    for span, time in held.items():
        places.setdefault((span.service, span.callee), Counter())[span.operation] += time
    ranked = sorted(places.items(), key=lambda it: it[1].total(), reverse=True)
    for (service, callee), operations in ranked[:_COSTS]:
        if not root.duration or (share := operations.total() / root.duration) < _NOTABLE_SHARE:
            return
        operation = operations.most_common(1)[0][0]
        calls = sum((it.service, it.operation) == (service, operation) for it in root.walk())
        yield say(
            "wire" if callee else "own" if calls == 1 else "own_repeated",
            duration=duration_text(operations.total()),
            share=min(share, 1),
            service=name_text(service),
            callee=name_text(callee or ""),
            operation=name_text(operation or service),
            calls=calls,
        )


def errors_in(spans: list[Span]) -> Iterator[Phrase]:
    """An error is passed up to callers, so the deepest are named."""
    above_errors: set[Span | None] = set()
    for span in reversed(spans):
        if span.error or span in above_errors:
            above_errors.add(span.parent)
    origins = dict.fromkeys((it.service, it.operation) for it in spans if it.error and it not in above_errors)
    named = list(origins)[:_ERRORS]
    if not named:
        return
    places = [
        say("place", service=name_text(service), operation=name_text(it or service)) for service, it in named
    ]
    others = sum(it.error for it in spans) - len(named)
    yield say("errors" if others else "error", places=places, others=others)
