"""From a log's text to one row for each thing that was logged."""

import polars as pl

from core.errors import InputError
from core.evidence.findings import Signal
from core.evidence.logs.troubles import LEVEL_POSITION
from core.evidence.telemetry import SCHEMAS
from core.evidence.vocabulary import vocabulary
from integrations.telemetry.folder.values import KINDS
from integrations.telemetry.live.logs import ids_or_from_text
from integrations.telemetry.uploads.fields import filled, with_fields
from integrations.telemetry.uploads.origin import SPELLINGS, Origin
from integrations.telemetry.uploads.stamps import LEVELS, stamped, unwrapped
from integrations.telemetry.uploads.unpacking import say

_STAMPED_SHARE = 0.2
"""With fewer of its lines stamped, a log does not stamp each entry, so a bare line is an entry too."""
_UNTIMED_SECONDS_APART = 0.001

_message, _level = pl.col("message"), pl.col("level")


def read_log(text: str, origin: Origin) -> pl.DataFrame:
    """The schema's columns, and `placed` where the file gave no wall time."""
    lines = pl.Series("message", [text]).str.split("\n").explode()
    rows = _blank(unwrapped(_written(lines.str.strip_chars_end().to_frame())))
    return _entries(with_fields(stamped(_written(rows), origin), origin), origin)


def read_log_table(cells: pl.DataFrame, origin: Origin) -> pl.DataFrame:
    lines = _blank(cells.select(message=pl.repeat("", pl.len())))
    lines = lines.with_columns(time=pl.lit(None, SCHEMAS[Signal.LOGS]["time"]), stamped=False, placed=False)
    return _entries(filled(lines, cells, origin), origin)


def _written(lines: pl.DataFrame) -> pl.DataFrame:
    return lines.filter(_message != "")


def _blank(lines: pl.DataFrame) -> pl.DataFrame:
    absent = [name for name in SCHEMAS[Signal.LOGS] if name not in lines and name != "time"]
    return lines.with_columns(pl.lit(None, pl.String).alias(name) for name in absent)


def _entries(lines: pl.DataFrame, origin: Origin) -> pl.DataFrame:
    if lines.is_empty():
        raise InputError(say("empty", file=origin.name))
    lines = lines.lazy().with_columns(level=_written_level()).collect(engine="streaming")
    entries = _joined(lines.with_columns(opens=_opens_an_entry()))
    if entries["time"].null_count() == len(entries):
        order = pl.int_range(len(entries), eager=True) * _UNTIMED_SECONDS_APART
        entries = entries.with_columns(time=origin.before_now(order), placed=True)
    entries = entries.with_columns(
        pl.col("time").forward_fill().backward_fill(),
        pl.col("service").forward_fill().fill_null(origin.title),
        message=KINDS["message"].read(entries["message"]),
    )
    with_ids = entries.lazy().with_columns(ids_or_from_text())
    return with_ids.select(*SCHEMAS[Signal.LOGS], "placed").collect(engine="streaming")


def _written_level() -> pl.Expr:
    start = _message.str.head(LEVEL_POSITION)
    marked = rf"(?i)^\s*(?:\[(?:\w+:)?|<|level=)?({LEVELS}|INF|WRN|DBG|FTL)[\]>:\t]"
    written = pl.coalesce(
        _level,
        start.str.extract(marked),
        start.str.extract(rf"(?-u:\b)({LEVELS})(?-u:\b)", 0),
    )
    return written.str.to_uppercase().replace(SPELLINGS["levels"])


def _opens_an_entry() -> pl.Expr:
    has_stamp = pl.col("stamped")
    indented = _message.str.contains(r"^\s")
    # A snippet may have been pasted with every line indented.
    follows = _message.str.contains(SPELLINGS["continuation"]) & ~indented.all()
    follows |= _message.str.contains(SPELLINGS["exception"]) & indented.shift(fill_value=False)
    stamps_each = has_stamp.sum() >= _STAMPED_SHARE * (has_stamp | ~follows).sum().clip(1)
    # A crash under a calm line is news of its own; under an error it is that error's stack trace.
    above = pl.when(has_stamp | ~follows & ~stamps_each).then(_level.fill_null("")).forward_fill().shift()
    crashes = _message.str.contains(SPELLINGS["crash"]) & ~indented.shift(fill_value=False)
    crashes &= above.is_in(["INFO", "DEBUG", "TRACE", "NOTICE"]).fill_null(False)
    leads_with_level = _message.str.contains(rf"^\[?(?:{LEVELS})\b")
    bare_opens = crashes | leads_with_level | ~follows & ~stamps_each
    # Container runtimes stamp every line, those of a stack trace too.
    is_frame = _message.str.contains(vocabulary("stack_frame")) & indented
    return pl.when(has_stamp).then(~is_frame).otherwise(bare_opens) | (pl.int_range(pl.len()) == 0)


def _joined(lines: pl.DataFrame) -> pl.DataFrame:
    lines = lines.with_columns(entry=pl.col("opens").cum_sum())
    tails = lines.filter(~pl.col("opens")).group_by("entry").agg(tail=_message.str.join("\n"))
    entries = lines.filter("opens").join(tails, on="entry", how="left", maintain_order="left")
    whole = pl.concat_str(_message, "tail", separator="\n", ignore_nulls=True)
    return entries.with_columns(message=whole) if len(tails) else entries
