"""Gives out a prompt's tokens, line by line."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import TypeVar

from core.memory.window import MISSES_WHEN_FULL
from core.ports import CountTokens

Item = TypeVar("Item")


class Section(StrEnum):
    """In the order in which they are shown."""

    PINS = "# Pinned statements"
    IDENTIFIERS = "# Identifiers in this thread"
    EXPERIENCE = "# Confirmed experience"
    WINDOW = "# Messages"
    QUESTION = "# Question"


class Budget:
    def __init__(self, total: int, count_tokens: CountTokens) -> None:
        self.total = self._left = total
        self._count_tokens = count_tokens
        self._lines: dict[Section, dict[int, str]] = {section: {} for section in Section}

    def fill(self, section: Section, lines: Iterable[tuple[int, str]], share: float = 1) -> None:
        """Takes each line that fits, up to a share of the total. Its number is its place in the section."""
        room, misses = min(self._left, int(self.total * share)), 0
        for place, line in lines:
            heading = 0 if self._lines[section] else self._count_tokens(f"{section}\n")
            cost = heading + self._count_tokens(f"{line}\n")
            if cost <= room:
                self._lines[section][place] = line
                room, self._left, misses = room - cost, self._left - cost, 0
            elif (misses := misses + 1) == MISSES_WHEN_FULL:
                return

    def taken(self, section: Section, items: Sequence[Item]) -> tuple[Item, ...]:
        return tuple(items[place] for place in sorted(self._lines[section]))

    @property
    def text(self) -> str:
        return "".join(
            f"{line}\n"
            for section, lines in self._lines.items()
            if lines
            for line in (section, *(lines[place] for place in sorted(lines)))
        )
