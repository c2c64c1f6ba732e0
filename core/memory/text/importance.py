"""Scores how much a message is worth keeping, from 0 to 1."""

from collections.abc import Collection

from core.memory.text.entities import Entity, Kind
from core.memory.text.stance import Stance
from core.memory.text.words import VOCABULARY, WORD

# Each weight is the score that its sign would earn alone. One identifier or stance clears the default
# threshold; a symptom needs a name or a second symptom beside it.
_STANCE = 0.8
_IDENTIFIER = 0.6
_SYMPTOM = 0.45
_NAME = 0.3
_ALARM = 0.25
_LENGTH = 0.25
# Characters. Longer than this is a paste, and no more telling for it.
_FULL_LENGTH = 200

_ONLY_NAMES = frozenset({Kind.SERVICE, Kind.ENVIRONMENT, Kind.REGION, Kind.LINK})


def importance_of(text: str, entities: Collection[Entity], stances: Collection[Stance]) -> float:
    if not entities and not WORD.search(VOCABULARY.pattern("cues", "pleasantry").sub("", text)):
        return 0.0
    distinct = {(entity.kind, entity.value) for entity in entities}
    signs = [
        *(_STANCE for _ in stances),
        *(_NAME if kind in _ONLY_NAMES else _IDENTIFIER for kind, _ in distinct),
        *(_SYMPTOM for _ in VOCABULARY.names_in("symptoms", text)),
        _ALARM * VOCABULARY.has("cues", "alarming", text),
        _ALARM * VOCABULARY.has("qualities", "failing", text),
        _LENGTH * min(1, len(text) / _FULL_LENGTH),
    ]
    doubt = 1.0
    for weight in signs:
        doubt *= 1 - weight
    return round(1 - doubt, 3)
