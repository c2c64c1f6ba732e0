"""Finds the expressions of vocabulary.yml, and a runbook's own words, in text."""

import re
from functools import cache, lru_cache

from core.datafiles import read_data

_FLAGS = re.IGNORECASE | re.ASCII | re.MULTILINE
_WORD = re.compile(r"[a-z0-9]+|[\u4e00-\u9fff]+")
_ENDING = re.compile(r"(?<=[a-z]{3})(?:ing|ed|(?<!s)s)$")
_BETWEEN_WORDS = r"[\W_]{0,3}(?:(?:is|are|was|were|has|got|been) ){0,2}"
_LONGEST_DENIAL = 20
"""Characters."""


@cache
def expression(name: str) -> re.Pattern[str]:
    pattern = "|".join(read_data("core.experience", "vocabulary.yml")[name])
    # Word edges are ASCII, since Chinese runs straight into English; but Chinese is no punctuation.
    return re.compile(pattern.replace(r"\W", r"[^\w\u4e00-\u9fff]"), _FLAGS)


def has(name: str, text: str) -> bool:
    return expression(name).search(text) is not None


def says(phrase: str, text: str) -> bool:
    """Whether the text holds the phrase's words in order, with their usual endings, undenied."""
    found = _phrase_pattern(phrase).finditer(text)
    denial = expression("denial")
    return any(not denial.search(text, max(it.start() - _LONGEST_DENIAL, 0), it.start()) for it in found)


def severity_in(text: str) -> str | None:
    """As "p1", however the team spells its levels."""
    found = expression("severity").search(text)
    level = found and next(filter(None, found.groups())).casefold()
    return f"p{level}" if level and level.isdigit() else level


@lru_cache(maxsize=4096)
def _phrase_pattern(phrase: str) -> re.Pattern[str]:
    words = [_ENDING.sub("", it) for it in _WORD.findall(phrase.casefold())]
    inflected = (
        rf"(?<![a-z0-9]){it}(?:s|es|ed|ing|e|d)?(?![a-z0-9])" if it.isascii() else it for it in words
    )
    return re.compile(_BETWEEN_WORDS.join(inflected) or "(?!)", _FLAGS)
