"""Takes the time, and whatever else a logger or a tool put first, off the front of log lines."""

from string import Formatter
from typing import Any

import polars as pl

from core.evidence.telemetry import TIME
from core.evidence.vocabulary import vocabulary
from integrations.telemetry.uploads.origin import SPELLINGS, Origin

LEVELS = f"{vocabulary('error_levels')}|{vocabulary('calm_levels')}"
STRUCTURED = r'^\s*(?:\{\s*"|[\w.@-]+=(?:"[^"]*"|\S*) +[\w.@-]+=)'
"""A line of JSON or logfmt."""
SAMPLE_LINES = 500

_AT_THE_START = rf"^\s*(?:<\d+>\d? ?)?(?<before>(?:\[?(?:{LEVELS})\]?:? +)?)\[?"
_ANYWHERE = r"^(?<before>(?:\S+ +){1,5}?)\[?"
_HABIT = 0.5
"""A prefix, or a time in mid-line, is the file's layout if this share of lines has it, and else text."""
_NAMED = ("service", "instance", "level")

_message = pl.col("message")


def sample(lines: pl.DataFrame) -> pl.DataFrame:
    return lines.gather_every(len(lines) // SAMPLE_LINES + 1)


def unwrapped(lines: pl.DataFrame) -> pl.DataFrame:
    for pattern in SPELLINGS["wrappers"]:
        if _is_habit(lines, pattern):
            found = lines["message"].str.extract_groups(pattern).struct.unnest()
            return lines.with_columns(_message.str.replace(pattern, ""), *found)
    return lines


def stamped(lines: pl.DataFrame, origin: Origin) -> pl.DataFrame:
    """Fills `time`, and marks as `stamped` the lines that had one and as `placed` those with no wall time."""
    tries = [(_AT_THE_START, stamp) for stamp in SPELLINGS["stamps"]]
    tries += [(_ANYWHERE, stamp) for stamp in SPELLINGS["stamps"] if stamp.get("anywhere")]
    done: list[pl.DataFrame] = []
    rest = lines.with_row_index("row")
    for lead, stamp in tries:
        pattern = lead + stamp["pattern"]
        for name, piece in SPELLINGS["pieces"].items():
            pattern = pattern.replace(name, piece)
        if lead is _ANYWHERE and (_is_habit(lines, STRUCTURED) or not _is_habit(lines, pattern)):
            continue
        # Where other lines have dates, a bare clock or number is part of a message.
        if stamp.get("lacks") in ("start", "date") and sum(map(len, done)) > len(rest):
            continue
        if (hits := rest["message"].str.contains(pattern)).any():
            done.append(_taken(rest.filter(hits), pattern, stamp, origin))
            rest = rest.filter(~hits)
    rest = rest.with_columns(time=pl.lit(None, TIME), stamped=False, placed=False)
    return pl.concat([*done, rest]).sort("row").drop("row")


def _is_habit(lines: pl.DataFrame, pattern: str) -> bool:
    openers = sample(lines).filter(~_message.str.contains(SPELLINGS["continuation"]))["message"]
    return openers.str.contains(pattern).sum() >= max(_HABIT * len(openers), 1)


def _taken(lines: pl.DataFrame, pattern: str, stamp: dict[str, Any], origin: Origin) -> pl.DataFrame:
    groups = _message.str.extract_groups(rf"(?<all>{pattern}\]?:? ?)")
    found = lines.lazy().select(groups).unnest("message").collect(engine="streaming")
    parts = [
        part
        for literal, name, _, _ in Formatter().parse(stamp["as"])
        for part in (pl.lit(literal), pl.col(name) if name else pl.lit(""))
    ]
    texts = found.select(pl.concat_str(parts)).to_series()
    match stamp.get("lacks"):
        case "year":
            time = origin.times_without_year(texts)
        case "date":
            time = origin.times_of_day(texts)
        case "start":
            time = origin.before_now(texts.cast(pl.Float64))
        case _:
            time = origin.times(texts)
    # Set aside until now, so that each second is read only once.
    if "fraction" in found:
        micros = found["fraction"].str.head(6).str.pad_end(6, "0").cast(pl.Int64).fill_null(0)
        time += micros.cast(pl.Duration("us"))
    kept = [found["kept"] + " "] if "kept" in found else []
    return lines.with_columns(
        *(pl.coalesce(found[name], name) for name in _NAMED if name in found),
        message=pl.concat_str(found["before"], *kept, _message.str.strip_prefix(found["all"])),
        time=time,
        stamped=True,
        placed=stamp.get("lacks") == "start",
    )
