"""Finds a table with a column of times in a file's text."""

import csv
import io
import re
from contextlib import suppress
from itertools import islice

import polars as pl

from core.errors import InputError
from integrations.csv_text import Header, find_header, header_key
from integrations.telemetry.uploads.fields import FIELDS
from integrations.telemetry.uploads.origin import Origin
from integrations.telemetry.uploads.unpacking import say

_GLANCE = 2**20
_ROWS_TRIED = 20
_TIME_KEYS = {header_key(name) for name in FIELDS["time"]}


def read_sheet(text: str, origin: Origin) -> pl.DataFrame | None:
    """Every cell as text, with the times in `time`. None if the text is no such table."""
    header = find_header(io.StringIO(text[:_GLANCE]), _heads_a_table)
    if header is None:
        return None
    body = "".join(text.split("\n", header.lines_above + 1)[header.lines_above + 1 :])
    # A log may mention a time between commas too.
    if not _has_columns(body, header.separator):
        return None
    cells = _timed(_cells(body, header, origin))
    if cells.is_empty():
        raise InputError(say("empty", file=origin.name))
    return cells


def _has_columns(body: str, separator: str) -> bool:
    rows = csv.reader(io.StringIO(body[:_GLANCE]), delimiter=separator)
    widths = []
    with suppress(csv.Error):
        for cells in islice(rows, _ROWS_TRIED):
            if any(cells):
                widths.append(len(cells))
    return sum(width > 1 for width in widths) * 2 >= len(widths)


def _cells(body: str, header: Header, origin: Origin) -> pl.DataFrame:
    try:
        table = pl.read_csv(
            body.encode(),
            has_header=False,
            separator=header.separator,
            schema=dict.fromkeys(_distinct_names(header.cells), pl.String),
            raise_if_empty=False,
        )
    except pl.exceptions.PolarsError:
        raise InputError(say("bad_table", file=origin.name, separator=header.separator)) from None
    names = [cell.strip() for cell in header.cells]
    place = next(place for place, name in enumerate(names) if _is_time(name))
    repeats = table.filter(pl.nth(place) == header.cells[place]).unique().fill_null("").rows()
    if any([cell.strip() for cell in repeat] != names for repeat in repeats):
        raise InputError(say("several_tables", file=origin.name))
    return table


def _heads_a_table(cells: list[str]) -> bool:
    return len(cells) > 1 and any(map(_is_time, cells)) and not _is_prose(cells)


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
