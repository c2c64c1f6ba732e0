"""What a question says about the identifier that it wants, and how well an entry's terms agree."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum

from core.memory.words import (
    HAN,
    VOCABULARY,
    affirmation,
    blanked,
    concept,
    content_words,
    denial,
    pairs_of,
    parts_of,
    root,
    split_negated,
    whole,
)


class Firmness(IntEnum):
    ASIDE = 0
    """Probably no word at all."""
    HINT = 1
    """May be a turn of phrase. It prefers an entry, and rules none out."""
    DESCRIPTION = 2
    """One description or another has to fit."""
    SUBJECT = 3
    """Says whose it is, as in "the baggage trace". It has to fit, in words or in meaning."""
    NAME = 4
    """Has to fit."""


@dataclass(frozen=True, slots=True)
class Topic:
    readings: tuple[frozenset[str], ...]
    """Sets of terms, the most exact first. An entry fits a reading if it has all of its terms."""
    firmness: Firmness
    known: bool = False
    """It is in the vocabulary."""
    is_symptom: bool = False
    vague: bool = False
    """It says only that something went wrong."""

    def fit(self, terms: Mapping[str, float]) -> float:
        return max(
            min(terms.get(term, 0) for term in reading) * (_LOOSER if rank else 1)
            for rank, reading in enumerate(self.readings)
        )


# A looser reading counts for this much of the exact one.
_LOOSER = 0.8
_GROUPS = {"subjects": Firmness.DESCRIPTION, "symptoms": Firmness.DESCRIPTION, "qualities": Firmness.HINT}
_NAME = re.compile(r"[A-Za-z0-9]+(?:[-_.][A-Za-z0-9]+)+|(?<![A-Za-z0-9])\d{3,}", re.ASCII)
_DESCRIBING_ENDING = re.compile(
    r"-(?:\w+(?:ed|ection|stion|ilure)|error|timeout|miss|storm|loop|spike|leak)$"
)
_ADJECTIVE = re.compile(r"\w{3}(?:ed|ous|ful|ish|able|est|ky|py|sy|gy|zy)$")
_OWNER = re.compile(rf"(?:(?![的个条那这下我])[{HAN}]){{2,4}}(?=环境)")
_KIND = "\0"
"""Stands in the text where the kind was named."""


def topics_in(text: str, kind_at: int | None = None) -> tuple[Topic, ...]:
    if kind_at is not None:
        text = f"{text[:kind_at]} {_KIND} {text[kind_at:]}"
    topics = [_name(name) for name in _NAME.findall(text) if _is_a_name(name)]
    text = rest = without_names(text)
    affirmed, denied = split_negated(text)
    for group, firmness in _GROUPS.items():
        for name, match in VOCABULARY.find(group, text):
            rest = blanked(rest, [match.span()])
            if (group == "symptoms" or name == "failing") and affirmed[slice(*match.span())].isspace():
                # "The pod that didn't crash".
                topics.append(Topic((frozenset({concept("healthy")}),), Firmness.HINT, known=True))
                continue
            literal = frozenset(parts_of(match[0]) or pairs_of(match[0]) or [concept(name)])
            meaning = frozenset({concept(name)})
            either = (literal | meaning, meaning)
            owner = group == "subjects" and _firmness(match[0], text) is Firmness.SUBJECT
            topics.append(
                Topic(
                    either,
                    Firmness.SUBJECT if owner else firmness,
                    True,
                    group == "symptoms",
                    vague=name == "failing",
                )
            )
    for owner in _OWNER.findall(rest):
        topics.append(Topic(tuple(frozenset({pair}) for pair in pairs_of(owner)), Firmness.SUBJECT))
        rest = rest.replace(owner, " " * len(owner))
    for word in content_words(rest):
        firmness = _firmness(word, text)
        if not word.isascii():
            topics += _chinese(word, rest, firmness)
        elif len(word) > 1:
            parts = parts_of(word)
            said = frozenset(map(denial if word in denied else affirmation, parts))
            readings = (said, frozenset(map(root, parts)), frozenset({whole(word)}))
            topics.append(Topic(readings, firmness))
    return tuple(dict.fromkeys(topics))


def without_names(text: str) -> str:
    return _NAME.sub(lambda it: " " if _is_a_name(it[0]) else it[0], text)


def _chinese(word: str, text: str, firmness: Firmness) -> list[Topic]:
    """A character of filler may really be half of a word, so those on either side are tried too."""
    around = re.search(f"[{HAN}]?{word}[{HAN}]?", text)
    loose = [frozenset({pair}) for pair in pairs_of(around[0] if around else word)]
    if len(word) == 1:
        return [Topic(tuple(loose), Firmness.ASIDE)] if loose else []
    return [Topic((frozenset(pairs_of(word)), *loose), firmness)]


def _is_a_name(word: str) -> bool:
    english = any(
        VOCABULARY.pattern(group, name).fullmatch(word) for group in _GROUPS for name in VOCABULARY[group]
    )
    parts = word.lower().split("-")
    compound = (
        not set(parts).isdisjoint(VOCABULARY["compound_parts"])
        and parts[-1] not in VOCABULARY["service_endings"]
    )
    return word.isdigit() or not (english or compound or _DESCRIBING_ENDING.search(word))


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
    if re.search(rf"{it}\s*(?:service|svc|服务)", text, re.IGNORECASE):
        return Firmness.SUBJECT
    if word.isascii() and not _ADJECTIVE.search(word) and re.search(rf"{it}(?:'s)?\s*的?\s*{_KIND}", text):
        return Firmness.SUBJECT
    if not word.isascii() and re.search(rf"{it}\s*{_KIND}", text):
        return Firmness.SUBJECT
    if re.search(rf"{_KIND}\s*(?:of|for)\s+(?:the\s+)?(?:\w+\s+)?{it}\W*$", text) and not word.endswith(
        "ing"
    ):
        return Firmness.SUBJECT
    before_kind = rf"{it}(?:'s)?(?:\s+[\w-]+)?\s*(?:那[个条台]|的)*\s*{_KIND}"
    after_preposition = rf"\b(?:for|from|of|with|in|on|about)\s+(?:the\s+|an?\s+)?(?:[\w-]+\s+)?{it}"
    narrows = re.search(f"{before_kind}|{after_preposition}", text, re.IGNORECASE)
    return Firmness.DESCRIPTION if narrows else Firmness.HINT
