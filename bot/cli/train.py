"""`firstlight train`."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import Json

EXTRA = ("peft", "llguidance")


def train(
    base: Annotated[str, typer.Argument(help="The chat model to adapt: a name on the hub, or a folder.")],
    cases: Annotated[
        list[Path] | None,
        typer.Option(metavar="DIR", help="Case folders, in place of the store. May be repeated."),
    ] = None,
    labels: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Their labels, as for replay. May be repeated.")
    ] = None,
    include_private: Annotated[
        bool, typer.Option("--include-private", help="Also learn from private channels. Weights can leak.")
    ] = False,
    expert: Annotated[
        list[str] | None, typer.Option(help="sentinel, diagnoser or detective. All three by default.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="For adapters and checkpoints. A run there is resumed.")
    ] = None,
    steps: Annotated[int, typer.Option(min=1, help="For each expert, counting those already done.")] = 100,
    batch: Annotated[int, typer.Option(min=1, help="Incidents in a step.")] = 4,
    answers: Annotated[int, typer.Option(min=2, help="Answers tried for each incident.")] = 6,
    epochs: Annotated[int, typer.Option(min=1, help="Passes over a step's answers.")] = 2,
    learning_rate: float = 1e-4,
    kl_weight: Annotated[float, typer.Option(help="The penalty for straying from the base.")] = 0.05,
    judge_weight: Annotated[float, typer.Option(help="The judge's share of the reward, from 0 to 1.")] = 0.3,
    judge_model: Annotated[str | None, typer.Option(help="By default, FIRSTLIGHT_LLM_MODEL.")] = None,
    judge_url: Annotated[str | None, typer.Option(help="By default, FIRSTLIGHT_LLM_URL.")] = None,
    judge_version: Annotated[str, typer.Option(help="Your own name for the judge's version.")] = "",
    reasoning_length: Annotated[
        int | None, typer.Option(min=20, help="Fewer characters than are served, for speed.")
    ] = None,
    threads: Annotated[int | None, typer.Option(min=1, help="For the CPU. All cores by default.")] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**31)] = 0,
    json: Json = False,
) -> None:
    """Train a LoRA adapter for each expert with PPO, on confirmed incidents."""
    from core.errors import InputError

    if not all(map(find_spec, EXTRA)):
        raise InputError("Training needs an extra. In Firstlight's folder, run: pip install '.[train]'")
    import asyncio

    from bot.offline.training.experts import train_experts
    from bot.offline.training.plan import plan_of
    from bot.settings import load_settings

    plan = plan_of(
        base=base,
        cases=cases or (),
        labels=labels or (),
        include_private=include_private,
        expert=expert,
        out=out,
        steps=steps,
        threads=threads,
        judge_model=judge_model,
        judge_url=judge_url,
        judge_version=judge_version,
        recipe={
            "batch": batch,
            "answers": answers,
            "epochs": epochs,
            "learning_rate": learning_rate,
            "kl_weight": kl_weight,
            "judge_weight": judge_weight,
            "reasoning_length": reasoning_length,
            "seed": seed,
        },
    )
    asyncio.run(train_experts(load_settings(), plan, json=json))
