"""Generates an hour of telemetry from a large estate, in which one service runs short of CPU."""

from datetime import UTC, datetime, timedelta

import numpy as np
import polars as pl

END = datetime(2031, 5, 6, 15, tzinfo=UTC)
QUESTION = "what broke in the last 15 minutes?"
CULPRIT = "service-3"
SECONDS, ONSET_SECOND, SCRAPE_SECONDS = 3600, 3120, 15
SERVICES, INSTANCES, LINES, SPANS = 100, 5, 1_000_000, 1_000_000
METRICS = ["cpu_percent", "memory_bytes", "request_latency", "requests_per_second"]
METRICS += [f"queue_{number}_depth" for number in range(16)]
SPANS_PER_TRACE = 10
"""A trace is a binary tree over one group of this many services."""
STATEMENTS, USERS = 1000, 50_000
LAYOUTS = [
    ("{} for user {} took {} ms", "user", "number"),
    ("{} request_id={} peer=10.2.{}.7:443", "id", "number"),
    ('{} "GET /api/v2/items/{}?page={} HTTP/1.1" 200', "id", "number"),
    ('{} owner="{}" etag="{}" retry=false', "user", "id"),
]


def write_case(folder, scale):
    """At scale 1: 2.4 million samples, a million log lines and a million spans. Services grow in step."""
    random, services = np.random.default_rng(1), round(SERVICES * scale)
    _metrics(random, services).write_parquet(folder / "metrics.parquet")
    _logs(random, services, round(LINES * scale)).write_parquet(folder / "logs.parquet")
    _spans(random, services, round(SPANS * scale)).write_parquet(folder / "spans.parquet")


def _metrics(random, services):
    shape = (SECONDS // SCRAPE_SECONDS, services, INSTANCES, len(METRICS))
    step, service, instance, metric = np.indices(shape, dtype=np.int32).reshape(len(shape), -1)
    values = (random.uniform(10, 30, shape[1:]) * random.normal(1, 0.05, shape)).ravel()
    table = _rows(step * SCRAPE_SECONDS, service, instance)
    values[_is_failing(table) & np.isin(metric, (0, 2))] *= 3
    return table.with_columns(metric=pl.Series(METRICS).gather(metric), value=values)


def _logs(random, services, count):
    """Two statements in four carry a user's name, which has no digit to give it away as a variable."""
    words = _words(random, 400)
    statements = pl.Series([" ".join(random.choice(words, random.integers(3, 9))) for _ in range(STATEMENTS)])
    statement = (random.random(count) ** 3 * STATEMENTS).astype(int)
    service = random.integers(services, size=count)
    table = _rows(np.sort(random.uniform(0, SECONDS, count)), service, random.integers(INSTANCES, size=count))
    parts = pl.DataFrame(
        {
            "layout": statement % len(LAYOUTS),
            "statement": statements.gather(statement),
            "user": pl.Series(_words(random, USERS)).gather(random.integers(USERS, size=count)),
            "number": random.integers(250, size=count),
            "id": _ids(random, count),
        }
    )
    message = pl.coalesce(
        pl.when(layout=number).then(pl.format(layout, "statement", *variables))
        for number, (layout, *variables) in enumerate(LAYOUTS)
    )
    return table.with_columns(
        trace_id=_ids(random, count // SPANS_PER_TRACE).gather(np.arange(count) // SPANS_PER_TRACE),
        level=pl.Series(["INFO", "ERROR"]).gather((statement % 50 == 49).astype(int)),
        message=parts.select(message).to_series(),
    )


def _spans(random, services, count):
    traces = count // SPANS_PER_TRACE
    trace, place = np.divmod(np.arange(count), SPANS_PER_TRACE)
    service = random.integers(services // SPANS_PER_TRACE, size=traces)[trace] * SPANS_PER_TRACE + place
    seconds = np.sort(random.uniform(0, SECONDS - 1, traces))[trace] + place / 1000
    table = _rows(seconds, service, random.integers(INSTANCES, size=count))
    took = (random.lognormal(8.5, 0.3, count) + 200_000 * _is_failing(table)).reshape(traces, -1)
    for child in range(SPANS_PER_TRACE - 1, 0, -1):
        took[:, (child - 1) // 2] += took[:, child]
    ids = _ids(random, count)
    parents = ids.gather(trace * SPANS_PER_TRACE + np.maximum(place - 1, 0) // 2)
    return table.with_columns(
        trace_id=_ids(random, traces).gather(trace),
        span_id=ids,
        parent_id=pl.when(pl.Series(place > 0)).then(parents),
        operation=pl.Series(["list", "get", "create", "update"]).gather(trace % 4),
        duration_us=took.ravel(),
        error=random.random(count) < 0.001,
    )


def _rows(seconds, service, instance):
    start = END - timedelta(seconds=SECONDS)
    return pl.DataFrame({"us": (seconds * 1e6).astype(np.int64), "service": service, "pod": instance}).select(
        time=start + pl.duration(microseconds="us"),
        service=pl.format("service-{}", "service"),
        instance=pl.format("service-{}-{}", "service", "pod"),
    )


def _is_failing(table):
    onset = END - timedelta(seconds=SECONDS - ONSET_SECOND)
    return ((table["service"] == CULPRIT) & (table["time"] >= onset)).to_numpy()


def _ids(random, count):
    return pl.Series(np.frombuffer(random.bytes(8 * count).hex().encode(), dtype="S16")).cast(pl.String)


def _words(random, count):
    letters = random.integers(ord("a"), ord("z") + 1, size=(count, 7), dtype=np.uint8)
    return [word.tobytes().decode() for word in letters]
