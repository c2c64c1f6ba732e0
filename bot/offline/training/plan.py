"""What `firstlight train` was asked to do."""

from pathlib import Path

from pydantic import BaseModel, Field, ValidationError, field_validator

from bot.llm_settings import ModelAddress
from core.counsel.answers import LONGEST_REASONING
from core.counsel.profiles import key_of
from core.diagnosis.report import Expert
from core.errors import InputError


class Recipe(BaseModel, frozen=True, allow_inf_nan=False):
    """The options that stay the same throughout a run."""

    batch: int
    answers: int
    epochs: int
    learning_rate: float = Field(gt=0, lt=1)
    kl_weight: float = Field(ge=0)
    judge_weight: float = Field(ge=0, le=1)
    reasoning_length: int | None = Field(le=LONGEST_REASONING)
    seed: int


class Plan(BaseModel, frozen=True):
    base: str
    cases: tuple[Path, ...]
    labels: tuple[Path, ...]
    include_private: bool
    expert: tuple[Expert, ...]
    out: Path | None
    steps: int
    threads: int | None
    judge_model: str | None
    judge_url: ModelAddress | None
    judge_version: str
    recipe: Recipe

    @field_validator("base")
    @classmethod
    def _from_anywhere(cls, base: str) -> str:
        """The adapter records it, and is loaded from other folders."""
        return str(Path(base).resolve()) if Path(base).is_dir() else base

    @field_validator("expert", mode="before")
    @classmethod
    def _by_key(cls, keys: list[str] | None) -> list[Expert]:
        experts = {key_of(it): it for it in Expert}
        wanted = {it.lower() for it in keys or experts}
        if strays := wanted - experts.keys():
            raise ValueError(f"{min(strays)} is none of {', '.join(experts)}")
        return [it for key, it in experts.items() if key in wanted]


def plan_of(**options: object) -> Plan:
    try:
        plan = Plan.model_validate(options)
    except ValidationError as error:
        first = error.errors()[0]
        reason = first["msg"].removeprefix("Value error, ")
        raise InputError(f"Cannot use {option_name(str(first['loc'][-1]))}: {reason}.") from None
    if plan.labels and not plan.cases:
        raise InputError("--labels needs --cases, the folders that it labels.")
    return plan


def option_name(field: str) -> str:
    return "--" + field.replace("_", "-")
