"""Stands where no source is set, so that reports say so."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

from core.evidence.findings import Gap, GapKind, Signal
from core.period import Period
from core.wording import phrase

if TYPE_CHECKING:
    from core.evidence.telemetry import Telemetry

_REASON = phrase(
    {
        "en": "no source is set: see FIRSTLIGHT_PROMETHEUS_URL or FIRSTLIGHT_TELEMETRY_DIR",
        "zh": "未配置数据源：见 FIRSTLIGHT_PROMETHEUS_URL 或 FIRSTLIGHT_TELEMETRY_DIR",
    }
)


class NoSource:
    def within(self, environment: str | None, cluster: str | None) -> Self:
        return self

    def read(self, period: Period) -> Telemetry:
        return _nothing()

    def read_trace(self, trace_id: str) -> Telemetry:
        return _nothing()


def _nothing() -> Telemetry:
    from core.evidence.telemetry import Telemetry

    signals = (Signal.METRICS, Signal.LOGS, Signal.SPANS)
    return Telemetry({}, tuple(Gap(signal, GapKind.FAILED, _REASON) for signal in signals))
