"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Json = Annotated[bool, typer.Option("--json", help="Print only JSON Lines on standard output.")]
Telemetry = Annotated[
    Path | None, typer.Option(metavar="DIR", help="A telemetry folder, in place of the configured sources.")
]
