"""Loads the models and the slow imports in the background, so that nobody's question waits for them."""

import asyncio
import importlib
import threading

import structlog
from prometheus_client import Gauge

from bot.app import App
from core.conversation import paraphrases
from core.conversation.warm_up import compile_patterns
from integrations.models.tokenizer import Tokenizer

log = structlog.get_logger()

MODELS_LOADED = Gauge("firstlight_models_loaded", "1 once the embedding and names models have loaded")


async def warm_up(app: App) -> None:
    if not app.tokenizer.loaded:
        # A daemon, so that a stalled download cannot hold up the exit.
        threading.Thread(target=_load_tokenizer, args=(app.tokenizer,), daemon=True).start()
    # Before the models, so that the first diagnosis does not share the cores with torch's imports.
    await asyncio.gather(app.context.workers.run(_import_evidence), asyncio.to_thread(compile_patterns))
    await app.library.load_models()
    await paraphrases.examples_for(app.library.embedder)
    MODELS_LOADED.set(app.library.embedder.loaded and app.library.names.loaded)


def _import_evidence() -> None:
    for module in ("core.evidence.gather", "matplotlib.figure"):
        importlib.import_module(module)


def _load_tokenizer(tokenizer: Tokenizer) -> None:
    try:
        tokenizer.load()
    except OSError as error:
        log.warning("the tokenizer is not available, so tokens are estimated", reason=str(error))
