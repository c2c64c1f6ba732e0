"""Experience, as a later report cites it. It is stored with that report."""

from dataclasses import dataclass
from datetime import datetime

from core.diagnosis.briefing import Lead
from core.diagnosis.report import FailureType
from core.experience.entry import Entry, Origin
from core.experience.reflection import Lesson, lessons_of
from core.wording import Phrase


@dataclass(frozen=True, slots=True, kw_only=True)
class Precedent:
    entry_id: str
    origin: Origin
    happened_at: datetime
    component: str
    failure_type: FailureType | None
    cause: Phrase
    fix: Phrase
    confirmed_by: tuple[str, ...]
    source: str | None
    trust: float
    failures: int
    lessons: tuple[Lesson, ...]
    similarity: float = 0.0
    agreement: float = 0.0
    matches: tuple[str, ...] = ()
    missing_now: tuple[str, ...] = ()
    new_now: tuple[str, ...] = ()
    times: int = 1
    """Similar incidents with this cause."""
    other_fixes: tuple[Phrase, ...] = ()

    @classmethod
    def of(cls, entry: Entry) -> "Precedent":
        return cls(
            entry_id=entry.id,
            origin=entry.origin,
            happened_at=entry.happened_at,
            component=entry.component,
            failure_type=entry.failure_type,
            cause=entry.cause,
            fix=entry.fix,
            confirmed_by=entry.confirmed_by,
            source=entry.source,
            trust=entry.trust,
            failures=entry.reuse.failed,
            lessons=lessons_of(entry),
        )

    @property
    def lead(self) -> Lead:
        strength = self.agreement * min(self.trust, 1)
        return Lead(component=self.component, failure_type=self.failure_type, strength=strength)
