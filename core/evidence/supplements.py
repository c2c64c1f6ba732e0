"""Evidence that people and pipelines hand to the bot, beside what it reads from its sources."""

from dataclasses import dataclass
from datetime import datetime, tzinfo
from pathlib import Path
from typing import Protocol, runtime_checkable

from core.period import Period
from core.ports import TelemetrySource
from core.wording import Phrase


@dataclass(frozen=True, slots=True, kw_only=True)
class Change:
    """A deploy or the like, as a pipeline announced it."""

    at: datetime
    service: str
    description: str
    environment: str | None = None
    cluster: str | None = None


class ChangeStore(Protocol):
    async def add(self, change: Change) -> None: ...

    async def within(self, period: Period, environment: str | None, cluster: str | None) -> list[Change]: ...


@dataclass(frozen=True, slots=True, kw_only=True)
class Supplements:
    files: tuple[tuple[str, Path], ...] = ()
    """Each one's own name, and where it lies."""
    unread: tuple[Phrase, ...] = ()
    """Why other files could not be fetched."""
    changes: tuple[Change, ...] = ()
    zone: tzinfo
    now: datetime


@dataclass(frozen=True, slots=True)
class Outline:
    """What a set of files holds."""

    period: Period | None = None
    summary: tuple[Phrase, ...] = ()


@runtime_checkable
class Supplemented(TelemetrySource, Protocol):
    def outline(self) -> Outline: ...
