"""Diagnoses a past case with some parts switched off."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from bot.app import Library
from bot.offline.cases import Case
from bot.offline.diagnosis import Diagnosed, ask
from bot.offline.parts import Part
from core.evidence.telemetry import Telemetry
from core.period import Period
from core.ports import TelemetrySource
from integrations.telemetry.folder import FolderSource


@dataclass(frozen=True)
class _Withholding:
    """A source as it would be if some tables had never been collected."""

    source: TelemetrySource
    withheld: Collection[str]

    def read(self, period: Period) -> Telemetry:
        return self._rest(self.source.read(period))

    def read_trace(self, trace_id: str) -> Telemetry:
        return self._rest(self.source.read_trace(trace_id))

    def _rest(self, telemetry: Telemetry) -> Telemetry:
        return replace(
            telemetry,
            tables={signal: it for signal, it in telemetry.tables.items() if signal not in self.withheld},
            gaps=tuple(gap for gap in telemetry.gaps if gap.signal not in self.withheld),
        )


async def diagnose_case(library: Library, case: Case, without: Collection[Part] = ()) -> Diagnosed:
    source = _Withholding(FolderSource(case.folder), without)
    return await ask(library, source, case.question, case.asked_at, cross_review=Part.REVIEW not in without)
