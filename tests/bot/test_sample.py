import re
from datetime import UTC, datetime, timedelta

import polars as pl
import pytest

from bot.sample import RECORDING, replay_recording
from core.evidence.findings import Signal
from core.evidence.trace.account import open_trace
from core.period import Period
from integrations.telemetry.folder import FolderSource
from tests.servers.reading import report_from

MOMENTS = [datetime(2025, 3, 7, 3, 0, tzinfo=UTC), datetime(2025, 3, 14, 15, 30, tzinfo=UTC)]


def test_each_replay_shows_a_deploy_then_a_leak_then_errors(tmp_path):
    samples = replay_recording(tmp_path, MOMENTS)
    source = FolderSource(tmp_path)

    for sample, moment in zip(samples, MOMENTS, strict=True):
        recent = Period(moment - timedelta(minutes=10), moment)
        telemetry, report = source.read(recent), report_from(source, recent)
        account = "\n".join(map(str, open_trace(source, sample.slow_trace)))

        assert telemetry.gaps == ()
        assert (report.verdict, report.candidates[0], report.failure_type) == ("found", "cart-api", "memory")
        assert telemetry[Signal.LOGS].filter(level="ERROR")["time"].min() > sample.deployed_at
        assert source.read_trace(sample.slow_trace)[Signal.SPANS]["time"].min() > sample.deployed_at
        assert "spent in cart-api itself" in account
        assert "MemoryError" in account


def test_the_recording_is_small_and_names_no_machine():
    files = list(RECORDING.iterdir())
    texts = (pl.read_parquet(it).select(pl.selectors.string()).write_csv() for it in files)

    assert 0 < sum(it.stat().st_size for it in files) < 500_000
    assert not re.findall(r"\d+\.\d+\.\d+\.\d+|localhost|/\w+/\w+", "".join(texts))


def test_replays_that_would_overlap_are_refused(tmp_path):
    with pytest.raises(ValueError, match="apart"):
        replay_recording(tmp_path, [MOMENTS[0], MOMENTS[0] + timedelta(minutes=10)])
