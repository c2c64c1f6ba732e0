"""Errors that are new or surging, and requests whose log stops early."""

import re
from typing import Any

import polars as pl

from core.evidence.findings import Finding, Series, Signal, Symptom, say
from core.evidence.quoting import quote
from core.evidence.rates import NOW_THE_RULE, find_rises
from core.evidence.shifts import CHART_POINTS
from core.evidence.templates import READ_LENGTH, template_ids
from core.evidence.thresholds import Thresholds
from core.evidence.vocabulary import vocabulary
from core.period import Period

LEVEL_POSITION = 80
"""A level is printed near the start of a line. Later on, the same word is part of the message."""
MOST_FINDINGS = 60


_message = pl.col("message")


def log_findings(table: pl.DataFrame, period: Period, limits: Thresholds) -> list[Finding]:
    lines = table.filter(~_message.str.contains(vocabulary("stack_frame"))).sort("time", maintain_order=True)
    if lines.is_empty():
        return []
    lines = lines.with_columns(template=template_ids(lines["message"], limits), is_error=_is_error())
    return _errors(lines, period, limits) + _early_ends(lines, period, limits)


def _is_error() -> pl.Expr:
    errors, calm = vocabulary("error_levels"), vocabulary("calm_levels")
    text = _message.str.head(READ_LENGTH)
    level = pl.coalesce(
        pl.col("level").str.to_uppercase().str.extract(f"^({errors}|{calm})$"),
        text.str.head(LEVEL_POSITION).str.extract(rf"\b({errors}|{calm})\b"),
        text.str.extract(rf"(?i)\b(?:level|severity)\W+({errors}|{calm})\b").str.to_uppercase(),
    )
    by_words = text.str.contains(f"(?i){vocabulary('error_words')}")
    names_cause = text.str.contains(f"(?i){'|'.join(vocabulary('log_causes').values())}")
    return pl.coalesce(level.is_in(errors.split("|")), by_words) | names_cause


def _errors(lines: pl.DataFrame, period: Period, limits: Thresholds) -> list[Finding]:
    # A service that logs only when it fails has no lines of its own to compare with, so all lines count.
    trials = lines.with_columns(
        group=0, outcome=pl.when("is_error").then(pl.struct("service", "template").hash())
    )
    errors = trials.drop_nulls("outcome")
    return [
        _finding(
            rise,
            _cause(rise["message"]),
            "errors_surged" if rise["earlier_hits"] else "errors_new",
            _running_count(
                errors.filter(outcome=pl.lit(rise["outcome"], pl.UInt64)), rise["service"], period
            ),
        )
        for rise in _largest(find_rises(trials, period, limits))
    ]


def _early_ends(lines: pl.DataFrame, period: Period, limits: Thresholds) -> list[Finding]:
    """A wrong result logs no error, but a line that used to be followed by others becomes the last."""
    trials = lines.filter(pl.col("trace_id").str.contains("[^0]")).with_columns(
        group=pl.struct("service", "template").hash(),
        outcome=pl.when(pl.struct("service", "trace_id", "span_id").is_last_distinct()).then(True),
    )
    rises = find_rises(trials, period, limits).filter(NOW_THE_RULE)
    return [_finding(rise, Symptom.SKIPPED_STEPS, "log_stops_early") for rise in _largest(rises)]


def _largest(rises: pl.DataFrame) -> list[dict[str, Any]]:
    return rises.sort("size", descending=True, maintain_order=True).head(MOST_FINDINGS).to_dicts()


def _cause(message: str) -> Symptom:
    causes = vocabulary("log_causes").items()
    named = (name for name, pattern in causes if re.search(pattern, message[:READ_LENGTH], re.IGNORECASE))
    return Symptom(next(named, Symptom.ERRORS))


def _running_count(errors: pl.DataFrame, service: str, period: Period) -> Series:
    times = errors.filter(pl.col("time") >= period.start)["time"]
    counts = [*range(0, len(times) - 1, len(times) // CHART_POINTS + 1), len(times) - 1]
    return Series(
        f"{service} errors (running total)",
        (period.start, times[0], *times.gather(counts), period.end),
        (0.0, 0.0, *(count + 1.0 for count in counts), float(len(times))),
    )


def _finding(rise: dict[str, Any], symptom: Symptom, wording: str, series: Series | None = None) -> Finding:
    service, line = rise["service"], quote(_without_preamble(rise["message"]))
    return Finding(
        service=service,
        signal=Signal.LOGS,
        symptom=symptom,
        at=rise["time"],
        size=rise["size"],
        sentence=say(wording, service=service, line=line, hits=rise["hits"], tries=rise["tries"]),
        query=f'logs service="{service}" time={rise["time"].isoformat()}',
        trace_id=rise["trace_id"],
        series=series,
    )


def _without_preamble(message: str) -> str:
    """Drops the clock, level and request ids, which would fill the quotation."""
    return re.sub(vocabulary("preamble"), "", message[: 10 * READ_LENGTH]).strip() or message[:READ_LENGTH]
