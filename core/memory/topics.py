"""What a question says about the identifier that it wants, and how well an entry's terms agree."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum

from core.memory.words import VOCABULARY, concept, content_words, pairs_of, parts_of, whole


class Firmness(IntEnum):
    HINT = 1
    """May be a turn of phrase. It prefers an entry, and rules none out."""
    DESCRIPTION = 2
    """One description or another has to fit."""
    SUBJECT = 3
    """The word just before the kind, as in "the baggage trace". It has to fit, in words or in meaning."""
    NAME = 4
    """Has to fit."""


@dataclass(frozen=True, slots=True)
class Topic:
    readings: tuple[frozenset[str], ...]
    """Sets of terms, the most exact first. An entry fits a reading if it has all of its terms."""
    firmness: Firmness
    known: bool = False
    """It is in the vocabulary."""

    def fit(self, terms: Mapping[str, float]) -> float:
        return max(
            min(terms.get(term, 0) for term in reading) * _LOOSER**rank
            for rank, reading in enumerate(self.readings)
        )


# Each looser reading counts for this much of the one before it.
_LOOSER = 0.8
_GROUPS = {"subjects": Firmness.NAME, "symptoms": Firmness.DESCRIPTION, "qualities": Firmness.HINT}
_NAME = re.compile(r"[A-Za-z0-9]+(?:[-_.][A-Za-z0-9]+)+|(?<![A-Za-z0-9])\d{3,}", re.ASCII)
_KIND = "\0"
"""Stands in the text where the kind was named."""


def topics_in(text: str, kind_at: int | None = None) -> tuple[Topic, ...]:
    if kind_at is not None:
        text = f"{text[:kind_at]} {_KIND} {text[kind_at:]}"
    topics = [_name(name) for name in _NAME.findall(text) if _is_a_name(name)]
    text = rest = _NAME.sub(lambda it: " " if _is_a_name(it[0]) else it[0], text)
    for group, firmness in _GROUPS.items():
        for name, match in VOCABULARY.find(group, text):
            literal = frozenset(parts_of(match[0]) or pairs_of(match[0]) or [concept(name)])
            meaning = frozenset({concept(name)})
            topics.append(Topic((literal | meaning, meaning), firmness, known=True))
            rest = rest[: match.start()] + " " * len(match[0]) + rest[match.end() :]
    for word in content_words(rest):
        firmness = _firmness(word, text)
        if word.isascii():
            topics.append(Topic((frozenset(parts_of(word)), frozenset({whole(word)})), firmness))
        elif pairs := pairs_of(word):
            topics.append(Topic((frozenset(pairs), *(frozenset({pair}) for pair in pairs)), firmness))
    return tuple(dict.fromkeys(topics))


def _is_a_name(word: str) -> bool:
    english = any(
        VOCABULARY.pattern(group, name).fullmatch(word) for group in _GROUPS for name in VOCABULARY[group]
    )
    parts = word.lower().split("-")
    compound = (
        not set(parts).isdisjoint(VOCABULARY["compound_parts"])
        and parts[-1] not in VOCABULARY["service_endings"]
    )
    return word.isdigit() or not (english or compound)


def _name(name: str) -> Topic:
    readings = [frozenset({whole(name)}), frozenset(parts_of(name))]
    base, _, ending = name.rpartition("-")
    # People shorten `cart-api` to "cart". That it is part of `cart-worker` means nothing.
    if ending.lower() in VOCABULARY["service_endings"]:
        readings.append(frozenset({whole(base)}))
    return Topic(tuple(readings), Firmness.NAME)


def _firmness(word: str, text: str) -> Firmness:
    """By where the word stands: "the billing trace" and "the trace for billing" both narrow the search."""
    it = re.escape(word)
    if re.search(rf"{it}\s*(?:service|svc|服务)", text, re.IGNORECASE) or re.fullmatch(
        r"[A-Z]\w+[a-z][A-Z]\w+", word
    ):
        return Firmness.NAME
    if word.isascii() and re.search(rf"{it}(?:'s)?\s*{_KIND}", text):
        return Firmness.SUBJECT
    before_kind = rf"{it}(?:'s)?(?:\s+[\w-]+)?\s*(?:那[个条台]|的)*\s*{_KIND}"
    after_preposition = rf"\b(?:for|from|of|with|in|on|about)\s+(?:the\s+|an?\s+)?(?:[\w-]+\s+)?{it}"
    narrows = re.search(f"{before_kind}|{after_preposition}", text, re.IGNORECASE)
    return Firmness.DESCRIPTION if narrows else Firmness.HINT
