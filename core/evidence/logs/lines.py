"""A log sorted into templates, and the finding that one of its lines makes."""

from typing import Any, TypeAlias

import polars as pl

from core.evidence.findings import Finding, Signal, Symptom
from core.evidence.logs.ranking import telling_templates
from core.evidence.logs.templates import template_ids
from core.evidence.logs.troubles import troubled_lines
from core.evidence.quoting import quote
from core.evidence.rates import find_rises
from core.evidence.thresholds import Thresholds
from core.period import Period
from core.wording import Phrase

Row: TypeAlias = dict[str, Any]


class Log:
    def __init__(self, table: pl.DataFrame, period: Period, limits: Thresholds) -> None:
        self.period, self.limits = period, limits
        lines = table.sort("time", maintain_order=True).with_row_index("row")
        lines = lines.with_columns(template=template_ids(lines["message"], limits))
        self.lines = lines.with_columns(kind=pl.struct("service", "template").hash())
        """In time order, each with its `row`. A `kind` is one template in one service."""
        self.is_telling = pl.col("kind").is_in(telling_templates(self.lines, period, limits).implode())
        self.troubles = (
            troubled_lines(self.lines)
            .filter(pl.col("is_error") | self.is_telling)
            .with_columns(outcome=pl.struct("kind", "exception").hash())
        )
        """The errors and suspicious lines. An `outcome` is one kind with one root exception."""

    def rises(self, hits: pl.DataFrame) -> pl.DataFrame:
        """Each `outcome` among these lines that became a larger share of the whole log.

        A service that logs only when it fails has no lines of its own to compare with, so all count.
        """
        placed = hits.with_columns(group=0, earlier_tries="row", tries=len(self.lines) - pl.col("row"))
        novelties = hits["outcome"].filter(hits["time"] < self.period.start).is_unique().sum()
        return find_rises(placed, self.period, self.limits, int(novelties))


def finding_at(line: Row, symptom: Symptom, size: float, sentence: Phrase) -> Finding:
    return Finding(
        service=line["service"],
        instance=quote(line["instance"]) if line.get("instance") else None,
        signal=Signal.LOGS,
        symptom=symptom,
        at=line["time"],
        size=size,
        sentence=sentence,
        query=f'logs service="{line["service"]}" time={line["time"].isoformat(timespec="seconds")}',
        trace_id=line.get("trace_id"),
    )
