"""Finds the pieces of times in a question."""

from collections.abc import Callable
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from core.diagnosis.times.pieces import (
    CalendarDay,
    Clock,
    DaysBack,
    Instant,
    PartOfDay,
    Piece,
    Stretch,
    Unreadable,
    Value,
    Weekday,
)
from core.diagnosis.times.spellings import SPELLINGS
from core.diagnosis.times.words import WORDS, duration, meaning, position, whole_number

_LEAP_YEAR = 2000
# Telemetry is no older than the epoch, and dates far off would overflow.
_YEARS = range(1970, 2200)
_LARGEST_OFFSET = timedelta(hours=14)

Fields = dict[str, str]


def scan(text: str, now: datetime) -> list[Piece]:
    """In the order of the text. `now` is in the asker's zone."""
    pieces = []
    for spelling in SPELLINGS:
        for found in spelling.pattern.finditer(text):
            fields = {name: it for name, it in found.groupdict().items() if it is not None}
            start, end = found.span("it")
            pieces.append(Piece(_READERS[spelling.kind](fields, now), start, end, spelling.doubtful))
            # What one spelling has read, a later and looser one must not read again.
            text = text[:start] + "\0" * (end - start) + text[end:]
    return sorted(pieces, key=lambda piece: piece.start)


def _date(fields: Fields, now: datetime) -> Value:
    month = position(WORDS["months"], fields["name"]) + 1 if "name" in fields else None
    if "month" in fields:
        month = whole_number(fields["month"])
    return _calendar_day(fields.get("year"), month, whole_number(fields["day"]))


def _calendar_day(year: str | None, month: int | None, day: int) -> CalendarDay | Unreadable:
    number = int(year if len(year) > 2 else f"20{year}") if year else None
    try:
        date(_LEAP_YEAR if number is None else number, 1 if month is None else month, day)
    except ValueError:
        return Unreadable()
    return CalendarDay(number, month, day) if number is None or number in _YEARS else Unreadable()


def _date_in_either_order(fields: Fields, now: datetime) -> Value:
    one, other = int(fields["one"]), int(fields["other"])
    readings = {_calendar_day(fields.get("year"), *order) for order in ((one, other), (other, one))}
    days = [day for day in readings if isinstance(day, CalendarDay)]
    if len(days) < 2:
        return days[0] if days else Unreadable()
    first, second = sorted(
        f"{day.year or now.year - ((day.month, day.day) > (now.month, now.day))}-{day.month:02}-{day.day:02}"
        for day in days
    )
    return Unreadable("ambiguous_date", (first, second))


def _weekday(fields: Fields, now: datetime) -> Value:
    names = zip(WORDS["weekdays"], WORDS["short_weekdays"], WORDS["chinese_weekdays"], strict=True)
    return Weekday(position(map("|".join, names), fields["name"]), "last" in fields, "last_week" in fields)


def _clock(fields: Fields, now: datetime) -> Value:
    written, half = fields["hour"], fields.get("half", "").lower()
    hour, second = whole_number(written), int(fields.get("second", 0))
    minute = (
        meaning(WORDS["minutes"], fields["word"])
        if "word" in fields
        else whole_number(fields.get("minute", "0"))
    )
    zone = _offset(fields, now) if "sign" in fields or "zulu" in fields else None
    if (hour, minute, second) > (24, 0, 0) or max(minute, second) > 59 or isinstance(zone, Unreadable):
        return Unreadable()
    if half == "a" and hour > 12:
        return Unreadable()
    # 9:05 may be in the evening, but 09:05 and 10:05 are how a 24-hour clock shows the morning.
    either_half = (
        not half and 0 < hour <= 12 and written[0] != "0" and (len(written) == 1 or "colon" not in fields)
    )
    hour = hour % 12 + 12 * (half == "p") if half else hour
    seconds = second + float(f"0.{fields.get('fraction', 0)}")
    since_midnight = timedelta(hours=hour, minutes=-minute if "to" in fields else minute, seconds=seconds)
    return Clock(since_midnight, either_half, zone, timedelta(hours="rest" in fields))


def _offset(fields: Fields, now: datetime) -> tzinfo | Unreadable:
    offset = timedelta(hours=int(fields.get("hours", 0)), minutes=int(fields.get("minutes", 0)))
    if offset > _LARGEST_OFFSET:
        return Unreadable("unknown_zone")
    return timezone(-offset if fields.get("sign") == "-" else offset)


def _place(fields: Fields, now: datetime) -> Value:
    try:
        return ZoneInfo(fields["it"])
    except (ZoneInfoNotFoundError, OSError, ValueError):
        return Unreadable("unknown_zone")


def _own_zone(fields: Fields, now: datetime) -> Value:
    names = {(now - timedelta(days=days)).tzname() for days in (0, 182)}
    return now.tzinfo if now.tzinfo and fields["it"].upper() in names else Unreadable("unknown_zone")


def _epoch(fields: Fields, now: datetime) -> Value:
    return Instant(datetime.fromtimestamp(int(fields["it"][:10]), UTC))


def _stamp(fields: Fields, now: datetime) -> Value:
    try:
        return Instant(datetime.fromisoformat(fields["it"].upper()))
    except ValueError:
        return Unreadable()


def _length(fields: Fields) -> timedelta:
    return duration(fields.get("length", "") + fields.get("unit", ""))


def _this_week(fields: Fields, now: datetime) -> Value:
    monday = datetime.combine(now.date() - timedelta(days=now.weekday()), time(), now.tzinfo)
    return Stretch(now.astimezone(UTC) - monday)


def _yesterday(first_hour: int, last_hour: int) -> PartOfDay:
    return PartOfDay(first_hour, last_hour, DaysBack(1))


_READERS: dict[str, Callable[[Fields, datetime], Value]] = {
    "date": _date,
    "date in either order": _date_in_either_order,
    "weekday": _weekday,
    "days back": lambda fields, _: DaysBack(meaning(WORDS["days_back"], fields["it"])),
    "part of day": lambda fields, _: PartOfDay(*meaning(WORDS["parts_of_day"], fields["it"])),
    "part of yesterday": lambda fields, _: _yesterday(*meaning(WORDS["parts_of_yesterday"], fields["it"])),
    "clock": _clock,
    "named hour": lambda fields, _: Clock(timedelta(hours=meaning(WORDS["named_hours"], fields["it"]))),
    "offset": _offset,
    "zone": lambda fields, _: ZoneInfo(meaning(WORDS["zones"], fields["it"])),
    "place": _place,
    "own zone": _own_zone,
    "epoch": _epoch,
    "now": lambda _, now: Instant(now.astimezone(UTC)),
    "ago": lambda fields, now: Instant(now.astimezone(UTC) - _length(fields)),
    "days ago": lambda fields, _: DaysBack(_length(fields).days),
    "stretch": lambda fields, _: Stretch(_length(fields)),
    "this week": _this_week,
    "stamp": _stamp,
    "unreadable": lambda *_: Unreadable(),
}
