"""One message's summary. It is stored as JSON, so a new field needs a default."""

from dataclasses import dataclass
from datetime import datetime

from core.messages import MessageRef
from core.ports import Scope


@dataclass(frozen=True, slots=True, kw_only=True)
class Subject:
    """What a text is about. What it leaves unsaid contradicts nothing."""

    environment: str | None = None
    cluster: str | None = None
    services: tuple[str, ...] = ()

    @property
    def names(self) -> list[str]:
        return [it for it in (self.environment, self.cluster, *self.services) if it]

    def within(self, thread: "Subject") -> "Subject":
        return Subject(
            environment=self.environment or thread.environment,
            cluster=self.cluster or thread.cluster,
            services=self.services or thread.services,
        )

    def agrees_with(self, other: "Subject") -> bool:
        pairs = ((self.environment, other.environment), (self.cluster, other.cluster))
        return all(None in pair or pair[0] == pair[1] for pair in pairs) and not (
            self.services and other.services and set(self.services).isdisjoint(other.services)
        )

    def scope(self, channel: str, *, private: bool = True) -> Scope:
        return Scope(channel=channel, private=private, environment=self.environment, cluster=self.cluster)


@dataclass(frozen=True, slots=True, kw_only=True)
class Note:
    source: MessageRef
    at: datetime
    text: str
    decides: bool
    """Whether it tells of a cause or of what was done."""
    private: bool
    own_subject: Subject
    thread_subject: Subject

    @property
    def id(self) -> str:
        return self.source.address

    @property
    def subject(self) -> Subject:
        return self.own_subject.within(self.thread_subject)
