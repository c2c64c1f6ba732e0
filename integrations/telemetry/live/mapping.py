"""The optional file that says what an estate calls things."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self, TypeAlias

import yaml
from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError, model_validator

from core.datafiles import read_data
from core.errors import InputError

Role: TypeAlias = Literal[
    "service", "instance", "environment", "cluster", "level", "trace_id", "span_id", "message", "time"
]
Name: TypeAlias = Annotated[str, StringConstraints(pattern=r"^[A-Za-z_@][\w.@/-]*$")]

CONVENTIONS = read_data("integrations.telemetry.live", "conventions.yml")


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)


class Place(_Section):
    environment: str | None = None
    cluster: str | None = None


class Mapping(_Section):
    labels: dict[Role, list[Name] | Name] = {}
    aliases: dict[str, str] = {}
    queries: dict[str, str] = {}
    ignore_metrics: list[re.Pattern[str]] = []
    log_index: Annotated[str, StringConstraints(pattern=r"^[\w*][\w.,*:-]*$")] = CONVENTIONS["log_index"]
    default: Place = Place()
    channels: dict[str, Place] = {}

    @model_validator(mode="after")
    def _queries_keep_to_their_place(self) -> Self:
        for name, query in self.queries.items():
            if "$where" not in query:
                raise ValueError(f"the query {name} needs {{$where}}, or it would mix environments")
        return self

    def fields(self, role: Role) -> list[str]:
        """Likeliest first. The file's own names replace the conventional ones only for a place."""
        named = self.labels.get(role, [])
        own = [named] if isinstance(named, str) else named
        if role in self.labels and role in Place.model_fields:
            return own
        return list(dict.fromkeys(own + CONVENTIONS["fields"][role]))

    def label_names(self, role: Role) -> list[str]:
        """As Prometheus and Loki spell the fields."""
        return list(dict.fromkeys(re.sub(r"\W", "_", name, flags=re.ASCII) for name in self.fields(role)))

    @property
    def place(self) -> dict[Role, str]:
        wanted: dict[Role, str | None] = {
            "environment": self.default.environment,
            "cluster": self.default.cluster,
        }
        return {role: value for role, value in wanted.items() if value}


def load_mapping(path: Path | None) -> Mapping:
    if path is None:
        return Mapping()
    try:
        return Mapping.model_validate(yaml.safe_load(path.read_bytes()) or {})
    except OSError as error:
        raise InputError(f"Cannot read FIRSTLIGHT_MAPPING_FILE {path}: {error.strerror}.") from None
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from None
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the top level"
        raise InputError(f"{path} is not valid at {where}: {first['msg']}. See docs/sources.md.") from None
