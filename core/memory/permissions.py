"""Lifts a prohibition when someone later allows the very thing that it forbade."""

from core.diagnosis.remarks import named
from core.memory.text.sentences import is_question
from core.memory.text.words import VOCABULARY, content_words, stems_of
from core.messages import Message, Speaker

# A go-ahead is a short remark.
_LONGEST = 200


def permits(message: Message) -> bool:
    text = message.text
    if message.speaker is not Speaker.PERSON or len(text) > _LONGEST or is_question(text):
        return False
    return VOCABULARY.has("cues", "permission", text) and not VOCABULARY.has("cues", "reservation", text)


def lifts(permission: str, prohibition: str) -> bool:
    """When in doubt it does not: it must allow every action forbidden, on no narrower an object."""
    forbidden = named("actions", prohibition)
    if not forbidden or not forbidden <= named("actions", permission):
        return False
    allowed_on = _objects(VOCABULARY.pattern("cues", "permission").sub(" ", permission))
    forbidden_on = _objects(VOCABULARY.pattern("cues", "forbidding").sub(" ", prohibition))
    return not allowed_on or (bool(forbidden_on) and forbidden_on <= allowed_on)


def _objects(text: str) -> set[str]:
    """The words of the clause with the action in it, besides the action."""
    clauses = (it for it in VOCABULARY.pattern("cues", "clause_end").split(text) if named("actions", it))
    rest = VOCABULARY.pattern("cues", "acting").sub(" ", " ".join(clauses))
    return {term for it in content_words(rest) for term in stems_of(it)}
