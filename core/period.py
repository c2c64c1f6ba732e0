"""A stretch of time."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

# A time outside these is a placeholder, such as Go's zero time, and some overflow on a change of zone.
EARLIEST = datetime(1970, 1, 1, tzinfo=UTC)
LATEST = datetime(2100, 1, 1, tzinfo=UTC)


@dataclass(frozen=True, slots=True)
class Period:
    """Both ends are included, and carry a zone."""

    start: datetime
    end: datetime

    @property
    def length(self) -> timedelta:
        return self.end - self.start
