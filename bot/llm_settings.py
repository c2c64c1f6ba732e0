"""Which language model is used, if any. docs/language-models.md describes these settings."""

from pathlib import Path
from typing import Annotated

import yaml
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, HttpUrl, TypeAdapter, ValidationError
from pydantic_settings import BaseSettings

from bot.llm_metrics import count_call
from bot.source_settings import Address, HeaderValue
from core.counsel.counsel import (
    CONTEXT_TOKENS,
    DIAGNOSIS_TOKENS,
    EXPERT_PROMPT_TOKENS,
    INCIDENT_TOKENS,
    SHORTEST_PROMPT_TOKENS,
    Counsel,
)
from core.counsel.model import LanguageModel
from core.counsel.profiles import Profile, Profiles, key_of, shipped_profiles
from core.diagnosis.report import Expert
from core.errors import InputError


def _without_password(url: HttpUrl) -> HttpUrl:
    if url.username or url.password:
        raise ValueError("put the key in its own setting, not in the address")
    return url


ModelAddress = Annotated[Address, AfterValidator(_without_password)]


class OwnModel(BaseModel):
    """An expert's, as after training. With no URL, it is on the common server."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    model: str
    url: ModelAddress | None = None
    api_key: HeaderValue | None = None


class LlmSettings(BaseSettings):
    llm_url: ModelAddress | None = None
    llm_model: str | None = None
    llm_api_key: HeaderValue | None = None
    llm_provider: str | None = None
    llm_temperature: float = Field(0.2, ge=0, le=2)
    llm_timeout_seconds: float = Field(120, gt=0)
    llm_profiles: Path | None = None
    llm_prompt_tokens: int = Field(EXPERT_PROMPT_TOKENS, ge=SHORTEST_PROMPT_TOKENS, lt=CONTEXT_TOKENS)
    llm_diagnosis_tokens: int = Field(DIAGNOSIS_TOKENS, ge=0)
    llm_incident_tokens: int = Field(INCIDENT_TOKENS, ge=0)

    llm_sentinel: OwnModel | None = None
    llm_diagnoser: OwnModel | None = None
    llm_detective: OwnModel | None = None


def counsel_of(settings: LlmSettings) -> Counsel | None:
    own = {expert: it for expert in Expert if (it := getattr(settings, f"llm_{key_of(expert)}"))}
    if not (settings.llm_url or settings.llm_provider or settings.llm_model or own):
        return None
    if not settings.llm_model or bool(settings.llm_url) == bool(settings.llm_provider):
        raise InputError(
            "Set FIRSTLIGHT_LLM_MODEL, with either FIRSTLIGHT_LLM_URL or FIRSTLIGHT_LLM_PROVIDER."
        )
    return Counsel(
        profiles=profiles_of(settings),
        model=served_model(settings, OwnModel(model=settings.llm_model)),
        experts={expert: served_model(settings, it) for expert, it in own.items()},
        prompt_tokens=settings.llm_prompt_tokens,
        diagnosis_tokens=settings.llm_diagnosis_tokens,
        incident_tokens=settings.llm_incident_tokens,
        on_call=count_call,
    )


def served_model(settings: LlmSettings, own: OwnModel) -> LanguageModel:
    from integrations.llm.adapter import ServedModel

    url = own.url or settings.llm_url
    temperature, seconds = settings.llm_temperature, settings.llm_timeout_seconds
    if url is None:
        provider = str(settings.llm_provider)
        return ServedModel.of_provider(provider, own.model, temperature=temperature, timeout_seconds=seconds)
    key = own.api_key or (settings.llm_api_key if url == settings.llm_url else None)
    secret = key.get_secret_value() if key else None
    return ServedModel.at(
        str(url), own.model, api_key=secret, temperature=temperature, timeout_seconds=seconds
    )


def profiles_of(settings: LlmSettings) -> Profiles:
    """An expert that the file leaves out keeps its shipped profile."""
    path, shipped = settings.llm_profiles, shipped_profiles()
    if path is None:
        return shipped
    try:
        edited = TypeAdapter(dict[str, Profile]).validate_python(yaml.safe_load(path.read_bytes()))
    except ValidationError as error:
        first = error.errors()[0]
        raise _bad_profiles(path, " ".join([*map(str, first["loc"]), first["msg"]])) from None
    except (OSError, yaml.YAMLError) as error:
        raise _bad_profiles(path, " ".join(str(error).split())) from None
    keys = list(map(key_of, Expert))
    if strays := edited.keys() - keys:
        raise _bad_profiles(path, f"{min(strays)} is none of {', '.join(keys)}")
    return {expert: edited.get(key_of(expert), shipped[expert]) for expert in Expert}


def _bad_profiles(path: Path, reason: str) -> InputError:
    return InputError(f"Cannot use {path} as FIRSTLIGHT_LLM_PROFILES: {reason}.")
