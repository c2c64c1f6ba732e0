"""Reads all of a period's log lines, or else the errors and an even sample of the rest."""

from abc import abstractmethod
from enum import Enum, auto

import polars as pl

from core.evidence.findings import Gap, GapKind, Signal
from core.evidence.telemetry import Referrer, Telemetry
from core.period import Period
from integrations.telemetry.live.client import Client
from integrations.telemetry.live.frames import NOTED, first_of, in_place, table
from integrations.telemetry.live.mapping import Mapping, Role
from integrations.telemetry.live.reader import Reader
from integrations.telemetry.live.server import say

ROLES: tuple[Role, ...] = ("service", "instance", "environment", "cluster", "level", "trace_id", "span_id")
LINES_OF_A_TRACE = 1000
"""An account of a trace quotes only a few."""
_MOST_GAPS = 2
"""That it is a sample, and the first cut. Every stretch of a sample may be cut."""


class Lines(Enum):
    ALL = auto()
    GRAVE = auto()
    """Those with one of the conventions' `grave_words`."""
    CALM = auto()


class LogReader(Reader):
    signal = Signal.LOGS

    def __init__(self, client: Client, mapping: Mapping) -> None:
        super().__init__(client, mapping)
        self.gaps: list[Gap] = []

    @abstractmethod
    def discover(self, period: Period) -> Referrer | None:
        """Learns the server's labels or fields. None if it holds no logs."""

    @abstractmethod
    def count(self, period: Period, lines: Lines) -> int: ...

    @abstractmethod
    def fetch(self, period: Period, lines: Lines, share: float) -> list[pl.DataFrame]:
        """The same `share` of the lines at every time, so that no rate seems to change."""

    def read(self, period: Period) -> Telemetry:
        if not (referrer := self.discover(period)):
            return Telemetry({})
        most, total = self.client.budget.log_lines, self.count(period, Lines.ALL)
        pages = self.fetch(period, Lines.ALL, 1) if total <= most else self._sample(period, total, most)
        return self.telemetry(pages, referrer)

    def telemetry(self, pages: list[pl.DataFrame], referrer: Referrer) -> Telemetry:
        rows = table(Signal.LOGS, (in_place(page, self.mapping) for page in pages))
        rows = rows.with_columns(ids_or_from_text())
        return Telemetry({Signal.LOGS: rows}, tuple(self.gaps[:_MOST_GAPS]), (referrer,))

    def _sample(self, period: Period, total: int, most: int) -> list[pl.DataFrame]:
        grave = self.count(period, Lines.GRAVE)
        grave_kept = min(grave, max(most // 2, most - (total - grave)))
        grave_share = grave_kept / grave if grave else 1
        calm_share = min((most - grave_kept) / max(total - grave, 1), 1)
        server = self.client.server.kind.value
        if grave_share < 1:
            kind, reason = GapKind.CUT_SHORT, say("grave_lines_sampled", server=server, share=grave_share)
        else:
            kind, reason = NOTED, say("calm_lines_sampled", server=server, share=calm_share)
        self.gaps.append(Gap(Signal.LOGS, kind, reason))
        return self.fetch(period, Lines.GRAVE, grave_share) + self.fetch(period, Lines.CALM, calm_share)


def by_role(names: dict[Role, list[str]]) -> list[pl.Expr]:
    return [first_of(columns).alias(role) for role, columns in names.items()]


def ids_or_from_text() -> list[pl.Expr]:
    """A line's trace and span ids, taken from its message where no field gives them."""
    return [_or_from_text("trace", "16,32"), _or_from_text("span", "16")]


def _or_from_text(kind: str, digits: str) -> pl.Expr:
    written = pl.col("message").str.extract(rf"(?i)\b{kind}[_.-]?id\W{{1,4}}([0-9a-f]{{{digits}}})\b")
    return pl.coalesce(f"{kind}_id", written)
