"""Samples traces evenly from a server that can neither count nor page them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from itertools import pairwise
from typing import TypeAlias
from urllib.parse import quote

import polars as pl

from core.evidence.findings import Gap, Signal
from core.evidence.telemetry import Reference, Telemetry
from core.period import Period
from integrations.telemetry.live.client import Client, SourceError
from integrations.telemetry.live.frames import NOTED, in_place, table
from integrations.telemetry.live.mapping import Mapping
from integrations.telemetry.live.server import say

Search: TypeAlias = tuple[str, Period]
"""A service, and a stretch of time."""

MOST_PARTS = 28
"""The question's window is about a seventh of the period, so it gets four parts in the first round."""
MOST_SEARCHES = 400
SHORTEST_PART = timedelta(seconds=1)


@dataclass(frozen=True)
class TraceReferrer:
    prefix: str

    def __call__(self, signal: Signal, service: str, subject: str | None, period: Period) -> Reference | None:
        if signal is not Signal.SPANS or not subject:
            return None
        return Reference(self.prefix + quote(subject, safe=""), f"trace {subject}")


def hex_id(trace_id: str) -> str | None:
    """None for what no tracing server could hold."""
    bare = trace_id.strip().lower().replace("-", "")
    return bare if re.fullmatch(r"[0-9a-f]{1,32}", bare) else None


def parts_of(period: Period, count: int) -> list[Period]:
    edges = [period.start + period.length * (index / count) for index in range(count + 1)]
    return [Period(start, end) for start, end in pairwise(edges)]


def sample_evenly(
    client: Client,
    find: Callable[[Search], pl.DataFrame],
    searches: Sequence[Search],
    *,
    limit: int,
    rows_each: float,
    most_rows: int,
) -> tuple[list[pl.DataFrame], bool]:
    """Splits each search that fills its `limit` of traces, round after round. Says whether that found all.

    A round is kept whole or not at all, so no part of the period is favoured by where the budget ran out.
    """
    found: list[pl.DataFrame] = []
    while searches:
        affordable = min(
            (most_rows - sum(map(len, found))) / rows_each, MOST_SEARCHES - len(found), client.affordable
        )
        count = min(int(affordable / len(searches)), MOST_PARTS, searches[0][1].length // SHORTEST_PART)
        if found and count < 2:
            break
        parts = [(service, part) for service, period in searches for part in parts_of(period, max(count, 2))]
        try:
            answers = client.each(find, parts)
        except SourceError:
            if not found:
                raise
            break
        found += answers
        full = [(part, rows) for part, rows in zip(parts, answers, strict=True) if traces_in(rows) >= limit]
        searches = [part for part, _ in full]
        rows_each = sum(len(rows) for _, rows in full) / max(len(full), 1)
    return found, not searches


def traces_in(rows: pl.DataFrame) -> int:
    return rows["trace_id"].n_unique()


def spans_read(
    client: Client, mapping: Mapping, found: Sequence[pl.DataFrame], *, complete: bool, link_path: str
) -> Telemetry:
    spans = table(Signal.SPANS, (in_place(rows, mapping) for rows in found))
    spans = spans.unique(["trace_id", "span_id", "service"], maintain_order=True)
    sampled = say("traces_sampled", server=client.server.kind.value, count=traces_in(spans))
    return Telemetry(
        {Signal.SPANS: spans},
        () if complete else (Gap(Signal.SPANS, NOTED, sampled),),
        (TraceReferrer(client.server.link_url + link_path),),
    )
