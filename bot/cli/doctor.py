"""`firstlight doctor`."""

import typer

from bot.cli.options import Json
from bot.cli.output import emit


def doctor(json: Json = False) -> None:
    """Check the settings, Slack, the models and the telemetry source, and say how to fix each failure."""
    import asyncio
    from dataclasses import asdict

    from bot.checks import local_checks
    from bot.settings import load_settings
    from bot.slack.checks import slack_checks

    settings = load_settings()
    checks = asyncio.run(slack_checks(settings)) + asyncio.run(local_checks(settings))
    for check in checks:
        if json:
            emit(asdict(check))
            continue
        mark = typer.style("ok  ", fg="green") if check.ok else typer.style("FAIL", fg="red")
        typer.echo(f"{mark} {check.name}: {check.detail}")
        if check.fix:
            typer.echo(f"     {check.fix}")
    if not all(check.ok for check in checks):
        raise typer.Exit(1)
