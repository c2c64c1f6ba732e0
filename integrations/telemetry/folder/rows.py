"""Brings a file's rows into the schema, and names the first one that does not fit."""

import polars as pl

from core.evidence.findings import Signal
from core.evidence.telemetry import SCHEMAS
from core.masking.redaction import redact
from core.wording import Phrase
from integrations.telemetry.folder.files import ROW, TableFile
from integrations.telemetry.folder.problems import say
from integrations.telemetry.folder.values import KINDS, is_blank

OPTIONAL = {
    Signal.METRICS: {"instance"},
    Signal.LOGS: {"instance", "trace_id", "span_id", "level"},
    Signal.SPANS: {"instance", "error"},
}
# A root span has no parent, and a series can miss a sample.
_MAY_BE_BLANK = {"parent_id", "value"}
_QUOTED_CHARACTERS = 40


def conform(signal: Signal, file: TableFile, raw: pl.DataFrame) -> tuple[pl.DataFrame, Phrase | None]:
    """The usable rows, and what was wrong with the others."""
    columns: dict[str, pl.Series] = {}
    faults: list[pl.DataFrame] = []
    for name, dtype in SCHEMAS[signal].items():
        if name not in raw.columns:
            columns[name] = pl.repeat(None, raw.height, dtype=dtype, eager=True)
            continue
        columns[name] = KINDS[name].read(raw[name]).cast(dtype)
        if columns[name].has_nulls():
            faults.append(_faults(file, name, raw.filter(columns[name].is_null())))
    rows = pl.DataFrame(columns).drop_nulls([name for name in file.required if name != "parent_id"])
    return rows, _describe(file, pl.concat(faults)) if faults else None


def _faults(file: TableFile, name: str, unread: pl.DataFrame) -> pl.DataFrame:
    """Of the rows where a column was read as null, those where it should not have been."""
    blank = is_blank(unread[name])
    wrong = ~blank
    if name in file.required and name not in _MAY_BE_BLANK and not unread.is_empty():
        cells = [is_blank(column) for column in unread.drop(ROW)]
        wrong = ~unread.select(pl.all_horizontal(cells)).to_series()
    value = pl.when(~blank).then(pl.col(name).cast(pl.String))
    return unread.select(ROW, column=pl.lit(name), value=value).filter(wrong)


def _describe(file: TableFile, faults: pl.DataFrame) -> Phrase | None:
    if faults.is_empty():
        return None
    row, column, value = faults.sort(ROW, maintain_order=True).row(0)
    problem = say("blank", column=column)
    if value is not None and (key := KINDS[column].problem):
        problem = say(key, column=column, value=redact(value)[:_QUOTED_CHARACTERS])
    first, count = file.locate(row, problem), faults[ROW].n_unique()
    return first if count == 1 else say("and_more", first=first, count=count)
