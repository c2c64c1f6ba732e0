"""Tells the environment that a thread's incident is in from those that are only named."""

from collections.abc import Iterable

from core.diagnosis.intent import asks_for_diagnosis
from core.memory.remembered import Remembered
from core.memory.text.entities import OPAQUE, Entity, Kind, environment_in
from core.memory.text.stance import tells_of_trouble
from core.memory.text.words import VOCABULARY, is_within, split_negated

# Characters, either side of its name: about one clause.
_REACH = 80


def environment_of(messages: Iterable[Remembered]) -> str | None:
    """Production if anyone named it. Any other hides production's telemetry, so it takes more than a name."""
    other, is_opening = None, True
    for heard in messages:
        for entity in (it for it in heard.entities if it.kind is Kind.ENVIRONMENT):
            name = environment_in(entity.value)
            if name == "prod":
                return name
            if (
                not other
                and (is_opening or _is_about_the_incident(heard))
                and not _is_an_aside(entity, heard)
            ):
                other = name
        is_opening = is_opening and not (heard.entities or tells_of_trouble(heard.message.text))
    return other


def _is_about_the_incident(heard: Remembered) -> bool:
    """Giving or asking for "the staging trace" says where that trace is from, and no more."""
    if heard.message.to_bot:
        return asks_for_diagnosis(heard.message.text)
    return not any(it.kind in OPAQUE for it in heard.entities)


def _is_an_aside(environment: Entity, heard: Remembered) -> bool:
    """As in "staging is fine", "not on staging", "it happens on staging too" or the service `sandbox-api`."""
    span, text = (environment.start, environment.end), heard.message.text
    if any(it.kind is Kind.SERVICE and is_within(span, (it.start, it.end)) for it in heard.entities):
        return True
    ends = VOCABULARY.pattern("cues", "clause_end")
    before = ends.split(text[max(0, environment.start - _REACH) : environment.start])[-1]
    after = ends.split(text[environment.end : environment.end + _REACH])[0]
    clause = before + environment.value + after
    affirmed, denied = split_negated(clause)
    if environment.value not in affirmed or VOCABULARY.has("cues", "trying_elsewhere", clause):
        return True
    return not tells_of_trouble(affirmed) and (
        VOCABULARY.has("qualities", "healthy", affirmed) or tells_of_trouble(denied)
    )
