"""Reads the thread's statements for services, failure types and actions."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from core.datafiles import read_data

_GENERIC_WORDS = re.compile(r"[-_ ]?(service|svc)$", re.IGNORECASE)
# ASCII word boundaries, because Chinese runs straight into an English word.
_FLAGS = re.IGNORECASE | re.ASCII
_NAME = re.compile(r"(?<![a-z])(?!(?:the|our|your|and|that|prod|now)\b)[a-z]{3,}", re.ASCII)
_LONGEST_OBJECT = 120
"""Characters."""
_NOT_IN_NAME = r"(?<![A-Za-z0-9_-]){}(?![A-Za-z0-9_]|-[A-Za-z]+\b)"


def _patterns(entry: str) -> Any:
    return read_data("core.diagnosis", "remarks.yml")[entry]


def says(entry: str, text: str) -> bool:
    return _matches(_patterns(entry), text)


def named(entry: str, text: str) -> set[str]:
    """The keys of a group of patterns that the text matches."""
    return {key for key, pattern in _patterns(entry).items() if _matches(pattern, text)}


def actions_in(text: str) -> set[str]:
    return named("actions", text)


def named_services(text: str, services: Iterable[str]) -> set[str]:
    """People drop a trailing "service", and "cart" does not name "cart-db"."""
    return {
        service
        for service in services
        for name in {service, _GENERIC_WORDS.sub("", service)}
        if name and name.lower() in text.lower() and _matches(_NOT_IN_NAME.format(re.escape(name)), text)
    }


def hands_off(prohibition: str, deed: str, services: Iterable[str]) -> tuple[bool, str]:
    """Whether a "do not touch" in it covers the deed, and its words without the objects that do not."""
    rest = prohibition
    for thing in dict.fromkeys(_kept_from(prohibition)):
        own_words = without_services(thing, services)
        parts = named("parts", own_words)
        is_definite = says("definite", thing) and not says("may_be_a_service", thing)
        if not (parts or (is_definite and not named_services(thing, services))):
            return True, prohibition
        names = set(_NAME.findall(own_words.lower())) & set(_NAME.findall(deed.lower()))
        if names or parts & named("parts", deed):
            return True, prohibition
        rest = rest.replace(thing, " ")
    return False, rest


def _kept_from(prohibition: str) -> Iterator[str]:
    """The objects of its hands-off orders. One that has none gives an empty one."""
    for order in re.finditer(_patterns("hands_off"), prohibition, _FLAGS):
        words = order[1] or prohibition[order.end() : order.end() + _LONGEST_OBJECT]
        words = _split("object_end", words)[0]
        if not words.strip(" 了啊哈") and (order[0].endswith("ed") or not order[0].isascii()):
            # A passive puts the object first, and so does much Chinese.
            before = prohibition[max(order.start() - _LONGEST_OBJECT, 0) : order.start()]
            words = _split("object_end", before)[-1]
        yield from (_split("qualifier", it)[0] for it in _split("between_objects", words))


def _split(entry: str, text: str) -> list[str]:
    return re.split(_patterns(entry), text, flags=_FLAGS)


def is_database(service: str) -> bool:
    return says("database_names", service.replace("_", " "))


def before_turn(statement: str) -> str:
    """Of "not cart, probably search", the part that rules something out."""
    turns = re.finditer(_patterns("turn"), statement, _FLAGS)
    return statement[: next((turn.start() for turn in turns if turn.start()), None)]


def without_services(text: str, services: Iterable[str]) -> str:
    """So that "config-api" is not read as "config"."""
    for service in services:
        text = re.sub(re.escape(service), " ", text, flags=re.IGNORECASE)
    return text


def _matches(pattern: str, text: str) -> bool:
    return re.search(pattern, text, _FLAGS) is not None
