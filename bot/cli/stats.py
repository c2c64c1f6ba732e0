"""`firstlight stats`."""

from bot.cli.options import Json


def stats(json: Json = False) -> None:
    """Show open incidents, confirmed accuracy, recurring causes and the most reused experience."""
    import asyncio

    from bot.offline.stats import show_stats
    from bot.settings import load_settings

    asyncio.run(show_stats(load_settings(), json=json))
