"""What tests ask of a source."""

from datetime import timedelta

from core.diagnosis.briefing import Briefing
from core.diagnosis.panel import diagnose
from core.evidence.gather import gather_evidence
from core.evidence.thresholds import Thresholds
from core.period import Period
from tests.fakes.estate import WINDOW

PERIOD = Period(WINDOW.start - timedelta(hours=1), WINDOW.end)


def report_from(source, window=WINDOW):
    return diagnose(gather_evidence(source, window, Thresholds()), Briefing())


def gaps_of(telemetry, signal):
    return [(gap.kind, str(gap.reason)) for gap in telemetry.gaps if gap.signal is signal]
