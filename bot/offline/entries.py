"""Experience entries, as the commands show them."""

import sys
from typing import Any

from bot.app import open_library
from bot.cli.output import emit, printable
from bot.settings import Settings
from core.experience.entry import Entry
from core.wording import Style


async def list_all(settings: Settings, *, json: bool) -> None:
    async with open_library(settings) as library:
        entries = await library.stores.experience.all()
    if not entries:
        print("No experience yet. Confirm a report's fix to add some.", file=sys.stderr)
    for entry in entries:
        line = _line(entry, Style(settings.zone))
        if json:
            emit(line)
        else:
            print(
                printable("{id}  {state:<10}  {component}: {cause}. Fix: {fix}".format_map(line)).replace(
                    "\n", " "
                )
            )


def _line(entry: Entry, style: Style) -> dict[str, Any]:
    return {
        "id": entry.id,
        "component": entry.component,
        "cause": style.render(entry.cause, "en"),
        "fix": style.render(entry.fix, "en"),
        "recallable": entry.recallable,
        "state": entry.state,
        "happened_at": entry.happened_at.isoformat(),
        "private_to": entry.scope.channel if entry.scope.private else None,
    }
