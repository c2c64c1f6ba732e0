"""What the core needs from outside. Storage has its own, in `core.stores`."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeAlias, TypeVar, TypeVarTuple

from core.conversation.replies import Reply
from core.messages import Message, SharedFile, ThreadRef
from core.period import Period

if TYPE_CHECKING:
    from core.conversation.tasks import Task
    from core.evidence.telemetry import Telemetry

Clock: TypeAlias = Callable[[], datetime]
CountTokens: TypeAlias = Callable[[str], int]
Vector: TypeAlias = list[float]
Span: TypeAlias = tuple[int, int]

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


@dataclass(frozen=True, slots=True, kw_only=True)
class Person:
    zone: tzinfo
    is_member: bool
    """False for guests, bots and people from another organisation."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Channel:
    private: bool
    shared: bool
    """With another organisation."""


@dataclass(frozen=True, slots=True)
class History:
    messages: tuple[Message, ...]
    complete: bool


class Chat(Protocol):
    """The medium that a conversation takes place in."""

    async def send(self, reply: Reply) -> str | None:
        """Returns the message's id; None if only one person sees it, or the channel refuses it."""

    async def history(self, thread: ThreadRef) -> History:
        """What others have said in the thread, oldest first and not yet masked."""

    async def download(self, file: SharedFile, path: Path) -> None:
        """Raises InputError with the reason."""

    async def person(self, user: str) -> Person: ...

    async def channel(self, channel: str) -> Channel: ...


class TelemetrySource(Protocol):
    """Called in a worker process, so it must pickle."""

    def read(self, period: Period) -> Telemetry: ...

    def read_trace(self, trace_id: str) -> Telemetry:
        """The spans and log lines of one trace."""


class Workers(Protocol):
    """Keeps heavy computing away from the loop that answers people."""

    async def run(self, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result: ...


class Embedder(Protocol):
    async def embed(self, texts: Sequence[str]) -> list[Vector] | None:
        """Unit vectors, or None while the model is not available."""


class NameFinder(Protocol):
    loaded: bool

    async def find(self, text: str) -> list[Span] | None:
        """Where people's names start and end, or None while the model is not available."""


class Work(Protocol):
    async def submit(self, task: Task, thread: ThreadRef) -> None:
        """Runs the task once for each id, after the thread's earlier tasks of the same lane."""

    async def diagnoses_under_way(self) -> int:
        """Running or waiting."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Scope:
    """Where something happened, or where it is being asked about."""

    channel: str
    private: bool = True
    environment: str | None = None
    cluster: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Document:
    id: str
    vector: Vector
    service: str
    scope: Scope


class Index(Protocol):
    """Nearest neighbours. It holds nothing that SQL cannot give it again."""

    async def edition(self, collection: str) -> str | None:
        """Changes when the collection is rebuilt. None while another process owns the index."""

    async def put(self, collection: str, documents: Sequence[Document]) -> None:
        """Needs an edition."""

    async def remove(self, collection: str, ids: Collection[str]) -> None:
        """Needs an edition."""

    async def nearest(
        self, collection: str, vector: Vector, scope: Scope, services: Collection[str] | None, limit: int
    ) -> dict[str, float]:
        """The cosine of each id that may be recalled in `scope`, nearest first. None allows any service."""
