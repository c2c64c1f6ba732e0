"""Where telemetry comes from."""

from pathlib import Path

from pydantic_settings import BaseSettings


class SourceSettings(BaseSettings):
    telemetry_dir: Path | None = None
