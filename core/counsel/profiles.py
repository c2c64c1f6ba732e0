"""Who each of the model's experts is told to be."""

from collections.abc import Mapping
from typing import TypeAlias

from pydantic import BaseModel, ConfigDict

from core.datafiles import read_data
from core.diagnosis.report import Expert


class Profile(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    task: str
    instructions: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()


Profiles: TypeAlias = Mapping[Expert, Profile]


def key_of(expert: Expert) -> str:
    """How files and settings name an expert."""
    return expert.name.lower()


def shipped_profiles() -> Profiles:
    data = read_data(__package__, "profiles.yml")
    return {expert: Profile.model_validate(data[key_of(expert)]) for expert in Expert}
