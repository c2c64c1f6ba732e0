"""Chooses the messages that fit a budget of tokens."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from string import ascii_letters, digits

from core.memory.limits import MemoryLimits
from core.memory.pins import PINNED
from core.memory.remembered import Remembered, remember
from core.ports import CountTokens

# One paste may not crowd out the conversation around it.
_LARGEST_SHARE = 0.25
# Among messages on one side of the threshold, the newest gains this much on the oldest.
_RECENCY = 0.3
# After this many in a row are too large for the room left, a budget counts as full.
MISSES_WHEN_FULL = 20
_CUT = "\n[…]\n"


def choose_window(
    messages: Sequence[Remembered], *, limits: MemoryLimits, count_tokens: CountTokens
) -> tuple[Remembered, ...]:
    def priority(position: int) -> tuple[bool, bool, bool, float]:
        it = messages[position]
        return (
            position == len(messages) - 1,
            bool(it.stances & PINNED),
            it.importance >= limits.importance_threshold,
            it.importance + _RECENCY * position / len(messages),
        )

    left, largest = limits.window_tokens, int(limits.window_tokens * _LARGEST_SHARE)
    kept: dict[int, Remembered] = {}
    misses = 0
    for position in sorted(range(len(messages)), key=priority, reverse=True):
        it = messages[position]
        text, tokens = trimmed(it.message.text, largest, count_tokens)
        misses = misses + 1 if tokens > left else 0
        if misses == MISSES_WHEN_FULL:
            break
        if misses:
            continue
        left -= tokens
        kept[position] = it if text == it.message.text else _with_text(it, text)
    return tuple(kept[position] for position in sorted(kept))


def has_expired(heard: Remembered, now: datetime, limits: MemoryLimits) -> bool:
    return not heard.lasting and now - heard.message.at > limits.ttl


def trimmed(text: str, budget: int, count_tokens: CountTokens) -> tuple[str, int]:
    """Keeps both ends: a stack trace names its error at the top in Java, and at the bottom in Python."""
    shown, each_end = text, len(text) // 2
    while (tokens := count_tokens(shown)) > budget:
        each_end = min(each_end - 1, int(each_end * budget / tokens))
        if each_end <= 0:
            return "", 0
        shown = _whole_words(text[:each_end]) + _CUT + _whole_words(text[: -each_end - 1 : -1])[::-1]
    return shown, tokens


def _whole_words(text: str) -> str:
    """Half an identifier would read as a different one."""
    return text.rstrip(ascii_letters + digits + "-_.")


def _with_text(whole: Remembered, text: str) -> Remembered:
    return replace(
        remember(replace(whole.message, text=text)), importance=whole.importance, stances=whole.stances
    )
