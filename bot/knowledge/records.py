"""A document's fields, as any format gives them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

from core.datafiles import read_data
from core.errors import InputError
from integrations.csv_text import header_key

HOLDS_STEPS = ("steps", "fix")
_NUMBERING = re.compile(r"^\W*(?:\d{1,2}(?:\.\d{1,2})*|[一二三四五六七八九十]{1,2})[.)、）\s]")
_STEPS = re.compile("(?:steps|步骤)$")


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
    plain = header_key(_NUMBERING.sub("", str(name)))
    field = _fields().get(plain) or _fields().get(_qualifiers().sub("", plain))
    # As in "Mitigation steps".
    before = _fields().get(_STEPS.sub("", plain))
    return field or ("steps" if before in HOLDS_STEPS else None)


def known_fields(given: Iterable[tuple[Any, Any]]) -> dict[str, Any]:
    """Of two columns for one field, such as "errors" and "error code", the first that has a value."""
    named = ((field_named(name), value) for name, value in reversed(list(given)))
    return {name: value for name, value in named if name and value not in (None, "", [])}


@cache
def _fields() -> dict[str, str]:
    listed = read_data("bot.knowledge", "fields.yml").items()
    return {header_key(it): field for field, names in listed if field != "qualifiers" for it in names}


@cache
def _qualifiers() -> re.Pattern[str]:
    words = "|".join(read_data("bot.knowledge", "fields.yml")["qualifiers"])
    return re.compile(f"^(?:{words})|(?:{words})$")
