"""Changes how a case's telemetry is written, and never what happened. Each takes and returns its tables."""

import re
import zlib
from functools import partial

import polars as pl

from core.datafiles import read_data
from core.evidence.findings import Signal

RULES = read_data("benchmarks", "disguises.yml")
SERIES = ("service", "instance", "metric")
NAMES = ("service", "instance", "caller", "callee")
PROSE = ("message", "operation", "description")
SPOILED_SHARE = 0.02
MOST_SKEW_MS = 2000


def alias(name):
    """The same in every case and run. It has no digits, which would be masked in log lines."""
    digits = f"{zlib.crc32(name.casefold().encode()):010}"
    return "x" + digits.translate(str.maketrans("0123456789", "bcdfghjkqz"))


def services_of(tables):
    columns = [table[name] for table in tables.values() for name in NAMES if name in table]
    return sorted({name for it in columns if it.name != "instance" for name in it.drop_nulls().unique()})


def rename_in(text, services):
    names = "|".join(map(re.escape, sorted(services, key=len, reverse=True)))
    return re.sub(rf"(?a)(?<![\w-])({names})(?![\w-])", lambda match: alias(match[0]), text)


def renamed_services(tables):
    """In text too, so that a line which names another service still does."""
    services = sorted(services_of(tables), key=len, reverse=True)
    return {
        signal: table.with_columns(
            *(_mapped(table, name, alias) for name in NAMES if name in table),
            *(
                pl.col(name).str.replace_many(services, [*map(alias, services)], leftmost=True)
                for name in PROSE
                if name in table
            ),
        )
        for signal, table in tables.items()
    }


def on_metrics(change):
    return lambda tables: tables | {Signal.METRICS: change(tables[Signal.METRICS].sort("time"))}


def renamed_metrics(rename, metrics):
    names = {}
    for name in metrics["metric"].unique().sort():
        new = rename(name)
        while new in names.values():
            new += "_"
        names[name] = new
    return metrics.with_columns(_mapped(metrics, "metric", names.get))


def dotted(name):
    return ".".join(_reworded(name, RULES["conventions"]["dotted"]))


def camel(name):
    return "".join(word.title() for word in _reworded(name, RULES["conventions"]["camel"]))


def other_units(metrics):
    def rule(name):
        return next(it for it in RULES["units"] if _has(name, it["words"]))

    def with_unit(name):
        return re.sub(r"\([a-zA-Z%]+\)$", f"({rule(name)['unit']})", name)

    factor = _mapped(metrics, "metric", lambda name: float(rule(name)["factor"]), pl.Float64)
    return renamed_metrics(with_unit, metrics.with_columns(pl.col("value") * factor))


def every_other_sample(metrics):
    return metrics.filter(pl.int_range(pl.len()).over(SERIES) % 2 == 0)


def raw_counters(metrics):
    def is_rate(name):
        return _has(name, RULES["rates"]) and not _has(name, RULES["shares"])

    seconds = pl.col("time").diff().dt.total_microseconds().fill_null(0) / 1e6
    total = (pl.col("value").fill_nan(0) * seconds).cum_sum().over(SERIES)
    rates = _mapped(metrics, "metric", is_rate, pl.Boolean)
    return metrics.with_columns(
        value=pl.when(rates).then(total).otherwise("value"),
        metric=pl.when(rates).then(pl.col("metric") + "_total").otherwise("metric"),
    )


def half_the_traces(tables):
    return tables | {Signal.SPANS: tables[Signal.SPANS].filter(pl.col("trace_id").hash(1) % 2 == 0)}


def dirty(tables):
    draw = pl.int_range(pl.len()).shuffle(seed=1) / pl.len()
    junk = pl.when(draw < SPOILED_SHARE / 2).then(float("nan")).when(draw < SPOILED_SHARE).then(float("inf"))
    spoiled = {}
    for signal, table in tables.items():
        table = table.with_columns(
            junk.otherwise(it).alias(it) for it in ("value", "duration_us") if it in table
        )
        table = pl.concat([table, table.sample(fraction=5 * SPOILED_SHARE, seed=2)])
        spoiled[signal] = table.sample(fraction=1, shuffle=True, seed=3)
    return spoiled


def skewed_clocks(tables):
    def skew(service):
        return zlib.crc32(service.encode()) % (2 * MOST_SKEW_MS) - MOST_SKEW_MS

    def skewed(table):
        return table.with_columns(
            pl.col("time") + pl.duration(milliseconds=_mapped(table, "service", skew, pl.Int64))
        )

    return {signal: skewed(table) if "time" in table else table for signal, table in tables.items()}


def _mapped(table, column, function, kind=pl.String):
    mapping = {it: function(it) for it in table[column].drop_nulls().unique()}
    return pl.col(column).replace_strict(mapping, default=None, return_dtype=kind)


def _words(name):
    return " ".join(re.findall(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+|%", name)).lower()


def _has(name, words):
    return bool(re.search(rf"(?<!\S)({words})(?!\S)", _words(name)))


def _reworded(name, synonyms):
    def synonym(match):
        return next(new for old, new in synonyms.items() if re.fullmatch(old, match[0]))

    return re.sub(rf"\b({'|'.join(synonyms)})\b", synonym, _words(name)).replace("%", "percent").split()


DISGUISES = {
    "Services renamed": renamed_services,
    "Metrics renamed: dotted": on_metrics(partial(renamed_metrics, dotted)),
    "Metrics renamed: other words": on_metrics(partial(renamed_metrics, camel)),
    "Metrics renamed: meaningless": on_metrics(partial(renamed_metrics, alias)),
    "Other units": on_metrics(other_units),
    "Every other sample": on_metrics(every_other_sample),
    "Half the traces": half_the_traces,
    "Rates as raw counters": on_metrics(raw_counters),
    "NaN, duplicates, shuffled": dirty,
    "Clocks skewed": skewed_clocks,
}
