"""A message with what was read from it. Nothing here depends on any other message."""

from dataclasses import dataclass

from core.memory.text.entities import Entity, find_entities
from core.memory.text.importance import importance_of
from core.memory.text.stance import Stance, stances_of
from core.messages import Message


@dataclass(frozen=True, slots=True, kw_only=True)
class Remembered:
    message: Message
    importance: float
    entities: tuple[Entity, ...]
    stances: frozenset[Stance]

    @property
    def lasting(self) -> bool:
        """Whether it outlives the window."""
        return bool(self.entities or self.stances)


def remember(message: Message) -> Remembered:
    entities, stances = find_entities(message.text), stances_of(message)
    importance = importance_of(message.text, entities, stances)
    return Remembered(message=message, importance=importance, entities=entities, stances=stances)
