"""One confirmed incident. It is stored as JSON, so a new field needs a default."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from core.diagnosis.report import FailureType, TrailEntry
from core.evidence.findings import Finding
from core.ports import Scope
from core.wording import Phrase


class State(StrEnum):
    CONFIRMED = "confirmed"
    DISPUTED = "disputed"
    WITHDRAWN = "withdrawn"


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    id: str
    """That of the report that was confirmed."""
    revision: int
    """Grows with each change."""
    state: State
    scope: Scope
    happened_at: datetime
    component: str
    failure_type: FailureType | None
    cause: Phrase
    fix: Phrase
    confirmed_by: tuple[str, ...]
    source: str | None = None
    """The address of the report's message."""
    signature: dict[str, float]
    findings: tuple[Finding, ...] = ()
    trail: tuple[TrailEntry, ...] = ()

    @property
    def recallable(self) -> bool:
        return self.state is State.CONFIRMED

    def is_visible_in(self, scope: Scope) -> bool:
        return (
            (not self.scope.private or self.scope.channel == scope.channel)
            and _compatible(self.scope.environment, scope.environment)
            and _compatible(self.scope.cluster, scope.cluster)
        )


def _compatible(recorded: str | None, asked: str | None) -> bool:
    # Most threads never name their environment or cluster, and silence contradicts nothing.
    return recorded is None or asked is None or recorded == asked
