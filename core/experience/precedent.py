"""A confirmed incident, as a later report cites it."""

from dataclasses import dataclass
from datetime import datetime

from core.diagnosis.briefing import Lead
from core.diagnosis.report import FailureType
from core.wording import Phrase


@dataclass(frozen=True, slots=True, kw_only=True)
class Precedent:
    entry_id: str
    similarity: float
    happened_at: datetime
    component: str
    failure_type: FailureType | None
    cause: Phrase
    fix: Phrase
    confirmed_by: tuple[str, ...]
    source: str | None

    @property
    def lead(self) -> Lead:
        return Lead(component=self.component, failure_type=self.failure_type, similarity=self.similarity)
