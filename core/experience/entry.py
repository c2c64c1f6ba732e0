"""One piece of experience. It is stored as JSON, so a new field needs a default."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import StrEnum

from core.diagnosis.report import FailureType, TrailEntry
from core.evidence.findings import Finding
from core.ids import derived_id
from core.messages import MessageRef
from core.ports import Scope
from core.wording import Phrase, Phrasebook, rewrite

say = Phrasebook("core.experience")

HALF_LIFE = timedelta(days=365)
"""Systems change, but a fault that recurs yearly is still worth remembering."""


class State(StrEnum):
    CONFIRMED = "confirmed"
    VERIFIED = "verified"
    DISPUTED = "disputed"
    WITHDRAWN = "withdrawn"
    SUSPENDED = "suspended"
    SET_ASIDE = "set aside"
    RETIRED = "retired"
    SUPERSEDED = "superseded"
    EXPIRED = "expired"

    @property
    def recallable(self) -> bool:
        return self in (State.CONFIRMED, State.VERIFIED)


class Origin(StrEnum):
    THREAD = "thread"
    PAST_INCIDENT = "past incident"
    RUNBOOK = "runbook"
    STARTER = "starter"
    """Shipped with Firstlight, and never stored."""


@dataclass(frozen=True, slots=True)
class Instruction:
    text: Phrase
    commands: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Guide:
    """What an imported document says beyond its cause and fix."""

    name: str
    """Shared by all its versions."""
    version: str = ""
    replaced: bool = False
    dated: bool = False
    expires_at: datetime | None = None
    symptoms: tuple[str, ...] = ()
    error_codes: tuple[str, ...] = ()
    severities: tuple[str, ...] = ()
    steps: tuple[Instruction, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Reuse:
    """How the later reports that cited an entry turned out."""

    worked: int = 0
    failed: int = 0
    last_worked_at: datetime | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    id: str
    """That of the report that was confirmed, unless it was imported."""
    revision: int = 0
    """The length of its record, so that a slower writer cannot put back an older state."""
    state: State = State.CONFIRMED
    origin: Origin = Origin.THREAD
    scope: Scope
    happened_at: datetime
    component: str
    """Empty in a runbook for any service."""
    failure_type: FailureType | None
    cause: Phrase
    fix: Phrase
    confirmed_by: tuple[str, ...] = ()
    source: str | None = None
    """The address of the report's message."""
    mistaken_for: Phrase | None = None
    """The report's own cause, where responders corrected it."""
    signature: dict[str, float] = field(default_factory=dict)
    findings: tuple[Finding, ...] = ()
    trail: tuple[TrailEntry, ...] = ()
    guide: Guide | None = None
    reuse: Reuse = field(default_factory=Reuse)
    """Filled in on reading, as are `superseded_by` and the states SUPERSEDED and EXPIRED."""
    superseded_by: str | None = None

    @property
    def recallable(self) -> bool:
        return self.state.recallable

    @property
    def stands(self) -> bool:
        """Recallable, or only kept from it by a newer entry that may yet be undone."""
        return self.recallable or self.superseded_by is not None

    @property
    def steps(self) -> tuple[Instruction, ...]:
        return (
            self.guide.steps if self.guide and self.guide.steps else (Instruction(for_another_day(self.fix)),)
        )

    @property
    def family(self) -> str:
        """The same for entries with one cause. They complement each other, and are recalled as one."""
        return derived_id(" ".join(f"{self.component}|{self.cause}".casefold().split()))

    @property
    def incident(self) -> str:
        """Two reports confirmed in one thread are still one incident."""
        return MessageRef.from_address(self.source).thread.key if self.source else self.id

    @property
    def age_order(self) -> tuple[datetime, str]:
        return self.happened_at, self.id

    @property
    def trust(self) -> float:
        """1 until it is reused. One failure outweighs one success."""
        return (1 + self.reuse.worked) / (1 + 2 * self.reuse.failed)

    def weight(self, now: datetime) -> float:
        age = max(now - (self.reuse.last_worked_at or self.happened_at), timedelta(0))
        return float(self.trust * 0.5 ** (age / HALF_LIFE))

    def rewritten(self, change: Callable[[str], str]) -> "Entry":
        """With `change` applied to each text in its cause, fix, findings and trail."""
        return replace(
            self,
            cause=rewrite(self.cause, change),
            fix=rewrite(self.fix, change),
            findings=tuple(
                replace(it, sentence=rewrite(it.sentence, change), query=change(it.query))
                for it in self.findings
            ),
            trail=tuple(replace(it, claim=rewrite(it.claim, change)) for it in self.trail),
        )


def for_another_day(fix: Phrase) -> Phrase:
    """Without its time, since "roll back the 14:09 change" would read as today's."""
    return say("fix.undo_change", service=fix.values["service"]) if "at" in fix.values else fix
