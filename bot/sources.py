"""Builds the telemetry source that the settings describe."""

from bot.source_settings import SourceSettings
from core.ports import TelemetrySource
from integrations.telemetry.folder import FolderSource
from integrations.telemetry.unconfigured import NoSource


def telemetry_source(settings: SourceSettings) -> TelemetrySource:
    return FolderSource(settings.telemetry_dir) if settings.telemetry_dir else NoSource()
