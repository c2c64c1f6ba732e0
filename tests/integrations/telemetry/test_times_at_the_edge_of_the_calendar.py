import json
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from core.period import Period
from core.wording import Style
from integrations.telemetry.folder import FolderSource
from integrations.telemetry.uploads import read_upload

NOW = datetime(2025, 3, 9, 12, tzinfo=UTC)
EDGES = [
    "0001-01-01T00:00:00Z",
    "0001-01-01T00:00:00+08:00",
    "9999-12-31T23:59:59Z",
    "9999-12-31T23:59:59-05:00",
]
ZONES = [UTC, ZoneInfo("America/New_York"), ZoneInfo("Asia/Shanghai")]


@pytest.mark.parametrize("zone", ZONES, ids=str)
@pytest.mark.parametrize("edge", EDGES)
def test_one_senseless_time_does_not_cost_an_uploaded_log(tmp_path, edge, zone):
    (path := tmp_path / "a").write_text(f"2025-03-09T10:00:00Z ERROR disk full\n{edge} INFO unset\n")
    upload = read_upload(path, "a.log", zone=zone, now=NOW)
    assert "disk full" in " ".join(Style(zone).render(it, "en") for it in upload.summary)


@pytest.mark.parametrize("zone", ZONES, ids=str)
@pytest.mark.parametrize("edge", EDGES)
def test_one_senseless_time_does_not_cost_a_folder(tmp_path, edge, zone):
    (tmp_path / "logs.csv").write_text(f"time,service,message\n2025-03-01T10:00:00Z,a,b\n{edge},a,c\n")
    telemetry = FolderSource(tmp_path).read(Period(NOW - timedelta(hours=1), NOW))
    assert all(Style(zone).render(gap.reason, "en") for gap in telemetry.gaps)


def test_one_senseless_time_does_not_cost_an_uploaded_trace(tmp_path):
    spans = [
        {"traceId": "a", "id": name, "timestamp": at, "duration": 5, "localEndpoint": {"serviceName": "cart"}}
        for name, at in (("b", -(2**63)), ("c", int(NOW.timestamp()) * 10**6))
    ]
    (path := tmp_path / "a").write_text(json.dumps(spans))
    upload = read_upload(path, "a.json", zone=UTC, now=NOW)
    assert "cart" in " ".join(map(str, upload.summary))
