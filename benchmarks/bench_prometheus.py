"""A diagnosis from a Prometheus with 100,000 series, beside its own queries sent bare."""

import multiprocessing
import re
import tempfile
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path
from unittest.mock import patch

import httpx
import numpy as np
import polars as pl
import pytest

from benchmarks.timing import report, side_by_side
from bot.source_settings import SourceSettings
from bot.sources import telemetry_source
from integrations.telemetry.live.client import Client
from tests.servers.cluster import ONSET, PERIOD, WINDOW
from tests.servers.metrics import prometheus
from tests.servers.reading import report_from

SERVICES, PODS = 100, 10
CULPRIT = "service42"
TIMES = pl.datetime_range(PERIOD.start, PERIOD.end, "60s", eager=True)
BUCKETS = {"0.01": 1, "0.025": 3, "0.05": 5, "0.1": 8, "0.25": 9, "0.5": 9.5, "1": 9.8, "+Inf": 10}
MOST_GIGABYTES = 1


def series_of_a_pod():
    """A hundred: each with its name, labels, level, and whether it counts up."""
    yield "container_cpu_usage_seconds_total", 'image="app"', 0.2, True
    yield "container_memory_working_set_bytes", 'image="app"', 3e8, False
    yield "kube_pod_container_status_restarts_total", 'container="app"', 0, True
    yield "up", 'job="pods"', 1, False
    for route in range(7):
        name, labels = "http_request_duration_seconds", f'route="/{route}"'
        yield from ((f"{name}_bucket", f'{labels},le="{le}"', rate, True) for le, rate in BUCKETS.items())
        yield f"{name}_sum", labels, 0.7, True
        yield f"{name}_count", labels, 10, True
    for code, rate in {"200": 70, "404": 1, "500": 0.01}.items():
        yield "http_requests_total", f'code="{code}"', rate, True
    yield from ((f"app_gauge{number}", 'kind="a"', 50, False) for number in range(13))
    yield from ((f"app_events{number}_total", 'kind="a"', 5, True) for number in range(10))


def samples():
    """One pod of one service burns CPU from the onset."""
    random, frames = np.random.default_rng(0), []
    services = [f"service{number}" for number in range(SERVICES) for _ in range(PODS)]
    pods = [f'service="{name}",pod="{name}-{number % PODS}"' for number, name in enumerate(services)]
    traffic = random.normal(1, 0.03, (len(pods), len(TIMES)))
    for name, labels, level, counts in series_of_a_pod():
        values = level * (np.ones_like(traffic) if name == "up" else traffic)
        if "cpu" in name:
            values[services.index(CULPRIT), (TIMES > ONSET).to_numpy()] *= 30
        values = values.cumsum(axis=1) * 60 if counts else values
        frame = pl.DataFrame(
            {"series": [f"{name}{{{pod},{labels}}}" for pod in pods], "value": values.round(3)}
        )
        frames.append(frame.with_columns(time=pl.lit(TIMES.implode()).first()).explode("value", "time"))
    return pl.concat(frames)


def measure(url):
    """In a process of its own, so that the peak of memory is the diagnosis's."""
    source = telemetry_source(SourceSettings(prometheus_url=url, budget={"seconds": 120}))
    with patch.object(Client, "request", autospec=True, side_effect=Client.request) as sent:
        diagnosis = report_from(source, WINDOW)
    print(f"{len(sent.call_args_list)} requests: {diagnosis.headline}", *diagnosis.not_checked, sep="\n  ")
    assert diagnosis.candidates[0] == CULPRIT

    def bare():
        with httpx.Client(timeout=120) as http, ThreadPoolExecutor(source.budget.requests_at_once) as pool:
            list(
                pool.map(
                    lambda it: http.get(url + it.args[2], **it.kwargs).raise_for_status(), sent.call_args_list
                )
            )

    ours, theirs = side_by_side(lambda: report_from(source, WINDOW), bare, rounds=3)
    report("diagnosis / its own queries", ours, theirs, at_most=2)
    peak = re.search(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())
    gigabytes = int(peak[1]) * 1024 / 1e9
    verdict = "met" if gigabytes <= MOST_GIGABYTES else "MISSED"
    print(f"peak memory: {gigabytes:.2f} GB (at most {MOST_GIGABYTES}: {verdict})")


def main():
    rows = samples()
    print(f"{rows['series'].n_unique():,} series, {len(rows):,} samples", flush=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        prometheus(Path(folder), rows) as url,
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process,
    ):
        process.submit(measure, url).result()


if __name__ == "__main__":
    try:
        main()
    except pytest.skip.Exception as missing:
        print(f"skipped: {missing}")
