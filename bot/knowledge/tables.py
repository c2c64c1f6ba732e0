"""Documents in CSV and JSON Lines: one a row."""

import csv
import io
import json
from collections.abc import Iterator

from bot.knowledge.records import Record, fault_at, field_named, known_fields
from integrations.csv_text import find_header


def csv_records(text: str, file: str) -> Iterator[Record]:
    found = find_header(io.StringIO(text), _known)
    # One word alone on a line, such as "Runbook", is a title.
    if found is None or (fields := _known(found.cells)) < 2:
        raise fault_at(file, "found no header with columns such as service, cause and fix")
    separator = found.separator
    rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        # Read again as a record, since a quoted name can span lines.
        header = next((row for row in rows if _known(row) >= fields), None)
        if header is None:
            raise fault_at(file, "the quotes in its header do not match its columns")
        line = rows.line_num + 1
        for row in rows:
            cells, place, line = [cell.strip() for cell in row], f"{file}, line {line}", rows.line_num + 1
            if any(cells[len(header) :]):
                raise fault_at(place, f"has more cells than the header; quote any that hold a {separator!r}")
            if any(cells) and row != header:
                yield Record(place, known_fields(zip(header, cells, strict=False)))
    except csv.Error as error:
        raise fault_at(f"{file}, line {rows.line_num}", str(error)) from None


def json_records(text: str, file: str) -> Iterator[Record]:
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        place = f"{file}, line {number}"
        try:
            # As text, or version 1.10 would become 1.1.
            row = json.loads(line, parse_float=str, parse_int=str)
        except json.JSONDecodeError as error:
            raise fault_at(place, f"is not JSON ({error.msg}); each line must be one whole object") from None
        except RecursionError:
            raise fault_at(place, "is nested too deeply") from None
        if not isinstance(row, dict):
            raise fault_at(place, "must be one JSON object")
        yield Record(place, known_fields(row.items()))


def _known(row: list[str]) -> int:
    return len({field_named(cell) for cell in row} - {None})
