"""Turns the expressions that are kept in YAML files into patterns."""

import re
from collections.abc import Mapping
from functools import cache

from core.datafiles import read_data
from core.memory.text.spelling import with_apostrophes


class Lexicon:
    r"""A YAML file of groups, each a list of expressions or a mapping of names to such lists.

    Case is ignored, and an expression with no Chinese in it matches whole words only.
    Words are ASCII, since Chinese runs straight into English. So `\W` matches Chinese too.
    `has` and `names_in` also read a contraction that was typed without its apostrophe.
    In an expression, `<name>` stands for the entry of that name in the file's group `shared`.
    """

    def __init__(self, package: str, name: str) -> None:
        self._file = package, name
        self.pattern = cache(self._compile)

    def __getitem__(self, group: str) -> list[str]:
        return list(read_data(*self._file)[group])

    def has(self, group: str, name: str, text: str) -> bool:
        return self.pattern(group, name).search(with_apostrophes(text)) is not None

    def names_in(self, group: str, text: str) -> list[str]:
        return [name for name in self[group] if self.has(group, name, text)]

    def find(self, group: str, text: str) -> list[tuple[str, re.Match[str]]]:
        """In reading order. Of two that start together, the longer comes first."""
        found = [(name, match) for name in self[group] for match in self.pattern(group, name).finditer(text)]
        return sorted(found, key=lambda it: (it[1].start(), -it[1].end()))

    def _compile(self, group: str, name: str | None = None) -> re.Pattern[str]:
        data = read_data(*self._file)
        entries = [
            with_parts(it, data.get("shared", {})) for it in (data[group][name] if name else data[group])
        ]
        english = "|".join(entry for entry in entries if entry.isascii())
        edge = r"(?:(?<![a-z0-9])|(?![a-z0-9]))"
        whole_words = [f"{edge}(?:{english}){edge}"] if english else []
        chinese = [entry for entry in entries if not entry.isascii()]
        return re.compile("|".join(chinese + whole_words), re.ASCII | re.IGNORECASE)


def with_parts(expression: str, parts: Mapping[str, str]) -> str:
    """With each `<name>` replaced by the part of that name."""
    for name, part in parts.items():
        expression = expression.replace(f"<{name}>", f"(?:{part})")
    return expression
