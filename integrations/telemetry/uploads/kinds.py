"""Tells a file's kind by its content, and reads it as that."""

from core.evidence.findings import Signal
from core.evidence.telemetry import Telemetry
from core.period import Period
from core.wording import Phrase
from integrations.telemetry.live.frames import table
from integrations.telemetry.uploads.log_summary import log_summary
from integrations.telemetry.uploads.logs import read_log
from integrations.telemetry.uploads.origin import Origin
from integrations.telemetry.uploads.telling import period_of


def read_any(text: str, origin: Origin) -> tuple[Telemetry, Period, tuple[Phrase, ...]]:
    rows = read_log(text, origin)
    return Telemetry({Signal.LOGS: table(Signal.LOGS, [rows])}), period_of(rows), log_summary(rows, origin)
