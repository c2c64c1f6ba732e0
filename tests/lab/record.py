"""Records the demo's incident, in real time: `python -m tests.lab.record FOLDER`."""

import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl

from core.evidence.findings import Signal
from core.period import Period
from tests.lab.running import running_lab
from tests.servers.process import free_addresses

CULPRIT, RELEASE = "cart-api", "2.14.0"
WARMING_UP, CALM, LEAKING, FAILING = (timedelta(minutes=it) for it in (0.5, 14, 4, 2))
# A quarter of the traces, with their log lines, which keeps the files small.
_SAMPLED = pl.col("trace_id").str.contains("[0-3]$").fill_null(True)


def record(target):
    [nobody] = free_addresses(1)
    options = {"firstlight_url": f"http://{nobody}", "minutes": 30, "leak_seconds": LEAKING.total_seconds()}
    with TemporaryDirectory() as folder, running_lab(Path(folder), **options) as lab:
        start = datetime.now(UTC) + WARMING_UP
        time.sleep((WARMING_UP + CALM).total_seconds())
        lab.shop.deploy(CULPRIT, RELEASE)
        lab.plan.switch(CULPRIT, "memory").touch()
        time.sleep((LEAKING + FAILING).total_seconds())
        end = datetime.now(UTC)
        # The last spans are still on their way.
        time.sleep(10)
        telemetry = lab.read(Period(start, end))
    save(telemetry, target)
    for gap in telemetry.gaps:
        print(f"Not recorded: {gap.reason}")


def save(telemetry, target):
    target.mkdir(parents=True, exist_ok=True)
    for signal in (Signal.METRICS, Signal.LOGS, Signal.SPANS, Signal.CHANGES):
        # An instance is named by its address on the recording machine.
        rows = telemetry[signal].drop("instance", strict=False).sort("service", "time")
        if signal is Signal.METRICS:
            rows = telemetry[signal].filter(pl.col("instance").is_null()).drop("instance")
            rows = rows.with_columns(pl.col("value").round_sig_figs(3)).sort("service", "metric", "time")
        elif "trace_id" in rows:
            rows = rows.filter(_SAMPLED)
        rows.write_parquet(target / f"{signal}.parquet", compression_level=19)


if __name__ == "__main__":
    record(Path(sys.argv[1]))
