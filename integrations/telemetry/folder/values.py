"""Turns a file's column into the schema's type. An unreadable or ambiguous value becomes null."""

from collections.abc import Callable
from dataclasses import dataclass

import polars as pl

from core.datafiles import read_data
from integrations.telemetry.folder.times import read_times

_SPELLINGS = read_data("integrations.telemetry.folder", "spellings.yml")
_LARGEST_EXACT_FLOAT = 2**53
COLOUR_CODE = r"\x1b\[[0-9;]*[mK]"


@dataclass(frozen=True, slots=True)
class Kind:
    read: Callable[[pl.Series], pl.Series]
    problem: str | None = None
    """The phrase for a value that was there, and was read as null."""


def is_blank(column: pl.Series) -> pl.Series:
    if column.dtype != pl.String:
        return ~column.is_finite().fill_null(False) if column.dtype.is_float() else column.is_null()
    return _text(column).str.to_lowercase().is_in(_SPELLINGS["nothing"]).fill_null(True)


def _text(column: pl.Series) -> pl.Series:
    return column.cast(pl.String).str.strip_chars()


def _unless(column: pl.Series, wrong: pl.Series) -> pl.Series:
    return column.set(wrong.fill_null(False), None) if wrong.any() else column


def _names(column: pl.Series) -> pl.Series:
    text = _text(column)
    return _unless(text, (text == "") | text.str.contains("\ufffd", literal=True))


def _prose(column: pl.Series) -> pl.Series:
    return _text(column).str.replace_all(COLOUR_CODE, "").fill_null("")


def _ids(column: pl.Series) -> pl.Series:
    # Dataframe libraries save a column of whole numbers as floats once it has a blank.
    if column.dtype.is_float():
        return (
            _unless(column, column.abs() > _LARGEST_EXACT_FLOAT).cast(pl.Int64, strict=False).cast(pl.String)
        )
    text = _text(column).str.strip_suffix(".0")
    return _unless(text, is_blank(text) | text.str.contains(r"^\d(\.\d+)?[eE]\+\d+$"))


def _flags(column: pl.Series) -> pl.Series:
    if column.dtype == pl.Boolean:
        return column
    meanings = dict.fromkeys(_SPELLINGS["failed"], True) | dict.fromkeys(_SPELLINGS["succeeded"], False)
    return _text(column).str.to_lowercase().replace_strict(meanings, default=None, return_dtype=pl.Boolean)


def _finite_numbers(column: pl.Series) -> pl.Series:
    numbers = _numbers(column)
    return _unless(numbers, ~numbers.is_finite())


def _numbers(column: pl.Series) -> pl.Series:
    if column.dtype.is_numeric() or column.dtype == pl.Boolean:
        return column.cast(pl.Float64)
    text = _text(column)
    plain = text.cast(pl.Float64, strict=False)
    if plain.null_count() == text.null_count():
        return plain
    text = text.str.replace_all(r"[\s'’](\d{3})", "$1").str.replace("−", "-", literal=True)
    with_point, with_comma = (
        _written_with(text, point=".", group=","),
        _written_with(text, point=",", group="."),
    )
    # 1,234 could be either. The column's other values settle it, or nothing does.
    only_point = (with_point.is_not_null() & with_comma.is_null()).any()
    only_comma = (with_comma.is_not_null() & with_point.is_null()).any()
    if only_point != only_comma:
        return with_point if only_point else with_comma
    if not text.str.contains(",", literal=True).any():
        return with_point
    return _unless(with_point.fill_null(with_comma), with_point != with_comma)


def _written_with(text: pl.Series, *, point: str, group: str) -> pl.Series:
    grouped = text.str.contains(rf"^[+-]?[1-9]\d{{0,2}}([{group}]\d{{3}})+([{point}]\d*)?$")
    text = _unless(text, text.str.contains(group, literal=True) & ~grouped)
    digits = text.str.replace_all(group, "", literal=True).str.replace(point, ".", literal=True)
    return digits.cast(pl.Float64, strict=False)


KINDS: dict[str, Kind] = {
    "time": Kind(read_times, "bad_time"),
    "error": Kind(_flags, "bad_flag"),
    **dict.fromkeys(["value", "duration_us"], Kind(_finite_numbers, "bad_number")),
    **dict.fromkeys(["trace_id", "span_id", "parent_id"], Kind(_ids, "bad_id")),
    **dict.fromkeys(["service", "instance", "metric", "level", "caller", "callee"], Kind(_names, "bad_name")),
    **dict.fromkeys(["message", "operation", "description"], Kind(_prose)),
}
