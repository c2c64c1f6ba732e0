"""Reads the period that a question asks about."""

import re
from datetime import UTC, datetime, timedelta, tzinfo
from enum import Enum, auto

from core.diagnosis.times.moments import Moment, gather, possible_days, readings
from core.diagnosis.times.pieces import Stretch, Unreadable
from core.diagnosis.times.ranges import possible_ranges
from core.diagnosis.times.scan import scan
from core.diagnosis.times.words import FLAGS, WORDS, either, say
from core.errors import InputError
from core.period import Period

# Long enough to hold an incident's start, and short enough to hold only one.
USUAL_LENGTH = timedelta(minutes=30)
# Longer periods are reports, not incidents, and would not be answered in seconds.
LONGEST = timedelta(days=31)
# "Since 14:05", asked at 14:05, still needs something to look at.
_SHORTEST = timedelta(minutes=1)
_CUE_CHARACTERS = 60
# "1410-1440" could count anything. It is taken for a time only if that time has just passed.
_JUST_PASSED = timedelta(hours=3)


class Cue(Enum):
    ASIDE = auto()
    SINCE = auto()
    UNTIL = auto()


_HEDGES = rf"(?:[\s`(]*{either(WORDS['hedge'])})*[\s`(:]*$"
_CUES = {
    cue: (
        re.compile(rf"(?:\b|(?![a-z])){either(WORDS[cue.name.lower()]['before'])}{_HEDGES}", FLAGS),
        re.compile(rf"[\s`)]*{either(WORDS[cue.name.lower()]['after'])}", FLAGS),
    )
    for cue in (Cue.SINCE, Cue.UNTIL, Cue.ASIDE)
}
_POINTS_AT_TIME = re.compile(r"\b(?:since|on|at|around|after|before|until|from|between) $|[从自]$", FLAGS)
_SINCE = re.compile(rf"\b(?:since|{either(WORDS['happenings'])} (?:at|around)){_HEDGES}", FLAGS)
_ONGOING = re.compile(either(WORDS["ongoing"]), FLAGS)
_QUANTITY = re.compile(rf"\b{either(WORDS['quantity'])} $", FLAGS)


def read_period(text: str, now: datetime) -> Period | None:
    """None if the text names no time. `now` is in the asker's zone, and the period is in UTC."""
    moments = gather(text, scan(text, now))
    zones = [end.zone for it in moments for end in (it, it.until) if end and end.zone]
    meant = [it for it in moments if _is_meant(text, it) or _is_recent_bare_range(text, it, now)]
    for moment in meant:
        moment.zone = moment.zone or (moment.until and moment.until.zone) or next(iter(zones), None)
    periods = [_period(text, moment, now) for moment in _asked_about(text, meant)]
    if not periods:
        return None
    return _checked(Period(min(it.start for it in periods), max(it.end for it in periods)), now)


def reaches_until_now(text: str) -> bool:
    """Whether the text tells of something that has lasted from some time until now."""
    # Only the form of each time matters, so any moment of asking will do.
    moments = gather(text, scan(text, datetime(2000, 1, 1, tzinfo=UTC)))
    return any(
        isinstance(it.whole, Stretch) or (it.is_exact and not it.until and _cue(text, it) is Cue.SINCE)
        for it in moments
        if not all(piece.doubtful for piece in it.pieces) or _precedes(_SINCE, text, it)
    )


def _cue(text: str, moment: Moment) -> Cue | None:
    for cue, (before, after) in _CUES.items():
        if _precedes(before, text, moment) or after.match(text, moment.end):
            return cue
    # "Today since 14:05" has its cue inside.
    return (
        Cue.SINCE if re.search(r"since|after|from|[从自]", text[moment.start : moment.end], FLAGS) else None
    )


def _precedes(pattern: re.Pattern[str], text: str, moment: Moment) -> bool:
    return bool(pattern.search(text, max(moment.start - _CUE_CHARACTERS, 0), moment.start))


def _is_meant(text: str, moment: Moment) -> bool:
    """Whether this is a time at all. Raises if it clearly is one, and cannot be read."""
    pieces = moment.pieces + (moment.until.pieces if moment.until else [])
    if all(isinstance(it.value, tzinfo) for it in pieces) or _cue(text, moment) is Cue.ASIDE:
        return False
    sure = any(not it.doubtful for it in pieces)
    bare = all(re.fullmatch(r"[\d.]+", text[it.start : it.end]) or moment.whole for it in pieces)
    cued = _precedes(_SINCE if bare else _POINTS_AT_TIME, text, moment)
    if not sure and not cued:
        return False
    for piece in pieces:
        if isinstance(piece.value, Unreadable):
            one, other = piece.value.readings
            typed = text[piece.start : piece.end]
            raise InputError(say(piece.value.problem, text=typed, one=one, other=other))
    return True


def _is_recent_bare_range(text: str, moment: Moment, now: datetime) -> bool:
    if not (moment.until and moment.clock and moment.until.clock) or _precedes(_QUANTITY, text, moment):
        return False
    if not re.fullmatch(r"\d\d\.?\d\d\D+\d\d\.?\d\d", text[moment.start : moment.end]):
        return False
    ranges = possible_ranges(moment, moment.until, now)
    return any(now - _JUST_PASSED <= it.start and it.end <= now for it in ranges)


def _asked_about(text: str, moments: list[Moment]) -> list[Moment]:
    """Of several times, those that bound a period count, and then those that are exact."""
    days = [it for it in moments if not it.is_exact and not it.until and not _cue(text, it)]
    for moment in moments:
        if len(days) == 1 and _borrows_day(text, moment, days[0]):
            moment.day, moment.part = days[0].day, moment.part or days[0].part

    def rank(moment: Moment) -> tuple[bool, bool]:
        return bool(moment.until or isinstance(moment.whole, Stretch) or _cue(text, moment)), moment.is_exact

    best = max(map(rank, moments), default=None)
    return [it for it in moments if rank(it) == best]


def _borrows_day(text: str, moment: Moment, day: Moment) -> bool:
    """As in "yesterday it failed at 14:00", but not "we deployed yesterday. What broke since 14:00?"."""
    if not moment.clock or moment.day or (moment.until and moment.until.day):
        return False
    between = text[min(moment.end, day.end) : max(moment.start, day.start)]
    return _cue(text, moment) is not Cue.SINCE or not re.search(r"[.;?!] |[。;?!]", between)


def _period(text: str, moment: Moment, now: datetime) -> Period:
    utc_now = now.astimezone(UTC)
    if isinstance(moment.whole, Stretch):
        end = _when(moment.until, now).start if moment.until else utc_now
        return Period(end - moment.whole.length, end)
    if moment.until and not isinstance(moment.until.whole, Stretch):
        if ranges := possible_ranges(moment, moment.until, now):
            return _latest(ranges, now)
        raise InputError(say("backwards", text=text[moment.start : moment.end]))
    when = _when(moment, now)
    if moment.until and isinstance(moment.until.whole, Stretch):
        return Period(when.start, when.end + moment.until.whole.length)
    cue = _cue(text, moment)
    if when.start > now or (when.length and not cue):
        return when
    if cue is Cue.SINCE:
        return Period(when.start, utc_now)
    if cue is Cue.UNTIL:
        return Period(when.start - USUAL_LENGTH, when.start)
    end = utc_now if _ONGOING.search(text, moment.end) else when.end + USUAL_LENGTH / 2
    return Period(when.start - USUAL_LENGTH / 2, end)


def _when(moment: Moment, now: datetime) -> Period:
    return _latest(readings(moment, now, possible_days(moment, now)), now)


def _latest(options: list[Period], now: datetime) -> Period:
    """The latest that has begun, or else the first still to come."""
    options = sorted(options, key=lambda it: it.start)
    return next((it for it in reversed(options) if it.start <= now), options[0])


def _checked(period: Period, now: datetime) -> Period:
    if period.start > now:
        raise InputError(say("future", start=period.start, now=now))
    end = min(period.end, now.astimezone(UTC))
    if end - period.start > LONGEST:
        raise InputError(say("too_long", days=LONGEST.days))
    return Period(period.start if end > period.start else end - _SHORTEST, end)
