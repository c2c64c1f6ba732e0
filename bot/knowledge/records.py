"""A document's fields, as any format gives them."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from core.datafiles import read_data
from core.errors import InputError


@dataclass(frozen=True, slots=True)
class Record:
    place: str
    """The file and line."""
    fields: dict[str, Any]

    def fault(self, problem: str) -> InputError:
        return fault_at(self.place, problem)


def fault_at(place: str, problem: str) -> InputError:
    return InputError(f"{place}: {problem}. Nothing was imported.")


def field_named(name: object) -> str | None:
    return _fields().get(_plain(str(name)))


def known_fields(given: dict[Any, Any]) -> dict[str, Any]:
    """Of two columns for one field, such as "errors" and "error code", the first that has a value."""
    named = ((field_named(name), value) for name, value in reversed(given.items()))
    return {name: value for name, value in named if name and value not in (None, "", [])}


@cache
def _fields() -> dict[str, str]:
    return {
        _plain(it): field for field, names in read_data("bot.knowledge", "fields.yml").items() for it in names
    }


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()
