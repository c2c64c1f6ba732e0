"""Opens a table's file as a lazy frame: the schema's column names, over values as the file holds them."""

import csv
import json
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

import polars as pl

from core.errors import InputError
from core.wording import Phrase
from integrations.telemetry.folder_problems import say

ROW = "_row"
"""Counts a file's records from 0."""

# Room for an export's title, notes and blank lines.
HEADER_LINES = 50
_SEPARATORS = ",;\t|"


def _key(header: str) -> str:
    return re.sub(r"[\W_]+", "", header.casefold())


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
        names = {_key(name): name for name in self.columns}
        known: dict[str, list[str]] = {}
        for header in headers:
            if name := names.get(_key(header)):
                known.setdefault(name, []).append(header)
        return known

    def _complete(self, headers: Iterable[str]) -> dict[str, list[str]]:
        known = self._known(headers)
        if missing := [name for name in self.required if name not in known]:
            raise InputError(say("missing_columns", file=self.path.name, missing=missing, needed=self.required))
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


@dataclass(frozen=True, slots=True)
class _Header:
    lines_above: int
    separator: str
    cells: list[str]
    line_end: str


class CsvFile(TableFile):
    @cached_property
    def _header(self) -> _Header:
        candidates = [
            _Header(above, separator, next(csv.reader([line], delimiter=separator), []), line[-1])
            for above, line in enumerate(islice(self._lines(), HEADER_LINES))
            if len(line) < csv.field_size_limit()
            for separator in _SEPARATORS
        ]
        best = max(candidates, key=lambda it: len(self._known(it.cells)), default=None)
        if best is None or not self._known(best.cells):
            raise InputError(say("no_header", file=self.path.name, lines=HEADER_LINES, needed=self.required))
        return best

    def scan(self) -> pl.LazyFrame:
        header = self._header
        places = {name: header.cells.index(cell) for name, cell in self._distinct(header.cells).items()}
        rows = pl.scan_csv(
            self.path,
            glob=False,
            has_header=False,
            skip_lines=header.lines_above,
            separator=header.separator,
            eol_char="\r" if header.line_end == "\r" else "\n",
            infer_schema=False,
            encoding="utf8-lossy",
            row_index_name=ROW,
        )
        # Drops the header, and its repeats where exports were joined end to end.
        columns = {name: pl.nth(place + 1) for name, place in places.items()}
        first = self.required[0]
        is_header = pl.col(first).eq_missing(header.cells[places[first]])
        return rows.select(ROW, **columns).filter((pl.col(ROW) > 0) & ~is_header)

    def locate(self, row: int, problem: Phrase) -> Phrase:
        fallback = self._header.lines_above + row + 1
        number, _ = next(islice(self._records(strict=False), row, None), (fallback, None))
        return self._at_line(number, problem)

    def malformed(self) -> Phrase | None:
        expected = len(self._header.cells)
        for number, cells in self._records(strict=True):
            if cells is None:
                return self._at_line(number, say("bad_quotes"))
            if len(cells) > expected:
                return self._at_line(number, say("extra_fields", found=len(cells), expected=expected))
        return None

    def _records(self, *, strict: bool) -> Iterator[tuple[int, list[str] | None]]:
        """Each record with its first line, since a quoted value can span lines. None where parsing stops."""
        above = self._header.lines_above
        reader = csv.reader(islice(self._lines(), above, None), delimiter=self._header.separator, strict=strict)
        number = above + 1
        try:
            for cells in reader:
                yield number, cells
                number = above + reader.line_num + 1
        except csv.Error:
            yield number, None


class JsonLinesFile(TableFile):
    def scan(self) -> pl.LazyFrame:
        line = pl.col("line")
        lines = (
            pl.scan_lines(self.path, name="line", glob=False, row_index_name=ROW)
            .with_columns(line.str.strip_chars("\ufeff \t\r"))
            .filter(line != "")
        )
        # Keys are gathered from every line, because an optional one may first appear anywhere.
        spellings = "|".join("[ _.-]?".join(_key(name)) for name in self.columns)
        keys = line.str.extract_all(rf'(?i)"[ @]?(?:{spellings}) ?"').explode().drop_nulls().unique()
        found = lines.select(keys).collect().to_series().str.strip_chars('"').sort().to_list()
        known = self._complete(found)
        # A line cut off by a writer that is still at work costs only that line.
        whole = line.str.starts_with("{") & line.str.ends_with("}")
        text = pl.when(whole).then(line).otherwise(pl.lit(json.dumps({known[self.required[0]][0]: "…"})))
        records = lines.select(ROW, text.str.json_decode(pl.Struct(dict.fromkeys(found, pl.String))))
        return records.unnest("line").select(ROW, **{name: pl.coalesce(it) for name, it in known.items()})

    def locate(self, row: int, problem: Phrase) -> Phrase:
        line = next(islice(self._lines(), row, None), "")
        return self._at_line(row + 1, problem if _is_object(line) else say("bad_json"))

    def malformed(self) -> Phrase | None:
        for number, line in enumerate(self._lines(), start=1):
            if line.strip() and not _is_object(line):
                return self._at_line(number, say("bad_json"))
        return None


def _is_object(line: str) -> bool:
    try:
        return isinstance(json.loads(line), dict)
    except (ValueError, RecursionError):
        return False


FORMATS: dict[str, type[TableFile]] = {
    ".parquet": ParquetFile,
    ".csv": CsvFile,
    ".tsv": CsvFile,
    ".jsonl": JsonLinesFile,
    ".ndjson": JsonLinesFile,
}
