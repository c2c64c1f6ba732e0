"""What `doctor` checks on this machine: the data folder, the telemetry and the models."""

import asyncio
from dataclasses import dataclass
from datetime import timedelta

from bot.app import now, open_library
from bot.llm_settings import counsel_of
from bot.settings import Settings
from bot.sources import telemetry_source
from core.counsel.model import LanguageModel, ModelError, Trouble
from core.counsel.opinion import in_words
from core.counsel.writing import REQUEST_TOKENS, Reading, request_prompt
from core.errors import InputError
from core.evidence.findings import GapKind, Signal
from core.experience.indexing import SIGNATURES
from core.period import Period
from integrations.models.embedder import SentenceEmbedder
from integrations.models.names import ModelNameFinder
from integrations.models.tokenizer import Tokenizer

TELEMETRY_PROBE = timedelta(hours=1)
_LANGUAGE_MODEL_FIXES = {
    Trouble.DOWN: "Start the server, or correct FIRSTLIGHT_LLM_URL.",
    Trouble.SLOW: "Raise FIRSTLIGHT_LLM_TIMEOUT_SECONDS, or serve a smaller model.",
    Trouble.RATE_LIMITED: "Try again later, or raise the key's quota.",
    Trouble.REFUSED: "Check FIRSTLIGHT_LLM_API_KEY and FIRSTLIGHT_LLM_MODEL, and that the URL ends in /v1.",
    Trouble.NONSENSE: "Use a server that follows a JSON schema, and switch the model's thinking mode off.",
}


@dataclass(frozen=True, slots=True)
class Check:
    name: str
    ok: bool
    detail: str
    fix: str = ""


async def local_checks(settings: Settings) -> list[Check]:
    return [
        *await _storage(settings),
        await asyncio.to_thread(_telemetry, settings),
        await asyncio.to_thread(_tokenizer, settings),
        *await _models(settings),
        *await language_model_checks(settings),
    ]


async def _storage(settings: Settings) -> list[Check]:
    name, fix = "data folder", "Set FIRSTLIGHT_DATA_DIR to a folder that you can write."
    if settings.database_url:
        name, fix = (
            "database",
            "Check FIRSTLIGHT_DATABASE_URL, and that its user may create tables and schemas.",
        )
    try:
        async with open_library(settings) as library:
            checks = [
                Check(name, True, "PostgreSQL answers" if settings.database_url else str(settings.data_dir))
            ]
            if settings.chroma_url:
                answers = await library.index.edition(SIGNATURES) is not None
                checks.append(
                    Check(
                        "index",
                        answers,
                        library.index.problem or "Chroma answers",
                        "" if answers else "Check FIRSTLIGHT_CHROMA_URL.",
                    )
                )
            return checks
    except InputError as error:
        return [Check(name, False, str(error), fix)]


def _telemetry(settings: Settings) -> Check:
    fix = "Set the URL of a server, such as FIRSTLIGHT_PROMETHEUS_URL, or FIRSTLIGHT_TELEMETRY_DIR."
    try:
        telemetry = telemetry_source(settings).read(Period(now() - TELEMETRY_PROBE, now()))
    except InputError as error:
        return Check("telemetry", False, str(error), fix)
    failures = dict.fromkeys(str(gap.reason) for gap in telemetry.gaps if gap.kind is GapKind.FAILED)
    if failures:
        return Check("telemetry", False, "; ".join(failures), fix)
    counts = [f"{signal}: {rows:,} rows" for signal in Signal if (rows := telemetry[signal].height)]
    notes = [f"{gap.signal}: {gap.reason}" for gap in telemetry.gaps]
    return Check("telemetry", True, "in the last hour, " + "; ".join(counts + notes))


def _tokenizer(settings: Settings) -> Check:
    try:
        Tokenizer(settings.tokenizer_model).load()
    except OSError as error:
        return Check("tokenizer", False, str(error), _model_fix("FIRSTLIGHT_TOKENIZER_MODEL"))
    return Check("tokenizer", True, settings.tokenizer_model)


async def _models(settings: Settings) -> list[Check]:
    embedder = SentenceEmbedder(settings.embedding_model)
    names = ModelNameFinder(settings.names_model, embedder.worker)
    try:
        return [
            await _model("embedding model", embedder, "FIRSTLIGHT_EMBEDDING_MODEL"),
            await _model("model for names", names, "FIRSTLIGHT_NAMES_MODEL"),
        ]
    finally:
        embedder.close()


async def _model(name: str, model: SentenceEmbedder | ModelNameFinder, setting: str) -> Check:
    if await model.load():
        return Check(name, True, model.model)
    return Check(name, False, model.problem or "", _model_fix(setting))


async def language_model_checks(settings: Settings) -> list[Check]:
    try:
        counsel = counsel_of(settings)
    except InputError as error:
        return [Check("language model", False, str(error), "See docs/language-models.md.")]
    if counsel is None:
        return []
    models = {"language model": counsel.model} | {
        f"{expert}'s model": it for expert, it in counsel.experts.items()
    }
    return [await _language_model(name, model) for name, model in models.items()]


async def _language_model(name: str, model: LanguageModel) -> Check:
    try:
        await model.ask(request_prompt("Thanks."), Reading, REQUEST_TOKENS)
    except ModelError as error:
        detail = f"{model.name} {in_words(error.trouble)}" + (f" ({error.detail})" if error.detail else "")
        return Check(name, False, detail, _LANGUAGE_MODEL_FIXES[error.trouble])
    return Check(name, True, f"{model.name} answers in the shape asked for")


def _model_fix(setting: str) -> str:
    return f"Let this machine reach huggingface.co, or copy the model to a folder and set {setting} to it."
