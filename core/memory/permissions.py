"""What a prohibition bears on, and when a later go-ahead lifts it."""

from core.diagnosis.playbooks import spares
from core.diagnosis.remarks import actions_in, hands_off, named_services
from core.memory.text.entities import services_in
from core.memory.text.sentences import is_question, split_clauses
from core.memory.text.words import VOCABULARY, content_words, stem, stems_of
from core.messages import Message, Speaker

# A go-ahead is a short remark.
_LONGEST = 200


def permits(message: Message) -> bool:
    text = message.text
    if message.speaker is not Speaker.PERSON or len(text) > _LONGEST:
        return False
    in_doubt = (VOCABULARY.has("cues", it, text) for it in ("reservation", "seeking_leave"))
    return VOCABULARY.has("cues", "permission", text) and not any(in_doubt) and not is_question(text)


def lifts(permission: str, prohibition: str) -> bool:
    """When in doubt it does not: it must allow every action forbidden, on no narrower an object."""
    forbidden = actions_in(prohibition)
    if not forbidden or not forbidden <= actions_in(permission):
        return False
    allowed_on = _objects(VOCABULARY.pattern("cues", "permission").sub(" ", permission))
    forbidden_on = _objects(VOCABULARY.pattern("cues", "forbidding").sub(" ", prohibition))
    return not allowed_on or (bool(forbidden_on) and forbidden_on <= allowed_on)


def bears_on(prohibition: str, deed: str, known: frozenset[str]) -> bool:
    """When in doubt it does. With no services known, names that look like one stand in for them."""
    names = services_in(prohibition) | services_in(deed)
    # `cart-api-canary` may be part of `cart-api`.
    services = known or frozenset(it for it in names if not it.startswith(tuple(names - {it})))
    targets = named_services(deed, services)
    if targets and all(spares(prohibition, it, services) for it in targets):
        return False
    is_covered, rest = hands_off(prohibition, deed, services)
    return is_covered or not (_acts(rest) - {"touch"}).isdisjoint(_acts(deed))


def _acts(text: str) -> set[str]:
    verbs = VOCABULARY.pattern("cues", "change").finditer(text)
    return actions_in(text) | {stem(it[0]) for it in verbs}


def _objects(text: str) -> set[str]:
    """The words of the clause with the action in it, besides the action."""
    pieces = (
        it for each in split_clauses(text) for it in VOCABULARY.pattern("cues", "clause_end").split(each)
    )
    clauses = filter(actions_in, pieces)
    rest = VOCABULARY.pattern("cues", "acting").sub(" ", " ".join(clauses))
    return {term for it in content_words(rest) for term in stems_of(it)}
