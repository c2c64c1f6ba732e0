"""Every setting, from the environment or `.env`. docs/settings.md describes them."""

from datetime import tzinfo
from pathlib import Path
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, StringConstraints, ValidationError
from pydantic_settings import NoDecode, SettingsConfigDict
from tzlocal import get_localzone

from bot.llm_settings import LlmSettings
from bot.logs import configure_logs
from bot.source_settings import SourceSettings
from core.errors import InputError
from core.evidence.thresholds import Thresholds
from core.experience.schedule import Schedule
from core.memory.limits import MemoryLimits


def _split(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


def _with_listed_minutes(value: object) -> object:
    """pydantic-settings leaves a list inside a plain dataclass as text."""
    if isinstance(value, dict) and isinstance(minutes := value.get("recovery_minutes"), str):
        return value | {"recovery_minutes": _split(minutes.strip("[] "))}
    return value


def _channel_id(value: str | None) -> str | None:
    if value and not (value.isalnum() and value.isupper()):
        raise ValueError("give the channel's id, such as C0123ABC, from the foot of its About tab")
    return value


Names = Annotated[tuple[str, ...], NoDecode, BeforeValidator(_split)]


class Settings(SourceSettings, LlmSettings):
    model_config = SettingsConfigDict(
        env_prefix="FIRSTLIGHT_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        env_nested_delimiter="__",
        extra="ignore",
        populate_by_name=True,
    )

    slack_bot_token: SecretStr | None = Field(None, validation_alias="SLACK_BOT_TOKEN")
    slack_app_token: SecretStr | None = Field(None, validation_alias="SLACK_APP_TOKEN")
    slack_signing_secret: SecretStr | None = Field(None, validation_alias="SLACK_SIGNING_SECRET")
    slack_api_url: str = Field("https://slack.com/api/", validation_alias="SLACK_API_URL")

    host: str = "127.0.0.1"
    port: int = Field(3000, ge=0, le=65535)
    data_dir: Path = Field(default_factory=lambda: user_data_path("firstlight"))
    database_url: SecretStr | None = None
    chroma_url: Annotated[str, StringConstraints(pattern="^https?://")] | None = None
    timezone: ZoneInfo | None = None
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"

    embedding_model: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    names_model: str = "dslim/distilbert-NER"
    tokenizer_model: str = "openai-community/gpt2"

    alert_token: SecretStr | None = None
    alert_channel: Annotated[str | None, AfterValidator(_channel_id)] = None

    worked_emoji: str = "white_check_mark"
    failed_emoji: str = "x"
    responders: Names = ()
    shared_channels: Names = ()

    workers: int = Field(2, ge=1)
    keep_threads_days: int = Field(30, ge=1)
    keep_history_days: int = Field(365, ge=1)
    memory: MemoryLimits = MemoryLimits()
    schedule: Annotated[Schedule, BeforeValidator(_with_listed_minutes)] = Schedule()
    thresholds: Thresholds = Thresholds()

    @property
    def zone(self) -> tzinfo:
        return self.timezone or get_localzone()


def load_settings(*, telemetry_dir: Path | None = None) -> Settings:
    """Also sets up logging, which every command wants as soon as the level is known."""
    try:
        settings = Settings(telemetry_dir=telemetry_dir) if telemetry_dir else Settings()
    except ValidationError as error:
        first = error.errors()[0]
        name = "__".join(map(str, first["loc"])).upper()
        prefix = "" if name.startswith("SLACK_") else "FIRSTLIGHT_"
        raise InputError(f"{prefix}{name} is not valid: {first['msg']}.") from None
    configure_logs(settings.log_level)
    return settings
