"""What a question about identifiers asks for."""

from dataclasses import dataclass

from core.memory.questions.topics import Topic
from core.memory.text.entities import Entity, Kind


@dataclass(frozen=True, slots=True, kw_only=True)
class Question:
    text: str
    kind: Kind | None
    marked: str = ""
    """The text, with `<>` where the kind was named."""
    hedged: bool = False
    """It is put to somebody else, or may be no question at all. Only a mention makes it one for the bot."""
    implied: bool = False
    """No word names the kind, so the question may be about something else."""
    via: "Question | None" = None
    """For another identifier, which was given together with the one that is wanted."""
    explain: bool = False
    """It wants the trace opened."""
    follows_on: bool = False
    """It says only "it", which is whatever trace was last given or asked for."""
    quoted: Entity | None = None
    """The trace that it gives itself."""
    author: str | None = None
    from_report: bool = False
    from_alert: bool = False
    environment: str | None = None
    fragment: str | None = None
    position: int | None = None
    """As a list index."""
    count: int = 1
    """As in "the last two"."""
    step: int = 0
    """From the entry described to the one wanted: -1 for "the one before…"."""
    every: bool = False
    description: str = ""
    """The words that no constraint claimed."""
    topics: tuple[Topic, ...] = ()
    unwanted: tuple[Topic, ...] = ()
    unwanted_environment: str | None = None

    @property
    def counted(self) -> bool:
        return self.every or self.position is not None

    @property
    def only_points(self) -> bool:
        """As "the fourth" and "mine?" do."""
        return (self.narrowed or self.position is not None) and not self.topics

    @property
    def narrowed(self) -> bool:
        """Whether something besides its description says which one is meant."""
        return bool(self.author or self.environment or self.fragment or self.from_alert or self.from_report)
