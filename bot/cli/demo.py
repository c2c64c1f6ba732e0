"""`firstlight demo`."""

from bot.cli.options import Json


def demo(json: Json = False) -> None:
    """Play a recorded incident from mention to recall. Needs no tokens."""
    import asyncio

    from bot.settings import load_settings
    from bot.terminal.demo import play_demo

    asyncio.run(play_demo(load_settings(), json=json))
