"""A table in CSV, which may have titles, blank rows and repeats of its header."""

import csv
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

import polars as pl

from core.errors import InputError
from core.wording import Phrase
from integrations.csv_text import HEADER_LINES, Header, find_header
from integrations.telemetry.folder.files import ROW, TableFile
from integrations.telemetry.folder.problems import say


class CsvFile(TableFile):
    @cached_property
    def header(self) -> Header:
        header = find_header(self._lines(), lambda cells: len(self._known(cells)))
        if header is None:
            raise InputError(say("no_header", file=self.path.name, lines=HEADER_LINES, needed=self.required))
        return header

    def scan(self) -> pl.LazyFrame:
        header = self.header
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
        # Polars notices a row with too many fields only when it reads every column.
        rows = rows.filter(pl.any_horizontal(pl.exclude(ROW).is_not_null()))
        # Drops the header, and its repeats where exports were joined end to end.
        columns = {name: pl.nth(place + 1) for name, place in places.items()}
        first = self.required[0]
        is_header = pl.col(first).eq_missing(header.cells[places[first]])
        return rows.select(ROW, **columns).filter((pl.col(ROW) > 0) & ~is_header)

    def locate(self, row: int, problem: Phrase) -> Phrase:
        fallback = self.header.lines_above + row + 1
        number, _ = next(islice(self._records(strict=False), row, None), (fallback, None))
        return self._at_line(number, problem)

    def malformed(self) -> Phrase | None:
        expected = len(self.header.cells)
        for number, cells in self._records(strict=True):
            if cells is None:
                return self._at_line(number, say("bad_quotes"))
            if len(cells) > expected:
                return self._at_line(number, say("extra_fields", found=len(cells), expected=expected))
        # Python's reader lets a lone quote inside an unquoted value pass, and polars does not.
        starts = {number for number, _ in self._records(strict=False)}
        starts.add(max(starts) + 1)
        for number, line in enumerate(self._lines(), start=1):
            if {number, number + 1} <= starts and line.count('"') % 2:
                return self._at_line(number, say("bad_quotes"))
        return None

    def _records(self, *, strict: bool) -> Iterator[tuple[int, list[str] | None]]:
        """Each record with its first line, since a quoted value can span lines. None where parsing stops."""
        above = self.header.lines_above
        reader = csv.reader(
            islice(self._lines(), above, None), delimiter=self.header.separator, strict=strict
        )
        number = above + 1
        try:
            for cells in reader:
                yield number, cells
                number = above + reader.line_num + 1
        except csv.Error:
            yield number, None
