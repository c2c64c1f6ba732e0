"""Tries each importance threshold on a team's own threads."""

from dataclasses import asdict
from pathlib import Path

from bot.cli.output import emit
from bot.jsonfiles import read_json_lines
from bot.offline.tokens import exact_token_counter
from bot.settings import Settings
from bot.terminal.transcript import Script, messages_of
from core.errors import InputError
from core.memory.remembered import remember
from core.memory.tuning import best_of, try_thresholds
from integrations.models.embedder import SentenceEmbedder


async def tune_threshold(settings: Settings, path: Path, *, json: bool) -> None:
    threads = [[remember(it) for it in messages_of(script)] for script in read_json_lines(path, Script)]
    # It is never loaded: only the references that words alone make plain are counted.
    embedder = SentenceEmbedder(settings.embedding_model)
    trials = await try_thresholds(threads, settings.memory, exact_token_counter(settings), embedder)
    if not trials[0].references:
        raise InputError(f"Nobody in {path} repeats or asks for an identifier. Give more or longer threads.")
    best = best_of(trials, settings.memory.importance_threshold)
    for trial in trials:
        if json:
            emit({**asdict(trial), "best": trial is best})
        else:
            mark = "  best" if trial is best else ""
            print(f"{trial.threshold:.2f}  kept {trial.kept:,} of {trial.references:,} references{mark}")
    if json:
        return
    if len({it.kept for it in trials}) == 1:
        print("The threshold makes no difference on these threads. Leave it as it is.")
    else:
        print(f"Set FIRSTLIGHT_MEMORY__IMPORTANCE_THRESHOLD={best.threshold}")
        print(f"or, for one channel, FIRSTLIGHT_MEMORY__CHANNEL_THRESHOLDS__<channel id>={best.threshold}")
