"""Dates as people write them."""

import re
from datetime import datetime, timedelta, tzinfo

from dateutil import parser

_YEAR_FIRST = re.compile(r"\d{4}")
_CHINESE = str.maketrans({"年": "-", "月": "-", "日": " "})
# Parsed against two defaults, a date that leaves something out comes out differently.
_DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 3, 1))  # noqa: DTZ001


def read_date(text: str, zone: tzinfo, *, end_of_day: bool) -> datetime:
    """Raises ValueError with the reason. With `end_of_day`, a bare date includes the whole of that day."""
    orders = (False,) if _YEAR_FIRST.match(text) else (False, True)
    try:
        readings = [
            parser.parse(text.translate(_CHINESE), default=default, dayfirst=dayfirst)
            for dayfirst in orders
            for default in _DEFAULTS
        ]
    except (ValueError, OverflowError):
        raise ValueError("is not a date") from None
    if len({reading.date() for reading in readings}) > 1:
        raise ValueError("could be more than one date")
    moment, has_time = readings[0], readings[0] == readings[1]
    moment += timedelta(days=1) if end_of_day and not has_time else timedelta(0)
    return moment if moment.tzinfo else moment.replace(tzinfo=zone)
