"""Says what differs between two traces, on one phone screen."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from core.evidence.findings import Signal
from core.evidence.quoting import duration_text
from core.evidence.telemetry import Telemetry
from core.evidence.trace.account import account_of, errors_in, notes_on, summary_of, trees_of
from core.evidence.trace.text import name_text, say
from core.evidence.trace.tree import Span, critical_path
from core.ports import TelemetrySource
from core.wording import Phrase

_DIFFERENCES, _SERVICES = 3, 5
# Of the longer trace. A smaller difference is jitter.
_NOTABLE_SHARE = 0.1


@dataclass(frozen=True)
class _Side:
    label: Phrase
    root: Span
    spans: list[Span]

    @property
    def waits(self) -> Counter[str]:
        """How long each service held the request up."""
        waits: Counter[str] = Counter()
        for span, time in critical_path(self.root).items():
            waits[span.service] += time
        return waits


def compare_traces(source: TelemetrySource, first_id: str, second_id: str) -> tuple[Phrase, ...]:
    read = {trace_id: source.read_trace(trace_id) for trace_id in (first_id, second_id)}
    if any(it[Signal.SPANS].is_empty() for it in read.values()):
        accounts = (line for trace_id, it in read.items() for line in account_of(trace_id, it))
        return (say("not_comparable"), *accounts)
    return tuple(_comparison(read))


def _comparison(read: dict[str, Telemetry]) -> Iterator[Phrase]:
    sides = []
    for label, (trace_id, telemetry) in zip(("first", "second"), read.items(), strict=True):
        roots = trees_of(telemetry[Signal.SPANS])
        sides.append(_Side(say(label), roots[0], [span for root in roots for span in root.walk()]))
        yield summary_of(trace_id, roots[0], telemetry[Signal.SPANS])
    first, second = sides
    differences = [*_waits(first, second), *_only_in(first, second), *_only_in(second, first)]
    yield from differences or [say("alike")]
    if any(span.error for side in sides for span in side.spans):
        for side in sides:
            yield say("of_side", side=side.label, line=next(errors_in(side.spans), say("no_error")))
    for telemetry in read.values():
        yield from notes_on(telemetry)


def _waits(first: _Side, second: _Side) -> Iterator[Phrase]:
    one, other = first.waits, second.waits
    gaps = Counter({service: abs(one[service] - other[service]) for service in (*one, *other)})
    for service, gap in gaps.most_common(_DIFFERENCES):
        if gap > _NOTABLE_SHARE * max(first.root.duration, second.root.duration):
            times = {"first": duration_text(one[service]), "second": duration_text(other[service])}
            yield say("waits", service=name_text(service), **times)


def _only_in(side: _Side, other: _Side) -> Iterator[Phrase]:
    only = sorted({it.service for it in side.spans} - {it.service for it in other.spans})
    if only:
        services = [name_text(it) for it in only[:_SERVICES]]
        more = len(only) - len(services)
        yield say("only_in_more" if more else "only_in", side=side.label, services=services, more=more)
