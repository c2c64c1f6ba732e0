"""Reads every server side by side. One that fails or is late costs only its own signal."""

import time
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import polars as pl

from core.evidence.findings import Gap, GapKind, Signal
from core.evidence.telemetry import Telemetry
from core.period import Period
from integrations.telemetry.jaeger import JaegerReader
from integrations.telemetry.live.client import Client, SourceError
from integrations.telemetry.live.merging import merge
from integrations.telemetry.live.reader import Reader
from integrations.telemetry.live.server import Kind, say
from integrations.telemetry.live.source import LiveSource
from integrations.telemetry.loki import LokiReader
from integrations.telemetry.opensearch import OpenSearchReader
from integrations.telemetry.prometheus.reader import PrometheusReader
from integrations.telemetry.tempo import TempoReader

READERS: dict[Kind, type[Reader]] = {
    Kind.PROMETHEUS: PrometheusReader,
    Kind.JAEGER: JaegerReader,
    Kind.TEMPO: TempoReader,
    Kind.LOKI: LokiReader,
    Kind.OPENSEARCH: OpenSearchReader,
}

GRACE_SECONDS = 3
"""After the deadline, for a reader to put together what it has."""
AROUND_A_TRACE = timedelta(minutes=5)
"""Clocks differ, and some log lines are stamped when they are collected."""


def read_period(source: LiveSource, period: Period) -> Telemetry:
    signals = (Signal.METRICS, Signal.LOGS, Signal.SPANS)
    deadline = time.monotonic() + source.budget.seconds
    parts = _side_by_side(source, signals, deadline, lambda reader: reader.read(period))
    return _merged(source, signals, parts, source.folder.read(period) if source.folder else None)


def read_trace(source: LiveSource, trace_id: str) -> Telemetry:
    """Spans first, in half the time: they say where in the logs to look."""
    deadline = time.monotonic() + source.budget.seconds
    halfway = deadline - source.budget.seconds / 2
    parts = _side_by_side(source, [Signal.SPANS], halfway, lambda reader: reader.read_trace(trace_id, None))
    times = pl.concat(part[Signal.SPANS]["time"] for part in [Telemetry({}), *parts]).sort()
    around = Period(times[0] - AROUND_A_TRACE, times[-1] + AROUND_A_TRACE) if len(times) else None
    parts += _side_by_side(
        source, [Signal.LOGS], deadline, lambda reader: reader.read_trace(trace_id, around)
    )
    filed = source.folder.read_trace(trace_id) if source.folder else None
    return _merged(source, (Signal.SPANS, Signal.LOGS), parts, filed)


def _side_by_side(
    source: LiveSource, signals: Collection[Signal], deadline: float, read: Callable[[Reader], Telemetry]
) -> list[Telemetry]:
    def attempt(reader: Reader) -> Telemetry:
        with closing(reader.client):
            try:
                return read(reader)
            except SourceError as error:
                return _failed(reader, error)
            except pl.exceptions.PolarsError:
                return _failed(reader, reader.client.error("not_the_api"))

    readers = [
        READERS[server.kind](Client(server, source.budget, deadline), source.mapping)
        for server in source.servers
        if READERS[server.kind].signal in signals
    ]
    pool = ThreadPoolExecutor(len(READERS))
    futures = [pool.submit(attempt, reader) for reader in readers]
    # A name lookup, or headers that trickle in, can outlast a request's own timeout.
    wait(futures, timeout=deadline + GRACE_SECONDS - time.monotonic())
    pool.shutdown(wait=False)
    return [
        future.result() if future.done() else _failed(reader, reader.client.error("slow"))
        for reader, future in zip(readers, futures, strict=True)
    ]


def _failed(reader: Reader, error: SourceError) -> Telemetry:
    return Telemetry({}, (Gap(reader.signal, GapKind.FAILED, error.reason),))


def _merged(
    source: LiveSource, signals: Collection[Signal], parts: list[Telemetry], filed: Telemetry | None
) -> Telemetry:
    served = {READERS[server.kind].signal for server in source.servers}
    if filed:
        gaps = [gap for gap in filed.gaps if gap.kind is not GapKind.NO_DATA or gap.signal not in served]
        rest = replace(filed, gaps=tuple(gaps))
    else:
        rest = Telemetry({}, tuple(_not_set(signal) for signal in signals if signal not in served))
    return merge([*parts, rest], source.mapping.aliases)


def _not_set(signal: Signal) -> Gap:
    settings = [f"{kind.setting}_URL" for kind, reader in READERS.items() if reader.signal is signal]
    return Gap(signal, GapKind.NO_DATA, say("not_set", settings=settings))
