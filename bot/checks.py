"""What `doctor` checks on this machine: the data folder, the telemetry and the models."""

import asyncio
from dataclasses import dataclass
from datetime import timedelta

from bot.app import now, open_library
from bot.settings import Settings
from bot.sources import telemetry_source
from core.errors import InputError
from core.evidence.findings import GapKind, Signal
from core.period import Period
from integrations.models.embedder import SentenceEmbedder
from integrations.models.names import ModelNameFinder
from integrations.models.tokenizer import Tokenizer

TELEMETRY_PROBE = timedelta(hours=1)


@dataclass(frozen=True, slots=True)
class Check:
    name: str
    ok: bool
    detail: str
    fix: str = ""


async def local_checks(settings: Settings) -> list[Check]:
    return [
        await _data_folder(settings),
        await asyncio.to_thread(_telemetry, settings),
        await asyncio.to_thread(_tokenizer, settings),
        *await _models(settings),
    ]


async def _data_folder(settings: Settings) -> Check:
    try:
        async with open_library(settings):
            return Check("data folder", True, str(settings.data_dir))
    except InputError as error:
        return Check(
            "data folder", False, str(error), "Set FIRSTLIGHT_DATA_DIR to a folder that you can write."
        )


def _telemetry(settings: Settings) -> Check:
    fix = "Set FIRSTLIGHT_TELEMETRY_DIR to a folder of readable metrics, logs or spans."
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


def _model_fix(setting: str) -> str:
    return f"Let this machine reach huggingface.co, or copy the model to a folder and set {setting} to it."
