"""`firstlight experience`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import Json
from bot.cli.running import with_library

app = typer.Typer(help="See, import and curate what the bot has learned.")

EntryId = Annotated[str, typer.Argument(metavar="ID", help="From `experience list`.")]


@app.command("list")
def list_entries(json: Json = False) -> None:
    """Show one line for each entry."""
    from bot.offline import entries

    with_library(lambda library: entries.list_all(library, json=json))


@app.command()
def show(entry: EntryId, json: Json = False) -> None:
    """Show an entry's lessons, evidence and history."""
    from bot.offline import entries

    with_library(lambda library: entries.show(library, entry, json=json))


@app.command()
def search(text: str, json: Json = False) -> None:
    """Find entries by meaning, in English or Chinese."""
    from bot.offline import entries

    with_library(lambda library: entries.search(library, text, json=json))


@app.command("import")
def import_files(
    paths: Annotated[
        list[Path], typer.Argument(help="Markdown, CSV or JSON Lines files, or folders of them.")
    ],
    json: Json = False,
) -> None:
    """Take in runbooks and past incidents."""
    from bot.offline import entries

    with_library(lambda library: entries.import_files(library, paths, json=json))


@app.command()
def export(json: Json = False) -> None:
    """Print every entry as JSON Lines that `import` reads."""
    from bot.offline import entries

    with_library(entries.export)


@app.command()
def retire(entry: EntryId, json: Json = False) -> None:
    """Stop offering an entry. Its history stays."""
    from bot.offline import entries
    from core.experience.votes import Ballot

    with_library(lambda library: entries.rule(library, entry, Ballot.RETIRED, json=json))


@app.command()
def restore(entry: EntryId, json: Json = False) -> None:
    """Offer again an entry that was retired or set aside."""
    from bot.offline import entries
    from core.experience.votes import Ballot

    with_library(lambda library: entries.rule(library, entry, Ballot.RESTORED, json=json))


@app.command()
def reindex(json: Json = False) -> None:
    """Rebuild the index from the database."""
    from bot.offline import entries

    with_library(lambda library: entries.reindex(library, json=json))
