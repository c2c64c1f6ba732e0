"""Where telemetry comes from. docs/sources.md describes these settings."""

import ssl
from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    FilePath,
    HttpUrl,
    Secret,
    SecretStr,
    StringConstraints,
)
from pydantic_settings import BaseSettings

from integrations.telemetry.live.server import Budget, Kind


def _base_address(url: HttpUrl) -> HttpUrl:
    if url.query or url.fragment:
        raise ValueError("give the base address, with nothing after ? or #")
    return url


def _fit_for_a_header(secret: SecretStr) -> SecretStr:
    text = secret.get_secret_value().strip()
    if not (text and text.isascii() and text.isprintable()):
        raise ValueError("it must be one line of ASCII")
    return SecretStr(text)


def _certificates(path: Path) -> Path:
    try:
        ssl.create_default_context(cafile=path)
    except OSError:
        raise ValueError("it is not a readable PEM file of certificates") from None
    return path.resolve()


Address = Annotated[HttpUrl, AfterValidator(_base_address)]
HeaderValue = Annotated[SecretStr, AfterValidator(_fit_for_a_header)]


class Access(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    token: HeaderValue | None = None
    username: str | None = None
    password: SecretStr | None = None
    tenant: Annotated[str, StringConstraints(pattern=r"^[!-~]+$")] | None = None
    headers: dict[Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]+$")], HeaderValue] = {}
    ca_file: Annotated[FilePath, AfterValidator(_certificates)] | None = None
    link_url: Address | None = None


class SourceSettings(BaseSettings):
    telemetry_dir: Path | None = None
    mapping_file: Path | None = None
    budget: Budget = Budget()

    # A URL may hold a password.
    prometheus_url: Secret[Address] | None = None
    jaeger_url: Secret[Address] | None = None
    tempo_url: Secret[Address] | None = None
    loki_url: Secret[Address] | None = None
    opensearch_url: Secret[Address] | None = None

    prometheus: Access = Access()
    jaeger: Access = Access()
    tempo: Access = Access()
    loki: Access = Access()
    opensearch: Access = Access()

    def __init__(self, **values: Any) -> None:
        """A folder given outright, as by `--telemetry`, is read in place of the environment's servers."""
        if values.get("telemetry_dir"):
            values = {f"{kind.lower()}_url": None for kind in Kind} | values
        super().__init__(**values)
