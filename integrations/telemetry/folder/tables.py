"""Reads a period or a trace from a folder's tables. One table's trouble never costs another."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from datetime import UTC
from functools import partial
from pathlib import Path

import polars as pl

from core.errors import InputError
from core.evidence.findings import Gap, GapKind, Signal
from core.evidence.telemetry import SCHEMAS, Gauge, Telemetry, of_gauges
from core.masking.redaction import redact
from core.period import Period
from core.wording import Phrase
from integrations.telemetry.folder.csv_files import CsvFile
from integrations.telemetry.folder.files import ParquetFile, TableFile
from integrations.telemetry.folder.json_files import JsonLinesFile
from integrations.telemetry.folder.problems import say
from integrations.telemetry.folder.rows import OPTIONAL, conform
from integrations.telemetry.folder.times import common_times, read_times

# Most estates have no call graph or change log, so their absence is not worth a line on the card.
_EXPECTED = (Signal.METRICS, Signal.LOGS, Signal.SPANS)
_CAUSE_CHARACTERS = 120

_FORMATS: dict[str, type[TableFile]] = {
    ".parquet": ParquetFile,
    ".csv": CsvFile,
    ".tsv": CsvFile,
    ".jsonl": JsonLinesFile,
    ".ndjson": JsonLinesFile,
}

Reading = tuple[pl.DataFrame | None, Gap | None]


def read_period(folder: Path, period: Period) -> Telemetry:
    telemetry = _read(folder, Signal, partial(_in_period, period))
    return replace(telemetry, look_backs=(partial(_look_back, folder),))


def _look_back(folder: Path, gauges: Collection[Gauge], period: Period) -> pl.DataFrame:
    # As rows are yet to be tidied, names are only sifted here.
    sift = pl.col("metric").cast(pl.String).str.contains_any([metric for _, metric in gauges])
    telemetry = _read(folder, [Signal.METRICS], partial(_in_period, period, sift=sift))
    return of_gauges(telemetry[Signal.METRICS], gauges)


def read_trace(folder: Path, trace_id: str) -> Telemetry:
    return _read(folder, (Signal.SPANS, Signal.LOGS), partial(_of_trace, trace_id))


def _read(
    folder: Path, signals: Iterable[Signal], select: Callable[[Signal, TableFile], Reading]
) -> Telemetry:
    readings = {signal: _read_table(folder, signal, select) for signal in signals}
    return Telemetry(
        {signal: rows for signal, (rows, _) in readings.items() if rows is not None},
        tuple(
            gap
            for signal, (_, gap) in readings.items()
            if gap and (signal in _EXPECTED or gap.kind is not GapKind.NO_DATA)
        ),
    )


def _read_table(folder: Path, signal: Signal, select: Callable[[Signal, TableFile], Reading]) -> Reading:
    try:
        file = _find(folder, signal)
        if file is None:
            return None, Gap(signal, GapKind.NO_DATA, say("absent", table=signal.value))
        if file.path.stat().st_size == 0:
            return None, Gap(signal, GapKind.NO_DATA, say("empty", file=file.path.name))
        try:
            return select(signal, file)
        except (pl.exceptions.PolarsError, pl.exceptions.PanicException) as error:
            reason = file.malformed() or _unreadable(file.path.name, str(error))
    except InputError as error:
        reason = error.phrase
    except OSError as error:
        reason = _unreadable(Path(error.filename or signal.value).name, error.strerror or str(error))
    return None, Gap(signal, GapKind.FAILED, reason)


def _unreadable(name: str, cause: str) -> Phrase:
    return say("unreadable", file=name, cause=redact(cause.strip().partition("\n")[0])[:_CAUSE_CHARACTERS])


def _find(folder: Path, signal: Signal) -> TableFile | None:
    named = sorted(path for path in folder.iterdir() if path.name.lower().startswith(f"{signal}."))
    readable = [path for path in named if path.stem.lower() == signal and path.suffix.lower() in _FORMATS]
    if len(readable) > 1:
        raise InputError(say("several_files", files=[path.name for path in readable]))
    if named and not readable:
        raise InputError(say("other_format", file=named[0].name))
    if not readable:
        return None
    columns = tuple(SCHEMAS[signal])
    required = tuple(name for name in columns if name not in OPTIONAL.get(signal, ()))
    return _FORMATS[readable[0].suffix.lower()](readable[0], columns, required)


def _conformed(signal: Signal, file: TableFile, scan: pl.LazyFrame) -> tuple[pl.DataFrame, Gap | None]:
    rows, problem = conform(signal, file, scan.collect())
    return rows, Gap(signal, GapKind.FAILED, problem) if problem else None


def _in_period(period: Period, signal: Signal, file: TableFile, sift: pl.Expr | None = None) -> Reading:
    scan = file.scan() if sift is None else file.scan().filter(sift)
    if signal is Signal.CALLS:
        return _conformed(signal, file, scan)
    bounds = period.start.astimezone(UTC), period.end.astimezone(UTC)
    # Rarer spellings pass this filter as null, to be read or reported afterwards.
    time = common_times(pl.col("time"), scan.collect_schema()["time"])
    rows, gap = _conformed(signal, file, scan.filter(time.is_between(*bounds) | time.is_null()))
    rows = rows.filter(pl.col("time").is_between(*bounds))
    if rows.is_empty() and not gap:
        gap = Gap(signal, GapKind.NO_DATA, _coverage(file, scan, period))
    return rows, gap


def _coverage(file: TableFile, scan: pl.LazyFrame, period: Period) -> Phrase:
    times = read_times(scan.select(pl.col("time").unique()).collect().to_series()).drop_nulls().sort()
    if times.is_empty():
        return say("empty", file=file.path.name)
    key = "hole" if times[0] <= period.end and period.start <= times[-1] else "other_times"
    return say(key, file=file.path.name, first=times[0], last=times[-1])


def _of_trace(trace_id: str, signal: Signal, file: TableFile) -> Reading:
    scan = file.scan()
    if "trace_id" not in scan.collect_schema():
        return None, None
    return _conformed(signal, file, scan.filter(is_trace(trace_id)))


def is_trace(trace_id: str) -> pl.Expr:
    return _bare(pl.col("trace_id")) == _bare(pl.lit(trace_id))


def _bare(trace_id: pl.Expr) -> pl.Expr:
    """Tools differ on case, on dashes, and on padding a 64-bit id to 128 bits."""
    text = trace_id.cast(pl.String).str.strip_chars().str.strip_suffix(".0").str.to_lowercase()
    # Logs outside any trace carry a blank or all-zero id, which must match nothing.
    return text.str.replace_all("-", "", literal=True).str.strip_chars_start("0").replace("", None)
