"""Finds the messages that a few words point at."""

import re
from collections.abc import Sequence

from core.memory.remembered import Remembered
from core.memory.text.entities import MERE_NAMES, find_entities
from core.memory.text.words import content_words, pairs_of, stem, terms_of, whole

# People misremember a word or two of what was said.
_ENOUGH_WORDS = 0.6


def identifier_in(words: str) -> str | None:
    return next((it.value for it in find_entities(words) if it.kind not in MERE_NAMES), None)


def standing_alone(value: str) -> re.Pattern[str]:
    """`db-1` is not in `db-12`."""
    return re.compile(rf"(?<![A-Za-z0-9]){re.escape(value)}(?![A-Za-z0-9]|\.\d)", re.IGNORECASE)


def containing(words: str, messages: Sequence[Remembered]) -> list[Remembered]:
    pattern = standing_alone(words)
    return [it for it in messages if words and pattern.search(it.message.text)]


def described_by(words: str, messages: Sequence[Remembered]) -> list[Remembered]:
    """Those that fit best. An identifier must be there exactly."""
    if identifier := identifier_in(words):
        messages = containing(identifier, messages)
    wanted = {
        frozenset({whole(piece), stem(piece), piece})
        for word in content_words(words)
        for piece in ([word] if word.isascii() else pairs_of(word))
    }
    exact = containing(words, messages)
    if exact or not wanted:
        return exact
    shares = [
        sum(bool(it & terms_of(heard.message.text)) for it in wanted) / len(wanted) for heard in messages
    ]
    best = max([*shares, 0 if identifier else _ENOUGH_WORDS])
    return [heard for heard, share in zip(messages, shares, strict=True) if share == best]
