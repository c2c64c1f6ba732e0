"""How to reach a server, and how much may be asked of it."""

from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from core.wording import Phrasebook

say = Phrasebook("integrations.telemetry.live")


class Kind(StrEnum):
    PROMETHEUS = "Prometheus"
    JAEGER = "Jaeger"
    TEMPO = "Tempo"
    LOKI = "Loki"
    OPENSEARCH = "OpenSearch"

    @property
    def setting(self) -> str:
        return f"FIRSTLIGHT_{self.name}"


@dataclass(frozen=True, kw_only=True)
class Server:
    kind: Kind
    url: str
    """With no credentials and no closing slash, like `link_url`."""
    link_url: str
    headers: dict[str, str] = field(repr=False)
    secrets: tuple[str, ...] = field(repr=False)
    """To be struck from whatever the server says back."""
    ca_file: Path | None


class Budget(BaseModel):
    """For one question. The defaults suit a server that is already in trouble."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    seconds: float = Field(20, gt=0)
    """For all servers together."""
    requests_at_once: int = Field(4, ge=1)
    """To each server: a fifth of the queries that Prometheus runs at once."""
    metrics: int = Field(150, ge=1)
    samples: int = Field(3_000_000, ge=1)
    log_lines: int = Field(100_000, ge=2)
    spans: int = Field(150_000, ge=1)
    answer_megabytes: float = Field(64, gt=0)
    """Of one answer, unpacked. Parsing takes several times as much memory."""
