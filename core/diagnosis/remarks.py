"""Reads the thread's statements for services, failure types and actions."""

import re
from collections.abc import Iterable
from typing import Any

from core.datafiles import read_data

_GENERIC_WORDS = re.compile(r"[-_ ]?(service|svc)$", re.IGNORECASE)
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


def is_database(service: str) -> bool:
    return says("database_names", service.replace("_", " "))


def before_turn(statement: str) -> str:
    """Of "not cart, probably search", the part that rules something out."""
    turns = re.finditer(_patterns("turn"), statement, re.IGNORECASE | re.ASCII)
    return statement[: next((turn.start() for turn in turns if turn.start()), None)]


def without_services(text: str, services: Iterable[str]) -> str:
    """So that "config-api" is not read as "config"."""
    for service in services:
        text = re.sub(re.escape(service), " ", text, flags=re.IGNORECASE)
    return text


def _matches(pattern: str, text: str) -> bool:
    # ASCII word boundaries, because Chinese runs straight into an English word.
    return re.search(pattern, text, re.IGNORECASE | re.ASCII) is not None
