"""What the model's experts made of a report. It is stored as JSON, so a new field needs a default."""

from dataclasses import dataclass

from core.counsel.model import Trouble
from core.diagnosis.report import TrailEntry
from core.evidence.findings import Finding
from core.experience.reflection import Lesson
from core.wording import Phrase, Phrasebook

say = Phrasebook(__package__)


@dataclass(frozen=True, slots=True, kw_only=True)
class Opinion:
    model: str
    tokens: int
    incident_tokens: int
    """With what the thread had used before."""
    budget: int
    line: Phrase
    differs: bool = False
    """A difference is a line of the card's body. Anything else is a footnote."""
    trouble: Trouble | None = None
    trail: tuple[TrailEntry, ...] = ()
    findings: tuple[Finding, ...] = ()
    """Those that the trail cites."""
    is_late: bool = False
    """Someone had voted by then, so it stays off the card."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Reflection:
    """The model's lessons from a confirmed incident. They lapse if its cause or fix is edited."""

    cause: Phrase
    fix: Phrase
    lessons: tuple[Lesson, ...]


def in_words(trouble: Trouble) -> Phrase:
    return say(f"trouble.{trouble}")
