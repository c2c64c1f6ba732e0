"""Columns of times, however they are spelled. A time with no zone is UTC; an unreadable one is null."""

import re
from contextlib import suppress
from datetime import UTC, datetime

import polars as pl

from core.datafiles import read_data
from core.evidence.telemetry import TIME
from core.period import EARLIEST, LATEST

# Epoch seconds from 1973 to 2096. The range is narrow enough for a number's size to give its unit.
_EPOCH_SECONDS = (10**8, 4 * 10**9)
_TICKS_A_SECOND = (1, 10**3, 10**6, 10**9)
_MICROS = 10**6

_PARTS = (
    r"(?i)^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? +)?(?<date>.{6,24}?)(?:T|:|,? +(?:at +)?)"
    r"(?<hour>\d{1,2}):(?<minute>[0-5]\d)(?::(?<second>[0-5]\d)(?:[.,](?<fraction>\d+))?)?\s*(?<half>[ap]m)?"
    r"\s*(?:Z|UTC|GMT)?(?:(?<sign>[+-])(?<hours>[01]?\d):?(?<minutes>[0-5]\d)?)?(?: UTC|\[[\w/]+\])?$"
)


def common_times(column: pl.Expr, dtype: pl.DataType) -> pl.Expr:
    """The spellings that need no look at other rows, so that a scan can filter on them."""
    if isinstance(dtype, pl.Datetime):
        zoned = column.dt.convert_time_zone("UTC") if dtype.time_zone else column.dt.replace_time_zone("UTC")
        return column if dtype == TIME else zoned.dt.cast_time_unit("us")
    if dtype.is_numeric():
        return _from_epoch(column)
    text = column.cast(pl.String).str.strip_chars()
    stamp = text.str.to_datetime("%+", time_unit="us", time_zone="UTC", strict=False)
    return pl.coalesce(stamp, _from_epoch(text))


def read_times(column: pl.Series) -> pl.Series:
    times = column.to_frame("it").select(common_times(pl.col("it"), column.dtype)).to_series()
    if column.dtype == pl.String and times.null_count() > column.null_count():
        spellings = column.filter(times.is_null()).drop_nulls().unique()
        times = times.fill_null(column.replace_strict(spellings, _spelled(spellings), default=None))
    return pl.select(pl.when(times.is_between(EARLIEST, LATEST)).then(times)).to_series()


def _from_epoch(column: pl.Expr) -> pl.Expr:
    # Whole nanoseconds need more digits than a float has.
    whole, number = column.cast(pl.Int64, strict=False), column.cast(pl.Float64, strict=False)
    low, high = _EPOCH_SECONDS
    readings = [
        pl.when(number.is_between(low * ticks, high * ticks)).then(
            whole // (ticks // _MICROS)
            if ticks >= _MICROS
            else (number * (_MICROS // ticks)).round().cast(pl.Int64, strict=False)
        )
        for ticks in _TICKS_A_SECOND
    ]
    return pl.coalesce(readings).cast(TIME)


def _spelled(texts: pl.Series) -> pl.Series:
    parts = texts.str.strip_chars().str.extract_groups(_PARTS).struct.unnest()
    dates = parts["date"].drop_nulls().unique()
    midnights = pl.Series(_midnights(dates.to_list()), dtype=TIME)

    def number(name: str) -> pl.Expr:
        return pl.col(name).cast(pl.Int64, strict=False).fill_null(0)

    half = pl.col("half").str.to_lowercase()
    hour = (
        pl.when(half.is_null() & (number("hour") < 24))
        .then(number("hour"))
        .when(half.is_not_null() & (number("hour") <= 12))
        .then(number("hour") % 12 + (half == "pm") * 12)
    )
    offset = (number("hours") * 60 + number("minutes")) * pl.when(pl.col("sign") == "-").then(-1).otherwise(1)
    fraction = pl.col("fraction").str.pad_end(6, "0").str.head(6).cast(pl.Int64, strict=False).fill_null(0)
    since_midnight = pl.duration(
        hours=hour, minutes=number("minute") - offset, seconds=number("second"), microseconds=fraction
    )
    midnight = pl.col("date").replace_strict(dates, midnights, default=None, return_dtype=TIME)
    return parts.select(midnight + since_midnight).to_series()


def _midnights(dates: list[str]) -> list[datetime | None]:
    """A file has few distinct dates, so they are read one by one."""
    formats = read_data("integrations.telemetry.folder", "spellings.yml")
    dates = [re.sub(r"[\s,/-]+", " ", date).strip() for date in dates]
    pairs = [(_date(date, formats["day_first"]), _date(date, formats["month_first"])) for date in dates]
    day_first = any(one and not other for one, other in pairs)
    month_first = any(other and not one for one, other in pairs)

    def settled(one: datetime | None, other: datetime | None) -> datetime | None:
        if day_first != month_first:
            return one if day_first else other
        return one if one == other else None

    return [_date(date, formats["dates"]) or settled(*pair) for date, pair in zip(dates, pairs, strict=True)]


def _date(text: str, formats: list[str]) -> datetime | None:
    for spelling in formats:
        with suppress(ValueError):
            return datetime.strptime(text, spelling).replace(tzinfo=UTC)
    return None
