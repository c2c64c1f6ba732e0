"""Logs, metrics and traces that people hand over as a file."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, tzinfo
from pathlib import Path
from typing import TYPE_CHECKING

from core.period import Period
from core.wording import Phrase
from integrations.telemetry.uploads.unpacking import LARGEST_UNPACKED, read_text

if TYPE_CHECKING:
    from core.evidence.telemetry import Telemetry

__all__ = ["LARGEST_UNPACKED", "Upload", "read_upload"]


@dataclass(frozen=True)
class Upload:
    telemetry: Telemetry
    period: Period
    """From its first time to its last."""
    summary: tuple[Phrase, ...]


def read_upload(path: Path, name: str, *, zone: tzinfo, now: datetime) -> Upload:
    """The content tells the kind. `name` is what its owner called the file; `zone` is for times with none."""
    text = read_text(path, name)
    # Imported late, so that the process that answers people never loads polars.
    from integrations.telemetry.uploads.kinds import read_any
    from integrations.telemetry.uploads.origin import Origin

    return Upload(*read_any(text, Origin(name, zone, now)))
