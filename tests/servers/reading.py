"""What tests ask of a source."""

from datetime import timedelta

import polars as pl
import pytest

from core.diagnosis.briefing import Briefing
from core.diagnosis.panel import diagnose
from core.evidence.findings import Signal
from core.evidence.gather import gather_evidence
from core.evidence.thresholds import Thresholds
from core.period import Period
from tests.fakes.estate import WINDOW

PERIOD = Period(WINDOW.start - timedelta(hours=1), WINDOW.end)


def report_from(source, window=WINDOW):
    return diagnose(gather_evidence(source, window, Thresholds()), Briefing())


def ends(telemetry, service, metric):
    """A service's value well before the onset, and its last."""
    rows = telemetry[Signal.METRICS].filter(pl.col("instance").is_null(), service=service, metric=metric)
    values = rows.sort("time")["value"]
    return pytest.approx((values[len(values) // 2], values[-1]), rel=0.01)


def gaps_of(telemetry, signal):
    return [(gap.kind, str(gap.reason)) for gap in telemetry.gaps if gap.signal is signal]
