"""Trains each expert in turn, and says which adapters are worth serving."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from filelock import FileLock, Timeout
from rich.console import Console
from rich.progress import track

from bot.app import open_library
from bot.llm_settings import OwnModel, profiles_of, served_model
from bot.offline.tokens import exact_token_counter
from bot.offline.training.incidents import Incident, confirmed_incidents, incident_of, labelled_cases
from bot.offline.training.output import Result, show_result, show_step
from bot.offline.training.plan import Plan
from bot.offline.training.tasks import FEWEST_INCIDENTS, Exercise, exercises_of, majority_hits
from bot.settings import Settings
from core.counsel.profiles import key_of
from core.diagnosis.report import Expert
from core.errors import InputError
from integrations.models.runtime import prepare_process
from integrations.training.judge import Judge, listed_version

if TYPE_CHECKING:
    from bot.offline.training.run import Run

Item = TypeVar("Item")


async def train_experts(settings: Settings, plan: Plan, *, json: bool) -> None:
    prepare_process()
    judge = await _judge(settings, plan) if plan.recipe.judge_weight else None
    exercises = _exercises(settings, plan, await _incidents(settings, plan))
    # Importing these takes seconds, which a mistake in the options need not wait for.
    import torch

    from bot.offline.training.run import Run

    torch.set_num_threads(plan.threads or os.cpu_count() or 1)
    profiles = profiles_of(settings)
    with _claimed(plan.out or settings.data_dir / "training") as out:
        runs = [Run(plan, own, judge, profiles[expert].task, out) for expert, own in exercises.items()]
        for run in runs:
            show_result(await _train(run, json=json), json=json)


async def _train(run: "Run", *, json: bool) -> Result:
    from bot.offline.training.run import Learner

    learner, checkpoint = Learner(run), run.checkpoint
    done = len(checkpoint.curve)
    _note(
        f"{run.key}: learning from {len(run.learned)} incidents on the {learner.policy.device}, "
        f"with {len(run.held_out)} held out{f', resuming after step {done}' if done else ''}."
    )
    for _ in range(done, run.plan.steps):
        show_step(run.key, await learner.step(), run.plan.steps, json=json)
    learner.policy.save_adapter(run.adapter)
    if checkpoint.untrained is None:
        with learner.policy.untrained():
            checkpoint.untrained = await learner.hits(_tracked(run.held_out, "Testing the untrained model"))
        checkpoint.write(run.path)
    return Result(
        expert=run.key,
        adapter=run.adapter,
        held_out=len(run.held_out),
        trained=await learner.hits(_tracked(run.held_out, "Testing the adapter")),
        untrained=checkpoint.untrained,
        majority=majority_hits(run.learned, run.held_out),
        judge=run.judge.identity["judge"] if run.judge else None,
        curve=[it["reward"] for it in checkpoint.curve],
    )


async def _judge(settings: Settings, plan: Plan) -> Judge:
    name, url = plan.judge_model or settings.llm_model, plan.judge_url or settings.llm_url
    if not (name and (url or settings.llm_provider)):
        raise InputError("Training needs a judge. Give --judge-url and --judge-model, or --judge-weight 0.")
    # The key is for the configured server alone.
    key = settings.llm_api_key if url == settings.llm_url else None
    listed = await listed_version(str(url), name, key.get_secret_value() if key else None) if url else ""
    steady = settings.model_copy(update={"llm_temperature": 0})
    return Judge(
        served_model(steady, OwnModel(model=name, url=url)), f"{plan.judge_version} {listed}".strip()
    )


async def _incidents(settings: Settings, plan: Plan) -> list[Incident]:
    if plan.cases:
        cases = labelled_cases(settings, plan.cases, plan.labels)
        return [incident_of(case, label, settings) for case, label in _tracked(cases, "Reading cases")]
    async with open_library(settings) as library:
        entries = await library.stores.experience.all()
    if not plan.include_private and (private := sum(it.recallable and it.scope.private for it in entries)):
        _note(f"Entries from private channels left out: {private}. See --include-private.")
    return confirmed_incidents(entries, include_private=plan.include_private)


def _exercises(settings: Settings, plan: Plan, incidents: list[Incident]) -> dict[Expert, list[Exercise]]:
    """With the bot's own tokenizer, budget and profiles, so that the prompts are those that it serves."""
    count_tokens, profiles = exact_token_counter(settings), profiles_of(settings)
    every = {
        it: exercises_of(it, incidents, settings.llm_prompt_tokens, count_tokens, profiles)
        for it in plan.expert
    }
    few = {expert: len(own) for expert, own in every.items() if len(own) < FEWEST_INCIDENTS}
    counts = ", ".join(f"the {key_of(expert)} has {count}" for expert, count in few.items())
    lack = f"An expert needs {FEWEST_INCIDENTS} incidents with findings and an answer to its task: {counts}."
    if len(few) == len(every):
        raise InputError(f"{lack} Confirm more, or give --cases and --labels.")
    if few:
        _note(f"{lack} Training the rest.")
    return {expert: own for expert, own in every.items() if expert not in few}


@contextmanager
def _claimed(folder: Path) -> Iterator[Path]:
    lock = FileLock(folder / "train.lock")
    try:
        # Weights can give away what they learned from.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        raise InputError(f"Another `firstlight train` is using {folder}. Give another --out.") from None
    except OSError as error:
        raise InputError(f"Cannot write to {folder}: {error.strerror}. Give another --out.") from None
    try:
        yield folder.resolve()
    finally:
        lock.release()


def _tracked(items: Sequence[Item], doing: str) -> Iterator[Item]:
    console = Console(stderr=True)
    yield from track(items, doing, console=console, transient=True, disable=not console.is_terminal)


def _note(text: str) -> None:
    print(text, file=sys.stderr)
