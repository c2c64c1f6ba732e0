"""A source, with files and announced changes added to it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from core.errors import InputError
from core.evidence.findings import Gap, GapKind, Signal
from core.evidence.supplements import Outline, Supplements
from core.period import Period
from core.ports import TelemetrySource
from core.wording import Phrase, phrase
from integrations.telemetry.unconfigured import NoSource

if TYPE_CHECKING:
    from collections.abc import Collection

    import polars as pl

    from core.evidence.telemetry import Gauge, Telemetry
    from integrations.telemetry.uploads import Upload

_NONE_GIVEN = phrase({"en": "none in the files", "zh": "文件中没有"})


@dataclass(frozen=True)
class SupplementedSource:
    base: TelemetrySource
    supplements: Supplements

    def outline(self) -> Outline:
        uploads, _ = self._files
        periods = [it.period for it in uploads]
        period = Period(min(it.start for it in periods), max(it.end for it in periods)) if periods else None
        return Outline(period, tuple(line for upload in uploads for line in upload.summary))

    def refuse_unreadable(self) -> None:
        _, faults = self._files
        if faults:
            raise InputError(faults[0])

    def read(self, period: Period) -> Telemetry:
        import polars as pl

        from core.evidence.telemetry import SCHEMAS, Telemetry

        rows = [(it.at, it.service, it.description) for it in self.supplements.changes]
        changes = Telemetry({Signal.CHANGES: pl.DataFrame(rows, SCHEMAS[Signal.CHANGES], orient="row")})
        uploads, _ = self._files
        in_period = pl.col("time").is_between(period.start, period.end)
        added = [
            Telemetry(
                {signal: rows.filter(in_period) for signal, rows in it.tables.items()},
                look_backs=(partial(_look_back, it),),
            )
            for it in (changes, *(upload.telemetry for upload in uploads))
        ]
        return self._joined(self.base.read(period), added)

    def read_trace(self, trace_id: str) -> Telemetry:
        from core.evidence.telemetry import Telemetry
        from integrations.telemetry.folder.tables import is_trace

        uploads, _ = self._files
        signals = (Signal.SPANS, Signal.LOGS)
        added = [
            Telemetry({signal: upload.telemetry[signal].filter(is_trace(trace_id)) for signal in signals})
            for upload in uploads
        ]
        return self._joined(self.base.read_trace(trace_id), added)

    def _joined(self, base: Telemetry, added: list[Telemetry]) -> Telemetry:
        from integrations.telemetry.live.merging import merge

        uploads, faults = self._files
        if uploads and isinstance(self.base, NoSource):
            base = replace(
                base, gaps=tuple(Gap(gap.signal, GapKind.NO_DATA, _NONE_GIVEN) for gap in base.gaps)
            )
        joined = merge([base, *added], {})
        gaps = [it for it in joined.gaps if it.kind is not GapKind.NO_DATA or joined[it.signal].is_empty()]
        # A file that cannot be read does not say what it holds. Most are logs.
        return replace(joined, gaps=(*gaps, *(Gap(Signal.LOGS, GapKind.FAILED, fault) for fault in faults)))

    @cached_property
    def _files(self) -> tuple[list[Upload], list[Phrase]]:
        """Those that were read, and what was wrong with the others."""
        from integrations.telemetry.uploads import read_upload

        uploads, faults = [], list(self.supplements.unread)
        for name, path in self.supplements.files:
            try:
                uploads.append(read_upload(path, name, zone=self.supplements.zone, now=self.supplements.now))
            except InputError as error:
                faults.append(error.phrase)
        return uploads, faults


def _look_back(file: Telemetry, gauges: Collection[Gauge], period: Period) -> pl.DataFrame:
    from core.evidence.telemetry import of_gauges

    rows = of_gauges(file[Signal.METRICS], gauges)
    return rows.filter(rows["time"].is_between(period.start, period.end))
