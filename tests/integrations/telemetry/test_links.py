from datetime import UTC
from html import unescape

import httpx

from bot.settings import Settings
from bot.slack.style import SlackStyle
from bot.sources import telemetry_source
from core.evidence.findings import Signal
from core.evidence.gather import gather_evidence
from core.evidence.thresholds import Thresholds
from tests.fakes.estate import ONSET, Estate
from tests.fakes.loki import FakeLoki
from tests.servers.reading import PERIOD
from tests.servers.stand_in import serving


def test_a_findings_link_in_slack_opens_what_it_is_about():
    loki, estate = FakeLoki(), Estate().with_logs().log("stock", "ERROR no space left on device", since=ONSET)
    for row in estate.rows[Signal.LOGS]:
        loki.push(row["time"], row["message"], app=row["service"])

    with serving(loki) as url:
        finding = gather_evidence(telemetry_source(Settings(loki_url=url)), PERIOD, Thresholds()).findings[0]
        address, label = SlackStyle(UTC, "").url(finding.url, "en").strip("<>").split("|")

        assert (label, "stock" in finding.query) == ("open", True)
        assert "no space left" in httpx.get(unescape(address)).text
