"""What a prohibition bears on, and when a later go-ahead lifts it."""

from core.diagnosis.remarks import actions_in, says
from core.memory.text.entities import services_in
from core.memory.text.sentences import is_question
from core.memory.text.words import VOCABULARY, content_words, stem, stems_of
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
    forbidden = actions_in(prohibition)
    if not forbidden or not forbidden <= actions_in(permission):
        return False
    allowed_on = _objects(VOCABULARY.pattern("cues", "permission").sub(" ", permission))
    forbidden_on = _objects(VOCABULARY.pattern("cues", "forbidding").sub(" ", prohibition))
    return not allowed_on or (bool(forbidden_on) and forbidden_on <= allowed_on)


def bears_on(prohibition: str, deed: str) -> bool:
    """When in doubt it does."""
    forbidden_on, done_to = services_in(prohibition), services_in(deed)
    related = any(a.startswith(b) or b.startswith(a) for a in forbidden_on for b in done_to)
    if forbidden_on and done_to and not related and not says("everything", prohibition):
        return False
    return says("hands_off", prohibition) or not _acts(prohibition).isdisjoint(_acts(deed))


def _acts(text: str) -> set[str]:
    verbs = VOCABULARY.pattern("cues", "change").finditer(text)
    return actions_in(text) | {stem(it[0]) for it in verbs}


def _objects(text: str) -> set[str]:
    """The words of the clause with the action in it, besides the action."""
    clauses = (it for it in VOCABULARY.pattern("cues", "clause_end").split(text) if actions_in(it))
    rest = VOCABULARY.pattern("cues", "acting").sub(" ", " ".join(clauses))
    return {term for it in content_words(rest) for term in stems_of(it)}
