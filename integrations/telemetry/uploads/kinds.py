"""Tells a file's kind by its content, and reads it as that."""

import re

import polars as pl

from core.errors import InputError
from core.evidence.findings import Signal
from core.evidence.telemetry import Telemetry
from core.period import Period
from core.wording import Phrase
from integrations.csv_text import header_key
from integrations.telemetry.folder.values import COLOUR_CODE
from integrations.telemetry.live.frames import table
from integrations.telemetry.uploads.fields import FIELDS
from integrations.telemetry.uploads.log_summary import log_summary
from integrations.telemetry.uploads.logs import read_log, read_log_table
from integrations.telemetry.uploads.metric_summary import metric_summary
from integrations.telemetry.uploads.metrics import read_metrics
from integrations.telemetry.uploads.origin import Origin
from integrations.telemetry.uploads.sheets import read_sheet
from integrations.telemetry.uploads.telling import period_of
from integrations.telemetry.uploads.trace_summary import trace_summary
from integrations.telemetry.uploads.traces import read_traces, trace_format
from integrations.telemetry.uploads.unpacking import say

_JSON_DOCUMENT = re.compile(r'\s*(?:\{\s*\n\s*"|\[\s*\{\s*"|\[\s*\]\s*$|\{\s*\}\s*$)')
_WRAPPING = re.compile(r"\s*```\w*\n|//.*\n(?=[\[{])")
_FIELD_NAMES = {header_key(name): name for names in FIELDS.values() for name in reversed(names)}


def read_any(text: str, origin: Origin) -> tuple[Telemetry, Period, tuple[Phrase, ...]]:
    signal, rows, summary = _read(_bare(text), origin)
    return Telemetry({signal: table(signal, [rows])}), period_of(rows), summary


def _bare(text: str) -> str:
    """Without what a terminal or a chat left in it."""
    if "\x1b" in text or "\0" in text:
        text = pl.Series([text]).str.replace_all(rf"{COLOUR_CODE}|\x00", "").item()
    text = text.replace("\xa0", " ")
    if opening := _WRAPPING.match(text):
        return text[opening.end() :].rstrip().removesuffix("```")
    return text


def _read(text: str, origin: Origin) -> tuple[Signal, pl.DataFrame, tuple[Phrase, ...]]:
    if kind := trace_format(text):
        spans = read_traces(text, kind, origin)
        return Signal.SPANS, spans, trace_summary(spans, kind, origin)
    if _JSON_DOCUMENT.match(text):
        raise InputError(say("other_json", file=origin.name))
    cells = read_sheet(text, origin)
    if cells is None:
        entries = read_log(text, origin)
    elif (fields := _log_fields(cells)) is not None:
        entries = read_log_table(fields, origin)
    else:
        samples = read_metrics(cells, origin)
        return Signal.METRICS, samples, metric_summary(samples, origin)
    return Signal.LOGS, entries, log_summary(entries, origin)


def _log_fields(cells: pl.DataFrame) -> pl.DataFrame | None:
    """A table with a column of messages is a log."""
    known = {
        _FIELD_NAMES[key]: cells[name] for name in cells.columns if (key := header_key(name)) in _FIELD_NAMES
    }
    has_words = any(
        known[name].str.contains(r"\p{L}{2}").any() for name in FIELDS["message"] if name in known
    )
    return pl.DataFrame(known) if has_words else None
