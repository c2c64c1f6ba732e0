"""Joins neighbouring pieces into moments, and lists the instants that a moment could mean."""

import re
from calendar import monthrange
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from core.diagnosis.times.pieces import (
    CalendarDay,
    Clock,
    Day,
    DaysBack,
    Instant,
    PartOfDay,
    Piece,
    Stretch,
    Unreadable,
    Weekday,
)
from core.diagnosis.times.words import FLAGS, WORDS, either
from core.period import Period

DAY = timedelta(days=1)
_HALF_DAY = timedelta(hours=12)

_FILLER = re.compile(f"{either(WORDS['filler'])}*", FLAGS)
_JOINS = re.compile(
    rf"[\s,)`]*(?:左右)?{either(WORDS['connector'])}[\s(`]*(?:{either(WORDS['hedge'])} ?)*", FLAGS
)


@dataclass(slots=True)
class Moment:
    pieces: list[Piece] = field(default_factory=list)
    day: Day | None = None
    part: PartOfDay | None = None
    clock: Clock | None = None
    zone: tzinfo | None = None
    whole: Instant | Stretch | None = None
    until: "Moment | None" = None
    """The other end, if this begins a range."""

    @property
    def start(self) -> int:
        return self.pieces[0].start

    @property
    def end(self) -> int:
        return (self.until or self).pieces[-1].end

    @property
    def is_exact(self) -> bool:
        return bool(self.clock or self.whole)

    def take(self, piece: Piece) -> bool:
        """False if the piece belongs to another moment."""
        match piece.value:
            case Instant() | Stretch() if not self.pieces:
                self.whole = piece.value
            case _ if self.whole:
                return False
            case CalendarDay() | DaysBack() if self.day is None or isinstance(self.day, Weekday):
                self.day = piece.value
            case Weekday() if not isinstance(self.day, Weekday):
                self.day = self.day or piece.value
            case PartOfDay() if not self.part:
                self.part, self.day = piece.value, self.day or piece.value.day
            case Clock() if not self.clock:
                self.clock, self.zone = piece.value, piece.value.zone or self.zone
            case tzinfo():
                self.zone = self.zone or piece.value
            case Unreadable():
                pass
            case _:
                return False
        self.pieces.append(piece)
        return True


def gather(text: str, pieces: list[Piece]) -> list[Moment]:
    """A range comes back as one moment, with `until` set."""
    moments: list[Moment] = []
    last: Moment | None = None
    for piece in pieces:
        gap = text[last.end : piece.start] if last else ""
        if last and _FILLER.fullmatch(gap) and last.take(piece):
            continue
        moment = Moment()
        moment.take(piece)
        if last and last is moments[-1] and _is_range(text, last, piece):
            last.until = moment
        else:
            moments.append(moment)
        last = moment
    return moments


def _is_range(text: str, first: Moment, piece: Piece) -> bool:
    gap = text[first.end : piece.start]
    if isinstance(piece.value, Stretch):
        return piece.doubtful and not gap.strip()
    if isinstance(first.whole, Stretch):
        return gap.strip().lower() == "before"
    # "At 14:05 and 14:20" lists two moments.
    is_list = gap.strip().lower() == "and" and not re.search("between|from", text[: first.end], FLAGS)
    return not is_list and bool(_JOINS.fullmatch(gap))


def readings(moment: Moment, now: datetime, days: list[date]) -> list[Period]:
    """In UTC. An exact clock time is a period of no length."""
    if isinstance(moment.whole, Instant):
        return [Period(moment.whole.at, moment.whole.at)]
    zone = moment.zone or now.tzinfo
    return [
        Period(
            *((datetime.combine(day, time(), zone) + it).replace(fold=fold).astimezone(UTC) for it in offsets)
        )
        for day in days
        for offsets in _offsets(moment)
        # When the clocks go back, an hour happens twice.
        for fold in (0, 1)
    ]


def _offsets(moment: Moment) -> list[tuple[timedelta, timedelta]]:
    """From the day's midnight."""
    part, clock = moment.part, moment.clock
    first, last = (
        (timedelta(hours=part.first_hour), timedelta(hours=part.last_hour)) if part else (timedelta(), DAY)
    )
    if not clock:
        return [(first, last)]
    at = clock.since_midnight
    if part:
        step = _HALF_DAY if clock.either_half or timedelta(hours=10) <= at < timedelta(hours=13) else DAY
        options = [at + step * count for count in (-1, 0, 1, 2) if at + step * count >= timedelta()]
        best = min(options, key=lambda option: max(first - option, option - last))
        return [(best, best + clock.leeway)]
    options = [at % _HALF_DAY, at % _HALF_DAY + _HALF_DAY] if clock.either_half else [at]
    return [(option, option + clock.leeway) for option in options]


def possible_days(moment: Moment, now: datetime) -> list[date]:
    today = now.astimezone(moment.zone or now.tzinfo).date()
    match moment.day:
        case DaysBack(days):
            return [today - days * DAY]
        case Weekday(number, in_last_week=True):
            return [today - (today.weekday() + 7 - number) * DAY]
        case Weekday(number, not_today):
            latest = today - (today.weekday() - number) % 7 * DAY
            return [day for day in (latest - 7 * DAY, latest) if day < today or not not_today]
        case CalendarDay(year, month, day):
            # Far enough back to reach a 29 February, or a 31st.
            years = [year] if year else range(today.year - 4, today.year + 1)
            months = [month] if month else range(1, 13)
            return [date(y, m, day) for y in years for m in months if day <= monthrange(y, m)[1]]
    return [today - 2 * DAY, today - DAY, today]
