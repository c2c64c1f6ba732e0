"""Sentences that are worded once and shown later, in the reader's language and medium.

A template marks how each value is shown: `{id:code}`, `{user:person}`, `{message:link}`,
`{page:url}`, and for a moment `{at:time}`, `{at:seconds}`, `{at:date}` or `{at:datetime}`. A sequence is
joined with commas, or with semicolons as `{items:clauses}`. Every other value is plain text.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, tzinfo
from string import Formatter
from typing import Any, Literal, TypeAlias

from core.datafiles import read_data

Language: TypeAlias = Literal["en", "zh"]

_HAN = re.compile(r"[\u4e00-\u9fff]")
_COMMA = {"en": ", ", "zh": "、"}
_SEMICOLON = {"en": "; ", "zh": "；"}
_CLOCK_FORMATS = {"time": "%H:%M", "seconds": "%H:%M:%S", "date": "%Y-%m-%d", "datetime": "%Y-%m-%d %H:%M"}


@dataclass(frozen=True, slots=True)
class Phrase:
    """Carries its own templates, so a stored phrase still reads after the phrasebook has changed."""

    en: str
    zh: str
    values: dict[str, str | int | float | Phrase | tuple[str | Phrase, ...]] = field(default_factory=dict)

    def __str__(self) -> str:
        return Style().render(self, "en")


Value: TypeAlias = str | int | float | datetime | Phrase | Sequence[str | Phrase]


@dataclass(frozen=True)
class Phrasebook:
    """A package's YAML file of `key: {en: ..., zh: ...}`."""

    package: str
    name: str = "phrases.yml"

    def __call__(self, key: str, /, **values: Value) -> Phrase:
        return phrase(read_data(self.package, self.name)[key], **values)


def phrase(templates: dict[str, str], /, **values: Value) -> Phrase:
    return Phrase(templates["en"], templates["zh"], {name: _storable(it) for name, it in values.items()})


def verbatim(text: str) -> Phrase:
    return Phrase("{text}", "{text}", {"text": text})


def language_of(text: str) -> Language:
    return "zh" if _HAN.search(text) else "en"


def _storable(value: Value) -> str | int | float | Phrase | tuple[str | Phrase, ...]:
    if isinstance(value, datetime):
        return value.isoformat()
    return value if isinstance(value, str | int | float | Phrase) else tuple(value)


class Style:
    """Shows phrases as plain text. A medium with markup overrides the parts that it can do better."""

    def __init__(self, zone: tzinfo = UTC) -> None:
        self.zone = zone

    def text(self, text: str) -> str:
        return text

    def code(self, text: str) -> str:
        return self.text(text)

    def person(self, user: str) -> str:
        return self.text(user)

    def link(self, address: str, language: Language) -> str:
        """`address` is `MessageRef.address`."""
        return ""

    def url(self, url: str, language: Language) -> str:
        return self.text(url)

    def moment(self, at: datetime, precision: str) -> str:
        return at.astimezone(self.zone).strftime(_CLOCK_FORMATS[precision])

    def render(self, phrase: Phrase, language: Language) -> str:
        parts = []
        for literal, name, spec, _ in Formatter().parse(getattr(phrase, language)):
            parts.append(self.text(literal))
            if name:
                parts.append(self._show(phrase.values[name], spec or "", language))
        return "".join(parts).rstrip()

    def _show(self, value: Value, spec: str, language: Language) -> str:
        match value:
            case Phrase():
                return self.render(value, language)
            case tuple() if spec == "clauses":
                return _SEMICOLON[language].join(self._show(item, "", language) for item in value)
            case tuple():
                return _COMMA[language].join(self._show(item, spec, language) for item in value)
            case str() if spec in _CLOCK_FORMATS:
                return self.moment(datetime.fromisoformat(value), spec)
            case str() if spec in ("code", "person"):
                return self.code(value) if spec == "code" else self.person(value)
            case str() if spec in ("link", "url"):
                return self.link(value, language) if spec == "link" else self.url(value, language)
        return self.text(format(value, spec))


def rewrite(phrase: Phrase, change: Callable[[str], str]) -> Phrase:
    """The phrase with `change` applied to each text that was filled into it."""

    def changed(value: Any) -> Any:
        match value:
            case Phrase():
                return rewrite(value, change)
            case tuple():
                return tuple(map(changed, value))
        return change(value) if isinstance(value, str) else value

    return Phrase(phrase.en, phrase.zh, {name: changed(value) for name, value in phrase.values.items()})
