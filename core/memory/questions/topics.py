"""What a question says about the identifier that it wants, and how well an entry's terms agree."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from enum import StrEnum

from core.memory.questions.heads import ASKING
from core.memory.text.words import (
    VOCABULARY,
    affirmation,
    blanked,
    concept,
    denial,
    ends_like_a_service,
    is_english_compound,
    is_within,
    pairs_of,
    parts_of,
    root,
    single_words,
    split_negated,
    whole,
)


class Sort(StrEnum):
    NAME = "name"
    SUBJECT = "subject"
    """A known word that stands where it says whose it is, as in "the payment trace"."""
    OWNER = "owner"
    """An unknown word that stands there."""
    SYMPTOM = "symptom"
    """Or any other known word for what happened."""
    QUALITY = "quality"
    WORD = "word"


@dataclass(frozen=True, slots=True)
class Topic:
    word: str
    sort: Sort
    readings: tuple[frozenset[str], ...]
    """Sets of terms, the most exact first. An entry fits a reading if it has all of its terms."""

    def fit(self, terms: Mapping[str, float]) -> float:
        return max(
            min(terms.get(term, 0) for term in reading) * (_LOOSER if rank else 1)
            for rank, reading in enumerate(self.readings)
        )

    def means(self, name: str) -> bool:
        return frozenset({concept(name)}) in self.readings


# A looser reading counts for this much of the exact one.
_LOOSER = 0.8
# One letter in ten. `cart-api` and `card-api` are two services.
_A_SLIP = 0.9
_GROUPS = {"subjects": Sort.SUBJECT, "symptoms": Sort.SYMPTOM, "qualities": Sort.QUALITY}
_NAME = re.compile(r"[A-Za-z0-9]+(?:[-_.][A-Za-z0-9]+)+|(?<![A-Za-z0-9])\d{3,}", re.ASCII)
_DESCRIBING_ENDING = re.compile(
    r"-(?:\w+(?:ed|ection|stion|ilure)|error|timeout|miss|storm|loop|spike|leak)$"
)
_ADJECTIVE = re.compile(r"\w{3}(?:ed|ing|ous|ful|ish|able|est|most|ky|py|sy|gy|zy)$")
# As in "sloooow". It leaves out the letters that ids and addresses repeat.
_DRAWN_OUT = re.compile(r"([g-vyz])\1{2,}")
_MEASURE_WORD = re.compile("[哪那这]一?[个条台些串]")
_SMALL_WORDS = (
    "what",
    "fetch",
    "want",
    "posted",
    "please",
    "i",
    "does",
    "should",
    "not",
    "also",
    "and",
    "mood",
)
_KIND = "\0"
"""Stands in the text where the kind was named."""


def topics_in(text: str, kind_at: int | None = None) -> tuple[Topic, ...]:
    if kind_at is not None:
        text = f"{text[:kind_at]} {_KIND} {text[kind_at:]}"
    text = _DRAWN_OUT.sub(r"\1", text)
    topics = [_name(name) for name in _NAME.findall(text) if _is_a_name(name)]
    text = rest = without_names(text)
    affirmed, denied = split_negated(text)
    known = [(name, sort, it) for group, sort in _GROUPS.items() for name, it in VOCABULARY.find(group, text)]
    for name, sort, match in known:
        rest = blanked(rest, [match.span()])
        if any(is_within(match.span(), other.span()) for _, _, other in known):
            continue
        if (sort is Sort.SYMPTOM or name == "failing") and affirmed[slice(*match.span())].isspace():
            # "The pod that didn't crash".
            topics.append(Topic("healthy", Sort.QUALITY, (frozenset({concept("healthy")}),)))
        else:
            meaning = frozenset({concept(name)})
            literal = frozenset(parts_of(match[0]) or pairs_of(match[0]))
            passing = sort is Sort.SUBJECT and not _says_whose(match[0], text)
            topics.append(Topic(match[0], Sort.SYMPTOM if passing else sort, (literal | meaning, meaning)))
    for word in single_words(_MEASURE_WORD.sub(" ", rest)):
        if any(ASKING.pattern("classes", it).fullmatch(word) for it in _SMALL_WORDS):
            continue
        owns = len(word) > 1 and not _ADJECTIVE.search(word) and _says_whose(word, text)
        sort = Sort.OWNER if owns else Sort.WORD
        if word.isascii():
            said = frozenset(map(denial if word in denied else affirmation, parts_of(word)))
            readings = [said, frozenset(map(root, parts_of(word))), frozenset({whole(word)})]
        else:
            pairs = pairs_of(word) or [word]
            readings = [frozenset(pairs), *(frozenset({it}) for it in pairs)]
        topics.append(Topic(word, sort, tuple(readings)))
    return tuple(dict.fromkeys(topics))


def respelled(topic: Topic, names: Collection[str]) -> Topic:
    """As the name that it is a slip of the finger for, if there is one."""
    if topic.sort not in (Sort.NAME, Sort.OWNER) or any(map(str.isdigit, topic.word)):
        return topic
    return next(map(_name, get_close_matches(topic.word.lower(), names, 1, _A_SLIP)), topic)


def without_names(text: str) -> str:
    return _NAME.sub(lambda it: " " if _is_a_name(it[0]) else it[0], text)


def _is_a_name(word: str) -> bool:
    english = any(
        VOCABULARY.pattern(group, name).fullmatch(word) for group in _GROUPS for name in VOCABULARY[group]
    )
    return word.isdigit() or not (english or is_english_compound(word) or _DESCRIBING_ENDING.search(word))


def _name(name: str) -> Topic:
    readings = [frozenset({whole(name)}), frozenset(parts_of(name))]
    # People shorten `cart-api` to "cart". That it is part of `cart-worker` means nothing.
    if ends_like_a_service(name):
        readings.append(frozenset({whole(name.rpartition("-")[0])}))
    return Topic(name, Sort.NAME, tuple(readings))


def _says_whose(word: str, text: str) -> bool:
    it = re.escape(word)
    places = (
        rf"{it}\s*(?:service|svc|env|region|服务|环境|那边|这边)",
        rf"{it}(?:'s)?\s*(?:的\s*)?{_KIND}",
        rf"{_KIND}\s*(?:of|for|from|in|on|off)\s+(?:the\s+)?(?:\w+\s+)?{it}(?:\s\w+)?\W*$",
    )
    return re.search("|".join(places), text, re.IGNORECASE) is not None
