"""A folder of Parquet, CSV or JSON Lines tables, as a telemetry source."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Self

from core.errors import InputError
from core.period import Period
from integrations.telemetry.folder.problems import say

if TYPE_CHECKING:
    from core.evidence.telemetry import Telemetry


@dataclass(frozen=True)
class FolderSource:
    """Polars is imported on the first read, so the process that answers people never loads it."""

    path: Path

    def __post_init__(self) -> None:
        try:
            next(self.path.iterdir(), None)
        except FileNotFoundError:
            raise InputError(say("no_folder", folder=str(self.path))) from None
        except NotADirectoryError:
            raise InputError(say("not_a_folder", folder=str(self.path))) from None
        except OSError as error:
            raise InputError(say("closed_folder", folder=str(self.path), cause=str(error.strerror))) from None

    def within(self, environment: str | None, cluster: str | None) -> Self:
        """A folder holds one estate."""
        return self

    def read(self, period: Period) -> Telemetry:
        from integrations.telemetry.folder.tables import read_period

        return read_period(self.path, period)

    def read_trace(self, trace_id: str) -> Telemetry:
        from integrations.telemetry.folder.tables import read_trace

        return read_trace(self.path, trace_id)
