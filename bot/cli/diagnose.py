"""`firstlight diagnose`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import Json, Telemetry


def diagnose(
    question: Annotated[str, typer.Argument(help='Such as "what broke since 14:05?"')],
    telemetry: Telemetry = None,
    file: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE", exists=True, dir_okay=False, help="Logs, metrics or traces. Can be repeated."
        ),
    ] = None,
    at: Annotated[
        str | None, typer.Option(metavar="TIME", help="The moment of asking, such as 2027-01-02T14:30+08:00.")
    ] = None,
    trail: Annotated[bool, typer.Option("--trail", help="Show the review trail too.")] = False,
    json: Json = False,
) -> None:
    """Write one Root Cause Report."""
    import asyncio

    from bot.offline.one_report import diagnose_once
    from bot.settings import load_settings

    settings = load_settings(telemetry_dir=telemetry)
    asyncio.run(diagnose_once(settings, question, at=at, files=file or (), trail=trail, json=json))
