"""When the bot comes back to a report."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise

from core.period import Period


@dataclass(frozen=True, slots=True, kw_only=True)
class Schedule:
    recovery_minutes: tuple[float, ...] = (5, 20)
    """After a confirmation."""
    reminder_minutes: float = 60
    """After a report that nobody has answered."""

    def __post_init__(self) -> None:
        if any(earlier >= later for earlier, later in pairwise((0, *self.recovery_minutes))):
            raise ValueError("recovery_minutes must be positive, and in rising order")
        if self.reminder_minutes <= 0:
            raise ValueError("reminder_minutes must be positive")

    def recovery_periods(self, confirmed_at: datetime) -> Iterator[Period]:
        """Each check reads the later half of its wait, since a fix takes time to show."""
        for previous, minutes in pairwise((0, *self.recovery_minutes)):
            start, end = timedelta(minutes=(previous + minutes) / 2), timedelta(minutes=minutes)
            yield Period(confirmed_at + start, confirmed_at + end)
