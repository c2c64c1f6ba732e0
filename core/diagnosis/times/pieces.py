"""The pieces that a time is written in: a day, a part of it, a clock reading and a zone."""

from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo
from typing import TypeAlias


@dataclass(frozen=True, slots=True)
class CalendarDay:
    year: int | None
    month: int | None
    day: int


@dataclass(frozen=True, slots=True)
class DaysBack:
    days: int


@dataclass(frozen=True, slots=True)
class Weekday:
    number: int
    """Monday is 0."""
    not_today: bool = False
    in_last_week: bool = False


@dataclass(frozen=True, slots=True)
class PartOfDay:
    first_hour: int
    last_hour: int
    day: DaysBack | None = None


@dataclass(frozen=True, slots=True)
class Clock:
    since_midnight: timedelta
    either_half: bool = False
    """Nothing in it says whether it is before or after noon."""
    zone: tzinfo | None = None
    leeway: timedelta = timedelta()
    """How much later it may have been: 两点多 is any time until three."""


@dataclass(frozen=True, slots=True)
class Instant:
    """A moment that is complete by itself, such as "an hour ago"."""

    at: datetime


@dataclass(frozen=True, slots=True)
class Stretch:
    """A length of time that ends now, or that begins at the time before it."""

    length: timedelta


@dataclass(frozen=True, slots=True)
class Unreadable:
    """Shaped like a time, but not a valid one. It is a mistake only where a time was clearly meant."""

    problem: str = "unreadable"
    readings: tuple[str, str] = ("", "")


Day: TypeAlias = CalendarDay | DaysBack | Weekday
Value: TypeAlias = Day | PartOfDay | Clock | Instant | Stretch | Unreadable | tzinfo


@dataclass(frozen=True, slots=True)
class Piece:
    value: Value
    start: int
    end: int
    doubtful: bool
    """Could be something else, like the 3 of "from 3 to 5", so it needs a surer piece or a cue beside it."""
