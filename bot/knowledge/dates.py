"""Dates as people write them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo

from dateutil import parser

_YEAR_FIRST = re.compile(r"\d{4}")
_YEAR_LAST = re.compile(r"(\d{1,2})[/.-](\d{1,2})[/.-]\d{4}")
_CHINESE = str.maketrans({"年": "-", "月": "-", "日": " "})
# Parsed against two defaults, a date that leaves something out comes out differently.
_DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 3, 1))  # noqa: DTZ001
_LAST_YEAR = 9998
"""People write 9999-12-31 for never, and the end of that day is past what a date can hold."""


@dataclass(frozen=True, slots=True)
class Calendar:
    """How one file writes its dates."""

    zone: tzinfo
    day_first: tuple[bool, ...]
    """The orders that are possible."""

    @classmethod
    def of(cls, dates: Iterable[str], zone: tzinfo) -> "Calendar":
        """A 14/03/2027 settles the 01/02/2027 beside it."""
        pairs = [(int(it[1]), int(it[2])) for it in map(_YEAR_LAST.match, dates) if it]
        shown = {first > 12 for first, second in pairs if max(first, second) > 12}
        return cls(zone, tuple(shown) or (False, True))

    def read(self, text: str, *, end_of_day: bool) -> datetime:
        """Raises ValueError with the reason. With `end_of_day`, a bare date includes all of that day."""
        try:
            readings = [
                parser.parse(text.translate(_CHINESE), default=default, dayfirst=day_first)
                for day_first in ((False,) if _YEAR_FIRST.match(text) else self.day_first)
                for default in _DEFAULTS
            ]
            moment = readings[0].replace(year=min(readings[0].year, _LAST_YEAR))
            if end_of_day and readings[0] != readings[1]:
                moment += timedelta(days=1)
            moment = moment.replace(tzinfo=moment.tzinfo or self.zone).astimezone(UTC)
        except (ValueError, ArithmeticError):
            raise ValueError("is not a date") from None
        if len({reading.date() for reading in readings}) > 1:
            raise ValueError("could be more than one date")
        return moment
