from datetime import UTC, datetime, timedelta

import polars as pl
import pytest

from bot.sample import write_sample_incidents
from core.evidence.findings import Signal
from core.evidence.trace_account import open_trace
from core.period import Period
from integrations.telemetry.folder import FolderSource

MOMENTS = [datetime(2025, 3, 7, 3, 0, tzinfo=UTC), datetime(2025, 3, 14, 15, 30, tzinfo=UTC)]


def test_each_moment_gets_its_own_leak_after_a_deploy(tmp_path):
    samples = write_sample_incidents(tmp_path, MOMENTS)
    source = FolderSource(tmp_path)

    assert samples[0].slow_trace != samples[1].slow_trace
    for sample, moment in zip(samples, MOMENTS, strict=True):
        telemetry = source.read(Period(moment - timedelta(hours=2), moment))
        memory = telemetry[Signal.METRICS].filter(service=sample.service, metric="memory_usage_bytes")
        deployed = telemetry[Signal.CHANGES].filter(service=sample.service)["time"].item()
        account = "\n".join(map(str, open_trace(source, sample.slow_trace)))

        assert (set(telemetry.tables), telemetry.gaps) == (set(Signal), ())
        assert moment - timedelta(minutes=22) < deployed < sample.onset
        assert memory["value"][-1] > 2.5 * memory.filter(pl.col("time") < sample.onset)["value"].max()
        assert telemetry[Signal.LOGS].filter(level="ERROR")["time"].min() > sample.onset
        assert f"spent in {sample.service} itself" in account
        assert "OutOfMemoryError" in account


def test_incidents_that_would_overlap_are_refused(tmp_path):
    with pytest.raises(ValueError, match="apart"):
        write_sample_incidents(tmp_path, [MOMENTS[0], MOMENTS[0] + timedelta(minutes=10)])
