"""`firstlight experience`."""

import typer

from bot.cli.options import Json

app = typer.Typer(help="See what responders have confirmed.")


@app.command("list")
def list_entries(json: Json = False) -> None:
    """Show one line for each entry."""
    import asyncio

    from bot.offline.entries import list_all
    from bot.settings import load_settings

    asyncio.run(list_all(load_settings(), json=json))
