"""Picks out the log lines that tell of trouble, with each stack trace as one of them."""

import re
from datetime import timedelta

import polars as pl

from core.evidence.logs.templates import READ_LENGTH
from core.evidence.quoting import quote
from core.evidence.vocabulary import vocabulary

LEVEL_POSITION = 80
"""A level is printed near the start of a line. Later on, the same word is part of the message."""
TRACE_GAP = timedelta(seconds=1)
"""The lines of a stack trace are written at once, but a clock may tick between them."""
MOST_TRACE_LENGTH = 20_000
LONGEST_PREAMBLE = 4_000
"""Leaves a whole quotation after the ids of any logger."""

_message, _level = pl.col("message"), pl.col("level")
_text = _message.str.head(READ_LENGTH)


def is_error() -> pl.Expr:
    """By a line's level, or else its words. A named cause or a failed request is an error at any level."""
    by_level = _known_level().is_in(vocabulary("error_levels").split("|"))
    by_words = pl.coalesce(by_level, _has(_text, f"(?i){vocabulary('error_words')}"))
    return by_words | _has(_text, f"(?i){_causes()}|{vocabulary('failed_request')}")


def is_warning() -> pl.Expr:
    """By a line's level, or by a word of failure or of a struggle at any level."""
    words = f"(?i){vocabulary('error_words')}|{vocabulary('warning_words')}"
    return _known_level().str.starts_with("WARN").fill_null(False) | _has(_text, words)


def in_stack_trace() -> pl.Expr:
    return _has(_message, rf"^\s|^$|{vocabulary('stack_frame')}|{vocabulary('python_frame')}")


def troubled_lines(lines: pl.DataFrame) -> pl.DataFrame:
    """The errors and the suspicious lines among `lines`, which are in time order and have a `row`.

    Adds `is_error`, `is_routine` for a low level, `names_cause`, `has_trace`, and the root `exception`.
    """
    errors, words = vocabulary("error_levels"), vocabulary("error_words")
    signs = rf"(?i:{words}|{_causes()}|{vocabulary('failed_request')}|\b({errors})\b)|^E\d{{4}} "
    # One pass over all lines leaves the few that are worth reading closely.
    suspects = lines.filter(
        _has(_message, signs) | in_stack_trace() | _has(_level, f"(?i)^({errors})$").fill_null(False)
    )
    names_cause = _has(_text + "\n" + pl.col("root"), f"(?i){_causes()}")
    is_suspicious = _has(_text, f"(?i){words}") & ~_level.is_in(["TRACE", "DEBUG"])
    return (
        _fold_traces(suspects)
        .with_columns(level=_known_level(), names_cause=names_cause)
        .with_columns(
            is_routine=_level.is_in(vocabulary("routine_levels").split("|")).fill_null(False),
            is_error=is_error() | pl.col("has_trace") | pl.col("names_cause"),
            exception=pl.col("root").str.extract(_ascii(vocabulary("exception")), 0),
        )
        .filter(pl.col("is_error") | is_suspicious)
    )


def _causes() -> str:
    return "|".join(vocabulary("log_causes").values())


def _known_level() -> pl.Expr:
    levels = f"{vocabulary('error_levels')}|{vocabulary('calm_levels')}"
    return pl.coalesce(
        _level.str.to_uppercase().str.extract(f"^({levels})$"),
        _text.str.head(LEVEL_POSITION).str.extract(_ascii(rf"\b({levels})\b")),
        _text.str.extract(_ascii(rf"(?i)\b(?:level|severity)\W+({levels})\b")).str.to_uppercase(),
        # Go's klog starts a line with the level's initial and the date.
        _text.str.extract(r"^([EWI])\d{4} ").replace({"E": "ERROR", "W": "WARN", "I": "INFO"}),
    )


def _fold_traces(lines: pl.DataFrame) -> pl.DataFrame:
    """Keeps the first line of each stack trace, and adds the `root` line, which names its last exception."""
    source = pl.struct("service", "instance").hash()
    adjoins = ((source == source.shift()) & (pl.col("time").diff() <= TRACE_GAP)).fill_null(False)
    python = pl.col("is_python")
    in_trace = (
        pl.col("is_frame") | python | python.shift(1, fill_value=False) | python.shift(2, fill_value=False)
    )
    # A message may hold a whole stack trace, or a single line of one.
    whole, first_line = _message.str.head(MOST_TRACE_LENGTH), _message.str.extract(r"^[^\n]{0,400}", 0)
    roots = whole.str.extract_all(_ascii(rf"{vocabulary('exception')}(?:: [^\n]{{0,300}})?"))
    return (
        lines.filter(_message != "")
        .sort("service", "instance", "row")
        .with_columns(
            is_frame=_has(first_line, vocabulary("stack_frame")),
            is_python=_has(first_line, vocabulary("python_frame")),
            root=roots.list.last(),
            holds_trace=_has(whole, r'\n\s+(at |File ")'),
        )
        .with_columns(event=(~(in_trace & adjoins)).cum_sum())
        .group_by("event")
        .agg(
            pl.exclude("root", "holds_trace").first(),
            # Python ends a stack trace with the exception, whatever that is called.
            root=pl.when(python.any()).then(_text.last()).otherwise(pl.col("root").drop_nulls().last()),
            has_trace=(pl.len() > 1) | pl.col("holds_trace").any(),
        )
        .with_columns(pl.col("root").fill_null(""))
        .sort("row")
    )


def quoted_line(message: str, root: str = "") -> str:
    """Drops the clock, level and request ids, which would fill the quotation. A root cause comes first."""
    message = root if ": " in root else message
    boilerplate = f"{vocabulary('preamble')}|{vocabulary('correlation_id')}"
    line = re.sub(boilerplate, "", message[:LONGEST_PREAMBLE]).strip()
    return quote(line or message[:READ_LENGTH])


def _has(text: pl.Expr, pattern: str) -> pl.Expr:
    return text.str.contains(_ascii(pattern))


def _ascii(pattern: str) -> str:
    """Chinese runs straight into an English word, and ASCII boundaries are also far quicker."""
    return pattern.replace(r"\b", r"(?-u:\b)")
