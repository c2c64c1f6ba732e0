"""What is known of a file besides its content: its name, and its owner's clock."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from pathlib import PurePosixPath

import polars as pl

from core.datafiles import read_data
from core.errors import InputError
from core.evidence.quoting import quote
from core.evidence.telemetry import TIME
from integrations.telemetry.folder.times import read_times
from integrations.telemetry.uploads.unpacking import say

SPELLINGS = read_data("integrations.telemetry.uploads", "spellings.yml")

_NAMES_ITS_ZONE = r"(?i)^[\d.e+]+$|:\d\d(?:[.,]\d+)?\s*(?:[ap]m\s*)?(?:Z|UTC|GMT|[+-]\d)"
_CLOCK_CHANGES = "15m"
"""Every zone moves its clocks on a quarter of an hour."""
_CLOCK_SKEW = timedelta(days=1)
"""A file's clock may be a zone or more ahead of its owner's."""
_CLOCK_DRIFT = timedelta(minutes=5)
"""A time of day that is no further ahead is still today's."""
_YEARS_TO_A_LEAP_DAY = 5


@dataclass(frozen=True)
class Origin:
    name: str
    zone: tzinfo
    now: datetime

    @property
    def title(self) -> str:
        """The name without extensions, dates and the numbers of copies."""
        return re.sub(SPELLINGS["name_endings"], "", PurePosixPath(self.name).name).strip() or "upload"

    def times(self, texts: pl.Series) -> pl.Series:
        """Null where unreadable. A column with no readable time is an error."""
        distinct = texts.drop_nulls().unique(maintain_order=True)
        times = self._read(distinct)
        if len(distinct) and times.null_count() == len(distinct):
            raise self.bad_time(distinct[0])
        return texts.replace_strict(distinct, times, default=None, return_dtype=TIME).cast(TIME)

    def times_without_year(self, texts: pl.Series) -> pl.Series:
        """Each at its latest occurrence. `texts` hold `YEAR` where the year would stand."""
        distinct = texts.drop_nulls().unique()
        latest = (self.now + _CLOCK_SKEW).astimezone(UTC)
        times = pl.repeat(None, len(distinct), dtype=TIME, eager=True)
        for year in range(latest.year, latest.year - _YEARS_TO_A_LEAP_DAY, -1):
            if times.has_nulls():
                read = self._read(distinct.str.replace("YEAR", str(year)))
                times = times.fill_null(pl.select(pl.when(read <= latest).then(read)).to_series())
        return texts.replace_strict(distinct, times, default=None, return_dtype=TIME).cast(TIME)

    def times_of_day(self, clocks: pl.Series) -> pl.Series:
        """The last is at its latest occurrence, and a jump back by half a day or more is a midnight."""
        times = self.times(f"{self.now.astimezone(self.zone):%Y-%m-%d} " + clocks)
        midnights = (times.diff() < timedelta(hours=-12)).fill_null(False).cast(pl.Int64).cum_sum()
        ahead = times.drop_nulls()[-1] > self.now + _CLOCK_DRIFT
        return pl.select(times - pl.duration(days=midnights[-1] - midnights + int(ahead))).to_series()

    def before_now(self, seconds: pl.Series) -> pl.Series:
        """Keeps the spacing of seconds counted from an unknown start, and ends just before now."""
        elapsed = (seconds.diff().fill_null(0).clip(0).cum_sum() * 1e6).round().cast(pl.Int64)
        end = pl.lit(self.now.astimezone(UTC) - timedelta(milliseconds=1), TIME)
        return pl.select(end - pl.duration(microseconds=elapsed[-1] - elapsed)).to_series()

    def bad_time(self, text: str) -> InputError:
        return InputError(say("bad_time", file=self.name, value=quote(text)))

    def _read(self, texts: pl.Series) -> pl.Series:
        times = read_times(texts)
        local = ~texts.str.strip_chars().str.contains(_NAMES_ITS_ZONE) & times.is_not_null()
        quarters = times.dt.replace_time_zone(None).dt.truncate(_CLOCK_CHANGES)
        distinct = quarters.filter(local).unique()
        if distinct.is_empty():
            return times
        offsets = pl.Series([self.zone.utcoffset(it) for it in distinct], dtype=pl.Duration("us"))
        shifted = times - quarters.replace_strict(distinct, offsets, default=None)
        return shifted.zip_with(local, times)
