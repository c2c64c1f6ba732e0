from datetime import timedelta

import numpy as np
import pytest

from core.evidence.thresholds import Thresholds
from core.experience.recovery import check_recovery
from core.experience.votes import Ballot
from core.period import Period
from integrations.telemetry.folder import FolderSource
from tests.fakes.ramps import NOW, Days

RAMPS = [
    ("disk_used_pct", 48, 97, 8),
    ("disk_used_pct", 88, 96, 4),
    ("rss_bytes", 1e9, 1.6e9, 9),
    ("rss_bytes", 6e8, 1.9e9, 9),
]


@pytest.mark.parametrize(("fixed", "expected"), [(True, Ballot.RECOVERED), (False, Ballot.STILL_FAILING)])
@pytest.mark.parametrize(("metric", "foot", "top", "hours"), RAMPS)
def test_a_ramp_has_recovered_only_if_it_came_down(tmp_path, metric, foot, top, hours, fixed, expected):
    days = Days()
    ramp = days.ramp(foot, top, hours)
    report = days.both("store", metric, ramp).report(tmp_path)
    afterwards = np.where((days.hours > -0.3) & fixed, foot, ramp)
    days.both("store", metric, afterwards).table().write_parquet(tmp_path / "metrics.parquet")
    checked = Period(NOW - timedelta(minutes=10), NOW)

    ballot, _ = check_recovery(FolderSource(tmp_path), report, checked, Thresholds())

    assert ballot is expected
