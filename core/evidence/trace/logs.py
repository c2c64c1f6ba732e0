"""The few of a trace's log lines that are worth quoting."""

from collections.abc import Iterator

import polars as pl

from core.evidence.logs.troubles import is_error, is_warning
from core.evidence.quoting import duration_text
from core.evidence.trace.text import line_text, name_text, say
from core.evidence.vocabulary import vocabulary
from core.wording import Phrase

# What fits a phone screen.
_MOST_LINES = 3


def telling_lines(logs: pl.DataFrame) -> Iterator[Phrase]:
    """The gravest and earliest lines. With none grave, the one before the longest silence."""
    message = pl.col("message")
    logs = (
        logs.drop_nulls("message")
        .sort("time")
        .with_columns(message.str.replace_all(vocabulary("correlation_id"), ""))
        .with_columns(gravity=pl.when(is_error()).then(2).when(is_warning()).then(1).otherwise(0))
    )
    telling = (
        logs.filter(pl.col("gravity") > 0)
        .filter(pl.struct("service", message.str.replace_all(r"\w*\d\w*", "")).is_first_distinct())
        .sort("gravity", descending=True, maintain_order=True)
        .head(_MOST_LINES)
        .sort("time")
    )
    for row in telling.iter_rows(named=True):
        yield say("log", service=name_text(row["service"]), text=line_text(row["message"]))
    if telling.is_empty() and not logs.is_empty():
        yield _before_longest_silence(logs)


def _before_longest_silence(logs: pl.DataFrame) -> Phrase:
    silences = logs["time"].diff().shift(-1).dt.total_microseconds().fill_null(0)
    place = silences.arg_max() or 0
    return say(
        "quiet_log" if silences[place] else "log",
        service=name_text(logs["service"][place]),
        text=line_text(logs["message"][place]),
        silence=duration_text(silences[place]),
    )
