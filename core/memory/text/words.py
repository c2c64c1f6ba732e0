"""Finds the vocabulary in text, and turns text into terms that a question can be matched against."""

import re
import sys
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from core.memory.text.lexicon import Lexicon

HAN = "\u4e00-\u9fff"
WORD = re.compile(rf"[A-Za-z0-9]++(?:[-_.][A-Za-z0-9]++)*+|[{HAN}]++")
CONCEPT_GROUPS = ("symptoms", "subjects", "qualities")

_ROOT_LENGTH = 5
_PART = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|(?<!s)s|e)$")
# How far "no" reaches: to the end of its clause, or a few words.
_NEGATED_STRETCH = re.compile(rf" ?(?:-\w+|[{HAN}]{{1,6}}|(?:[\w'-]+ ?){{1,3}})", re.ASCII)


VOCABULARY = Lexicon(__package__, "vocabulary.yml")


def stem(word: str) -> str:
    word = _ENDING.sub("", word.lower())
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] and word.isalpha() else word


def parts_of(word: str) -> list[str]:
    """`cart-api` and `CartApi` are both "cart" and "api"."""
    return [stem(part) for part in _PART.findall(word)]


def concept(name: str) -> str:
    return f"#{name}"


def whole(word: str) -> str:
    """The term for a word that stood alone, and not as part of a longer name."""
    return f"={stem(word)}"


def affirmation(part: str) -> str:
    return f"+{part}"


def denial(part: str) -> str:
    return f"-{part}"


def root(word: str) -> str:
    """The term that "migrating" and "migration" share."""
    return f"~{word.lower()[:_ROOT_LENGTH]}"


def content_words(text: str) -> Iterator[str]:
    """Without filler. A run of Chinese is cut at its filler, since it has no spaces."""
    english, chinese = _filler()
    for word in WORD.findall(text):
        if not word.isascii():
            yield from filter(None, chinese.split(word))
        elif word.lower() not in english:
            yield word


def single_words(text: str) -> Iterator[str]:
    """Without filler, and with Chinese cut into words by a dictionary."""
    english, chinese = _filler()
    for word in WORD.findall(text):
        if word.isascii():
            yield from [word] if len(word) > 1 and word.lower() not in english else ()
        else:
            # Imported here, since it reads its dictionary.
            import rjieba

            yield from (it for it in rjieba.cut(word) if chinese.sub("", it))


def pairs_of(chinese: str) -> list[str]:
    """Most Chinese words are two characters long, so pairs stand in for words."""
    return [chinese[at : at + 2] for at in range(len(chinese) - 1)]


def stems_of(word: str) -> list[str]:
    """What two wordings of one thing have in common, in either language."""
    return [stem(word)] if word.isascii() else pairs_of(word)


def ends_like_a_service(name: str) -> bool:
    return name.rpartition("-")[2].lower() in VOCABULARY["service_endings"]


def is_english_compound(word: str) -> bool:
    """Such as "follow-up" or "read-only"."""
    has_a_small_word = not set(word.lower().split("-")).isdisjoint(VOCABULARY["compound_parts"])
    return has_a_small_word and not ends_like_a_service(word)


def blanked(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """With spaces in their place, so that positions still hold."""
    characters = list(text)
    for start, end in spans:
        characters[start:end] = " " * (end - start)
    return "".join(characters)


def is_within(span: tuple[int, int], longer: tuple[int, int]) -> bool:
    return span != longer and longer[0] <= span[0] and span[1] <= longer[1]


def split_negated(text: str, cues: str = "negation") -> tuple[str, str]:
    """What the text affirms, with the rest blanked out, and what it denies."""
    spans, denied = [], []
    for negation in VOCABULARY.pattern(cues).finditer(text):
        stretch = _NEGATED_STRETCH.match(text, negation.end())
        # Some symptoms are worded as denials, such as "no space".
        if stretch and not any(
            VOCABULARY.pattern("symptoms", name).match(text, negation.start())
            for name in VOCABULARY["symptoms"]
        ):
            denied.append(stretch[0])
            spans.append((negation.start(), stretch.end()))
    return blanked(text, spans), ", ".join(denied)


@lru_cache(maxsize=4096)
def terms_of(text: str) -> frozenset[str]:
    """The words and concepts that the text affirms. Denied words count, but not as their concept."""
    affirmed, denied = split_negated(text)
    terms = {concept(name) for group in CONCEPT_GROUPS for name in VOCABULARY.names_in(group, affirmed)}
    if any(concept(name) in terms for name in VOCABULARY["symptoms"]):
        terms.add(concept("failing"))
    if VOCABULARY.has("qualities", "healthy", denied):
        terms.add(concept("failing"))
    for word in WORD.findall(text):
        parts = parts_of(word)
        terms.update((whole(word), *parts, *map(root, parts)) if word.isascii() else pairs_of(word))
    terms.update(affirmation(part) for word in WORD.findall(affirmed) for part in parts_of(word))
    terms.update(denial(part) for word in WORD.findall(denied) for part in parts_of(word))
    # Each identifier keeps its terms, and most are the same few words.
    return frozenset(map(sys.intern, terms))


@cache
def _filler() -> tuple[frozenset[str], re.Pattern[str]]:
    english, chinese = VOCABULARY["filler"]
    return frozenset(english.split()), re.compile("|".join(chinese.split()))
