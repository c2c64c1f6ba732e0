"""`firstlight replay`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import Json
from bot.offline.parts import Part


def replay(
    cases: Annotated[Path, typer.Argument(help="A folder of case folders, or one case folder.")],
    labels: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Score the reports against these labels (JSON Lines).")
    ] = None,
    without: Annotated[
        list[Part] | None, typer.Option(case_sensitive=False, help="Switch a part off. May be repeated.")
    ] = None,
    learn: Annotated[
        bool, typer.Option("--learn", help="Confirm each case's outcome.json, for the cases after it.")
    ] = False,
    json: Json = False,
) -> None:
    """Diagnose past incidents in order, without touching the real store."""
    import asyncio

    from bot.offline.replay import replay_cases
    from bot.settings import load_settings

    asyncio.run(
        replay_cases(
            load_settings(), cases, labels_file=labels, without=without or (), learn=learn, json=json
        )
    )
