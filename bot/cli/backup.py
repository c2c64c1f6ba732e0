"""`firstlight backup` and `firstlight restore`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.options import Json
from bot.cli.output import emit
from bot.cli.running import with_library

if TYPE_CHECKING:
    from bot.app import Library


def backup(file: Annotated[Path, typer.Argument(help="A new file.")], json: Json = False) -> None:
    """Copy all that is stored into one file. The bot can go on running."""
    from integrations.storage.backup import back_up

    async def run(library: Library) -> None:
        back_up(library.database.url, file)

    with_library(run)
    if json:
        emit({"saved": str(file)})
    else:
        print(f"Saved {file}.")


def restore(file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)], json: Json = False) -> None:
    """Load a backup into an empty data folder or database."""
    from integrations.storage import backup

    async def run(library: Library) -> None:
        backup.restore(file, library.database.url)

    with_library(run)
    if json:
        emit({"restored": str(file)})
    else:
        print("Restored. The index is rebuilt when the bot next runs.")
