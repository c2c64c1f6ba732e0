"""Settles which days, and which halves of them, the two ends of a range mean."""

from dataclasses import replace
from datetime import date, datetime, timedelta

from core.diagnosis.times.moments import DAY, Moment, possible_days, readings
from core.diagnosis.times.pieces import Clock, Instant
from core.period import Period

# "18:00 to 09:00" is a night. "15:00 to 14:00" is a slip, and not 23 hours.
_LONGEST_OVERNIGHT = timedelta(hours=18)


def possible_ranges(first: Moment, last: Moment, now: datetime) -> list[Period]:
    """Empty if the range does not end after it starts. Each end borrows what it lacks from the other."""
    if isinstance(first.whole, Instant) and isinstance(last.whole, Instant) and first.whole != last.whole:
        # "10 to 20 minutes ago" names its end first.
        return [Period(*sorted((first.whole.at, last.whole.at)))]
    # A day written before the last clock time is that end's own. One written after it is the whole range's.
    shares_day = isinstance(last.pieces[0].value, Clock)
    last = replace(last, zone=last.zone or first.zone)
    dated_at_end = shares_day and last.day and not first.day
    if dated_at_end:
        first, last = replace(first, day=last.day), replace(last, day=None)
    if shares_day and first.clock and first.clock.either_half:
        first = replace(first, part=first.part or last.part)
    start_days, end_days = _days(first, last, now)
    if dated_at_end:
        # If no such range has begun yet, the date was that of its end.
        start_days += [
            day - DAY for day in start_days if _begins_after(first, day, now) and _wraps(first, last)
        ]
        end_days += start_days
    starts = [it.start for it in readings(first, now, start_days)]
    ends = [it.end for it in readings(last, now, end_days)]
    if first.part and last.clock and not last.part and not last.day:
        ends += [it.end for it in readings(replace(last, part=first.part), now, start_days)]
    # A start and an end belong together when neither has a nearer partner.
    pairs = [
        Period(start, end)
        for start in starts
        if (end := min((it for it in ends if it > start), default=None))
        and start == max(it for it in starts if it < end)
    ]
    if first.day and first.clock and first.clock.either_half:
        # "Yesterday from 9 to 5" stays within the day if it can.
        zone = first.zone or now.tzinfo
        pairs = [
            it for it in pairs if it.start.astimezone(zone).date() == it.end.astimezone(zone).date()
        ] or pairs
    return [it for it in pairs if last.day or not _wraps(first, last) or it.length <= _LONGEST_OVERNIGHT]


def _days(first: Moment, last: Moment, now: datetime) -> tuple[list[date], list[date]]:
    start_days, end_days = possible_days(first, now), possible_days(last, now)
    if not last.day:
        end_days = [day + later * DAY for day in start_days for later in (0, 1, 2)]
    elif not first.day:
        start_days = [day - earlier * DAY for day in end_days for earlier in (0, 1)]
    return start_days, end_days


def _begins_after(moment: Moment, day: date, now: datetime) -> bool:
    return all(it.start > now for it in readings(moment, now, [day]))


def _wraps(first: Moment, last: Moment) -> bool:
    return bool(first.clock and last.clock and last.clock.since_midnight <= first.clock.since_midnight)
