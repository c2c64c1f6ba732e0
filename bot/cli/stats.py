"""`firstlight stats`."""

from bot.cli.options import Json
from bot.cli.running import with_library


def stats(json: Json = False) -> None:
    """Show open incidents, confirmed accuracy, recurring causes and the most reused experience."""
    from bot.offline.stats import show_stats

    with_library(lambda library: show_stats(library, json=json))
