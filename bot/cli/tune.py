"""`firstlight tune`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import Json


def tune(
    transcripts: Annotated[Path, typer.Argument(help="Threads as JSON Lines, as for `chat --transcript`.")],
    json: Json = False,
) -> None:
    """Find the importance threshold that keeps the most of what your team refers back to."""
    import asyncio

    from bot.offline.tuning import tune_threshold
    from bot.settings import load_settings

    asyncio.run(tune_threshold(load_settings(), transcripts, json=json))
