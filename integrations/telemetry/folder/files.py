"""Opens a table's file as a lazy frame: the schema's column names, over values as the file holds them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from core.errors import InputError
from core.wording import Phrase
from integrations.csv_text import header_key
from integrations.telemetry.folder.problems import say

ROW = "_row"
"""Counts a file's records from 0."""


@dataclass(frozen=True)
class TableFile(ABC):
    path: Path
    columns: tuple[str, ...]
    required: tuple[str, ...]

    @abstractmethod
    def scan(self) -> pl.LazyFrame: ...

    @abstractmethod
    def locate(self, row: int, problem: Phrase) -> Phrase:
        """Says where in the file a person finds the record."""

    def malformed(self) -> Phrase | None:
        """Finds the line that polars refused, since it does not say. Slow, so only used after a failure."""
        return None

    def _at_line(self, number: int, problem: Phrase) -> Phrase:
        return say("at_line", file=self.path.name, number=number, problem=problem)

    def _known(self, headers: Iterable[str]) -> dict[str, list[str]]:
        """The headers that spell each of the schema's columns."""
        names = {header_key(name): name for name in self.columns}
        known: dict[str, list[str]] = {}
        for header in headers:
            if name := names.get(header_key(header)):
                known.setdefault(name, []).append(header)
        return known

    def _complete(self, headers: Iterable[str]) -> dict[str, list[str]]:
        known = self._known(headers)
        if missing := [name for name in self.required if name not in known]:
            raise InputError(
                say("missing_columns", file=self.path.name, missing=missing, needed=self.required)
            )
        return known

    def _distinct(self, headers: Iterable[str]) -> dict[str, str]:
        known = self._complete(headers)
        for name, spellings in known.items():
            if len(spellings) > 1:
                raise InputError(say("repeated_column", file=self.path.name, column=name))
        return {name: spellings[0] for name, spellings in known.items()}

    def _lines(self) -> Iterator[str]:
        with self.path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
            yield from file


class ParquetFile(TableFile):
    def scan(self) -> pl.LazyFrame:
        rows = pl.scan_parquet(self.path, glob=False, row_index_name=ROW)
        return rows.select(ROW, **self._distinct(rows.collect_schema()))

    def locate(self, row: int, problem: Phrase) -> Phrase:
        return say("at_row", file=self.path.name, number=row + 1, problem=problem)
