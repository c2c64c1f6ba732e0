"""Finds the table in CSV as people save it: any usual separator, with titles and blank rows above it."""

import csv
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice

HEADER_LINES = 50
"""Room for an export's title, notes and blank lines."""
_SEPARATORS = ",;\t|"


@dataclass(frozen=True, slots=True)
class Header:
    lines_above: int
    separator: str
    cells: list[str]
    line_end: str


def header_key(name: str) -> str:
    """The same for `trace_id`, `traceId` and `Trace ID`."""
    return re.sub(r"[\W_]+", "", name.casefold())


def find_header(lines: Iterable[str], known_columns: Callable[[list[str]], int]) -> Header | None:
    """The first line and separator that give the most known columns, if any gives one."""
    candidates = (
        Header(above, separator, next(csv.reader([line], delimiter=separator), []), line[-1])
        for above, line in enumerate(islice(lines, HEADER_LINES))
        if len(line) < csv.field_size_limit() and "\0" not in line
        for separator in _SEPARATORS
    )
    best = max(candidates, key=lambda it: known_columns(it.cells), default=None)
    return best if best and known_columns(best.cells) else None
