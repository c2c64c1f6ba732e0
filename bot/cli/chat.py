"""`firstlight chat`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import Json, Telemetry


def chat(
    transcript: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Play threads from a JSON Lines file.")
    ] = None,
    telemetry: Telemetry = None,
    json: Json = False,
) -> None:
    """Hold the same conversation as in Slack, in the terminal."""
    import asyncio

    from bot.settings import load_settings
    from bot.terminal.prompt import converse
    from bot.terminal.transcript import play_transcript

    settings = load_settings(telemetry_dir=telemetry)
    asyncio.run(
        play_transcript(settings, transcript, json=json) if transcript else converse(settings, json=json)
    )
