"""One trace's spans as a tree, and the chain of work that its caller really waited for."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

import polars as pl


@dataclass(eq=False, slots=True)
class Span:
    """Times are microseconds."""

    service: str
    operation: str
    start: float
    duration: float
    error: bool
    parent: "Span | None" = field(default=None, repr=False)
    children: list["Span"] = field(default_factory=list, repr=False)

    @property
    def end(self) -> float:
        return self.start + self.duration

    @property
    def callee(self) -> str | None:
        """The service called, if this span is only the calling side of one request."""
        is_inner = self.parent is not None and self.parent.service == self.service
        if is_inner and len(self.children) == 1 and self.children[0].service != self.service:
            return self.children[0].service
        return None

    def walk(self) -> Iterator["Span"]:
        """Callers first, and calls in the order that they were made. Deep traces would overflow recursion."""
        waiting = [self]
        while waiting:
            span = waiting.pop()
            yield span
            waiting += sorted(span.children, key=lambda child: child.start, reverse=True)


def build_trees(rows: pl.DataFrame) -> list[Span]:
    """The roots, longest first. A span whose parent is missing, or is its own descendant, is a root."""
    rows = rows.sort(
        "duration_us", "time", descending=[True, False], nulls_last=True, maintain_order=True
    ).select(
        "span_id",
        "parent_id",
        "service",
        pl.col("operation").fill_null(""),
        (pl.col("time") - pl.col("time").min()).dt.total_microseconds(),
        pl.col("duration_us").fill_nan(0).fill_null(0).clip(0, 2**53),
        pl.col("error").fill_null(False),
    )
    spans = [(span_id, parent_id, Span(*fields)) for span_id, parent_id, *fields in rows.iter_rows()]
    # Zipkin gives the two sides of a call one id. The calling side is the longer, and so comes first.
    sides: dict[str | None, list[Span]] = {}
    for span_id, _, span in spans:
        sides.setdefault(span_id, []).append(span)
    sides.pop(None, None)
    for span_id, parent_id, span in spans:
        outer = sides.get(span_id, [span])[0]
        span.parent = outer if outer is not span else sides.get(parent_id, [None])[-1]
        if span.parent:
            span.parent.children.append(span)
    roots = _roots([span for _, _, span in spans])
    for root in roots:
        _align_clocks(root)
    return sorted(roots, key=lambda root: root.duration, reverse=True)


def _roots(spans: list[Span]) -> list[Span]:
    roots: list[Span] = []
    reached: set[Span] = set()
    for span in sorted(spans, key=lambda it: it.parent is not None):
        if span in reached:
            continue
        if span.parent:
            span.parent.children.remove(span)
            span.parent = None
        roots.append(span)
        reached.update(span.walk())
    return roots


def _align_clocks(root: Span) -> None:
    """Hosts' clocks differ, so a call can seem to run outside the span that made it."""
    shifts = {root: 0.0}
    for span in list(root.walk()):
        for child in span.children:
            start = child.start + shifts[span]
            sticks_out = start < span.start or start + child.duration > span.end
            if span.callee and sticks_out and child.duration <= span.duration:
                start = span.start + (span.duration - child.duration) / 2
            start = max(start, span.start)
            shifts[child], child.start = start - child.start, start


def critical_path(root: Span) -> Counter[Span]:
    """How long each span, and nothing under it, held the root up. The times add up to the root's duration.

    Of calls that ran at once, only the one that ended last held anything up.
    """
    held: Counter[Span] = Counter()
    waiting = [(root, root.end)]
    while waiting:
        span, until = waiting.pop()
        for child in sorted(span.children, key=lambda it: it.end, reverse=True):
            if child.start < until:
                child_until = min(child.end, until)
                held[span] += round(until - child_until)
                waiting.append((child, child_until))
                until = child.start
        held[span] += round(until - span.start)
    return held
