"""Reads what a message or a thread is about: where, which services, and what trouble."""

from collections import Counter
from collections.abc import Iterable

from core.history.note import Subject
from core.memory.text.entities import OPAQUE, Entity, Kind, environment_in, find_entities
from core.memory.text.words import VOCABULARY
from core.memory.thread import ThreadMemory
from core.messages import Message, Speaker

# An incident has a few services at its centre. The others were named in passing.
MOST_SERVICES = 3
_SAY_NOTHING_OF_TROUBLE = OPAQUE | {Kind.SERVICE, Kind.POD, Kind.CLUSTER, Kind.LINK}


def subject_of_text(text: str) -> Subject:
    entities = find_entities(text)
    return Subject(
        environment=environment_in(text),
        cluster=next((it.value for it in entities if it.kind is Kind.CLUSTER), None),
        services=_most_named(entities),
    )


def subject_of_thread(memory: ThreadMemory) -> Subject:
    said = (
        entity for it in memory.messages if it.message.speaker is not Speaker.SELF for entity in it.entities
    )
    alerted = subject_of_text(memory.alert.text).services if memory.alert else ()
    services = tuple(dict.fromkeys(alerted + _most_named(said)))[:MOST_SERVICES]
    return Subject(environment=memory.environment, cluster=memory.cluster, services=services)


def telling_part(message: Message) -> str:
    """Of a report, only the headline: the rest is telemetry, and other incidents."""
    return message.text.partition("\n")[0] if message.speaker is Speaker.SELF else message.text


def trouble_in(text: str) -> str:
    """What is embedded. A shared service name or id would make any two troubles look alike, and the model
    knows little jargon, so the symptoms are added in plain words.
    """
    rest = text
    for entity in find_entities(text):
        if entity.kind in _SAY_NOTHING_OF_TROUBLE:
            rest = rest.replace(entity.value, "")
    symptoms = (name.replace("_", " ") for name in VOCABULARY.names_in("symptoms", text))
    return " ".join((rest, *symptoms)).strip() or text


def _most_named(entities: Iterable[Entity]) -> tuple[str, ...]:
    counts = Counter(it.value.lower() for it in entities if it.kind is Kind.SERVICE)
    return tuple(name for name, _ in counts.most_common(MOST_SERVICES))
