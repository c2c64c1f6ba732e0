"""Reads the named fields of log lines written as JSON or logfmt."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import polars as pl

from integrations.telemetry.live.frames import first_of
from integrations.telemetry.live.mapping import CONVENTIONS
from integrations.telemetry.uploads.origin import SPELLINGS, Origin
from integrations.telemetry.uploads.stamps import STRUCTURED, sample

FIELDS: dict[str, list[str]] = {
    role: CONVENTIONS["fields"].get(role, []) + names for role, names in SPELLINGS["fields"].items()
}
_PLAIN_ROLES = ("service", "instance", "level", "trace_id", "span_id")
_KNOWN = {name for names in FIELDS.values() for name in names}
_DEEPEST = 4

_message = pl.col("message")


def with_fields(lines: pl.DataFrame, origin: Origin) -> pl.DataFrame:
    structured = lines["message"].str.contains(STRUCTURED)
    if not structured.any():
        return lines
    lines = lines.with_row_index("row")
    is_json = structured & lines["message"].str.contains(r"^\s*\{")
    parts = [lines.filter(~structured)]
    for chosen, readers in ((is_json, _json_readers), (structured & ~is_json, _logfmt_readers)):
        if chosen.any():
            rows = lines.filter(chosen)
            found = rows.lazy().select("row", **readers(rows)).collect(engine="streaming")
            parts.append(filled(rows, found, origin))
    return pl.concat(parts).sort("row").drop("row")


def filled(lines: pl.DataFrame, found: pl.DataFrame, origin: Origin) -> pl.DataFrame:
    """`found` has a column for each field, under the file's own name for it."""
    roles = found.with_columns(
        first_of(name for name in names if name in found).alias(role) for role, names in FIELDS.items()
    )
    words = pl.concat_str(roles["message"].str.strip_chars_end(), roles["detail"], separator=": ")
    # A line that has its time already may hold another under the same name, such as a duration.
    times = roles["time"].set(
        lines["stamped"] | ~roles["time"].str.contains(r"\d:\d|^\d{9}").fill_null(False), None
    )
    return lines.with_columns(
        *(pl.coalesce(roles[role].str.strip_chars().replace("", None), role) for role in _PLAIN_ROLES),
        time=pl.coalesce("time", origin.times(times)),
        message=pl.coalesce(words, roles["message"].str.strip_chars_end(), "message"),
        stamped=True,
    )


def _json_readers(lines: pl.DataFrame) -> dict[str, pl.Expr]:
    """A line that was cut off gives no fields, and is kept as it is."""
    # Errors are rare, and have fields that other lines lack.
    grave = lines.filter(_message.str.contains(r'"(?:err|exc|stack)\w*"\s*:'))
    paths: set[tuple[str, ...]] = set()
    for line in (*sample(lines)["message"], *sample(grave)["message"]):
        with suppress(ValueError, RecursionError):
            paths.update(_leaves(json.loads(line)))
    spelled: dict[str, list[pl.Expr]] = {}
    for path in sorted(paths):
        if (name := ".".join(path)) in _KNOWN:
            steps = "".join(f"['{step}']" for step in path)
            spelled.setdefault(name, []).append(_message.str.json_path_match(f"${steps}"))
    return {name: pl.coalesce(readers) for name, readers in spelled.items()}


def _leaves(value: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
    if not isinstance(value, dict):
        yield path
    elif len(path) < _DEEPEST:
        for key, inner in value.items():
            yield from _leaves(inner, (*path, key))


def _logfmt_readers(lines: pl.DataFrame) -> dict[str, pl.Expr]:
    names = "|".join(map(re.escape, sorted(_KNOWN)))
    grave = lines.filter(_message.str.contains(r" (?:err|exc|stack)\w*="))
    seen = pl.concat([sample(lines), sample(grave)])["message"].str.extract_all(rf"(?:^|\s)(?:{names})=")
    return {
        name: _logfmt_value(name) for name in seen.explode().drop_nulls().str.strip_chars(" \t=").unique()
    }


def _logfmt_value(name: str) -> pl.Expr:
    quoted = r'"(?:[^"\\]|\\.)*"'
    # Quoted values are stepped over whole, since a message may itself hold `name=`.
    value = _message.str.extract(rf'^(?:(?:[^"]|{quoted})*?\s)??{re.escape(name)}=({quoted}|\S*)')
    bare = value.str.strip_prefix('"').str.strip_suffix('"')
    return bare.str.replace_many({r"\"": '"', r"\n": "\n", r"\t": "\t", "\\\\": "\\"})
