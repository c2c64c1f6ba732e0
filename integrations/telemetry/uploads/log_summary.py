"""What a log is, and its most telling lines."""

import re

import polars as pl

from core.evidence.logs.templates import READ_LENGTH, template_ids
from core.evidence.logs.troubles import is_error
from core.evidence.quoting import quote
from core.evidence.thresholds import Thresholds
from core.evidence.vocabulary import vocabulary
from core.masking.redaction import redact
from core.wording import Phrase
from integrations.telemetry.uploads.origin import SPELLINGS, Origin
from integrations.telemetry.uploads.telling import MOST_TOLD, services_of, when
from integrations.telemetry.uploads.unpacking import say

_CALM_SAMPLE = 20_000
"""Enough lines to find the commonest, where nothing is wrong."""


def log_summary(entries: pl.DataFrame, origin: Origin) -> tuple[Phrase, ...]:
    marked = entries.lazy().with_columns(error=is_error(), warning=pl.col("level") == "WARN")
    entries = marked.collect(engine="streaming")
    errors, warnings = entries.filter("error"), entries.filter("warning", ~pl.col("error"))
    timed = not entries["placed"].all()
    opening = say(
        "log",
        file=origin.name,
        count=len(entries),
        services=services_of(entries),
        when=when(entries) if timed else say("untimed"),
        errors=len(errors),
        warnings=len(warnings),
    )
    told = _commonest(errors, "error", MOST_TOLD, timed)
    told += _commonest(warnings, "warning", MOST_TOLD - len(told), timed)
    if not told:
        some = entries.gather_every(len(entries) // _CALM_SAMPLE + 1)
        top = _grouped(some).row(0, named=True)
        told = [say("commonest", share=top["count"] / len(some), line=_words(top["message"]))]
    return opening, *told


def _commonest(entries: pl.DataFrame, key: str, most: int, timed: bool) -> list[Phrase]:
    if entries.is_empty() or not most:
        return []
    return [
        say(
            key,
            count=row["count"],
            line=_words(row["message"]),
            since=say("since", at=row["time"]) if timed else "",
        )
        for row in _grouped(entries).head(most).iter_rows(named=True)
    ]


def _grouped(entries: pl.DataFrame) -> pl.DataFrame:
    """Commonest first, after the commonest line that names a cause, such as a full disk."""
    causes = "|".join(vocabulary("log_causes").values())
    names_cause = pl.col("message").str.head(READ_LENGTH).str.contains(f"(?i){causes}")
    entries = entries.sort("time", maintain_order=True)
    groups = entries.group_by(template_ids(entries["message"], Thresholds()), maintain_order=True)
    firsts = groups.agg(pl.col("time", "message").first(), count=pl.len())
    firsts = firsts.sort("count", descending=True, maintain_order=True)
    return firsts.sort(names_cause & names_cause.is_first_distinct(), descending=True, maintain_order=True)


def _words(message: str) -> str:
    lines = message.split("\n")
    # Python names the exception last.
    line = lines[-1] if message.startswith("Traceback") else lines[0]
    # Masked first: what looks like a logger's name may be a secret's label.
    line = redact(line[: 10 * READ_LENGTH])
    return quote(re.sub(SPELLINGS["preamble"], "", line) or line)
