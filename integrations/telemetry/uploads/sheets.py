"""Finds a table with a column of times in a file's text."""

import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import polars as pl

from core.errors import InputError
from integrations.telemetry.folder.csv_files import CsvFile
from integrations.telemetry.folder.files import header_key
from integrations.telemetry.uploads.fields import FIELDS
from integrations.telemetry.uploads.origin import Origin
from integrations.telemetry.uploads.unpacking import say

_GLANCE = 2**20
_ROWS_TRIED = 20
_TIME_KEYS = {header_key(name) for name in FIELDS["time"]}


@dataclass(frozen=True)
class _Sheet(CsvFile):
    """A folder's CSV file, except that it is in memory and any other columns may stand beside the time."""

    text: str

    def cells(self) -> pl.DataFrame | None:
        try:
            header = self.header
        except InputError:
            return None
        rows = [
            cells for _, cells in islice(self.records(strict=False), 1, _ROWS_TRIED) if cells and any(cells)
        ]
        # A log may mention a time between commas too.
        if sum(len(cells) > 1 for cells in rows) * 2 < len(rows):
            return None
        body = self.text.split("\n", header.lines_above + 1)[-1] if rows else ""
        try:
            table = pl.read_csv(
                body.encode(),
                has_header=False,
                separator=header.separator,
                schema=dict.fromkeys(_distinct_names(header.cells), pl.String),
                raise_if_empty=False,
            )
        except pl.exceptions.PolarsError:
            raise InputError(say("bad_table", file=str(self.path), separator=header.separator)) from None
        names = [cell.strip() for cell in header.cells]
        place = next(place for place, name in enumerate(names) if _is_time(name))
        repeats = table.filter(pl.nth(place) == header.cells[place]).unique().fill_null("").rows()
        if any([cell.strip() for cell in repeat] != names for repeat in repeats):
            raise InputError(say("several_tables", file=str(self.path)))
        return _timed(table)

    def _known(self, headers: Iterable[str]) -> dict[str, list[str]]:
        cells = list(headers)
        times = [cell for cell in cells if _is_time(cell)]
        return {"time": times} if times and len(cells) > 1 and not _is_prose(cells) else {}

    def _lines(self) -> Iterator[str]:
        return io.StringIO(self.text[:_GLANCE])


def read_sheet(text: str, origin: Origin) -> pl.DataFrame | None:
    """Every cell as text, with the times in `time`. None if the text is no such table."""
    cells = _Sheet(Path(origin.name), ("time",), ("time",), text).cells()
    if cells is not None and cells.is_empty():
        raise InputError(say("empty", file=origin.name))
    return cells


def _is_time(header: str) -> bool:
    bare = re.sub(r"\(.*\)", "", header)
    return header_key(bare) in _TIME_KEYS and not re.search(r'["{:=]', bare)


def _is_prose(cells: list[str]) -> bool:
    return cells[0].lstrip().startswith(("{", "[")) or bool(re.search(r"\d:\d\d:\d\d", cells[0]))


def _distinct_names(headers: list[str]) -> list[str]:
    names: dict[str, None] = {}
    for header in headers:
        name, copy = header.strip(), 1
        while name in names:
            copy += 1
            name = f"{header.strip()} ({copy})"
        names[name] = None
    return list(names)


def _timed(table: pl.DataFrame) -> pl.DataFrame:
    first, *others = (name for name in table.columns if _is_time(name))
    time = table[first].str.strip_chars()
    # Spreadsheets keep the date and the time of day apart.
    if others and not time.str.contains(r":|^\d{9}").any():
        time = time + " " + table[others[0]].str.strip_chars()
    if re.search(r"(?i)\b(UTC|GMT)\W*$", first):
        time = time.str.replace(r"(:\d\d(?:\.\d+)?)$", "${1}Z")
    # Blank rows, totals, notes and repeats of the header have no time.
    return (
        table.drop(first, *others)
        .with_columns(time=time)
        .filter(time.str.contains(r"^(?:\w{3,9},? ){0,2}\d"))
    )
