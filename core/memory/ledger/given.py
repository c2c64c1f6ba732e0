"""Tells the identifiers that a message gives to the thread from those that it only asks about."""

from core.memory.ledger.mentions import Mention
from core.memory.remembered import Remembered
from core.memory.text.entities import MERE_NAMES, Entity, Kind
from core.memory.text.stance import Stance
from core.memory.text.words import VOCABULARY
from core.messages import Message

_ASKED_ABOUT = MERE_NAMES | {Kind.ERROR}


def mentions_in(it: Remembered, before: Remembered | None) -> list[Mention]:
    # What a question names is not thereby given to the thread.
    asks = it.message.to_bot and Stance.CORRECTION not in it.stances
    of_kind: dict[Kind, list[Entity]] = {}
    for entity in it.entities:
        of_kind.setdefault(entity.kind, []).append(entity)
    return [
        Mention(entity, of_kind[entity.kind], it, before)
        for entity in it.entities
        if not (asks and (entity.kind in _ASKED_ABOUT or _is_part_of_an_id(entity, it.message)))
    ]


def _is_part_of_an_id(entity: Entity, question: Message) -> bool:
    return entity.kind is Kind.COMMIT and not VOCABULARY.has("kinds", Kind.COMMIT, question.text)
