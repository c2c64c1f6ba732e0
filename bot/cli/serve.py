"""`firstlight serve`."""


def serve() -> None:
    """Run the Slack bot, in Socket Mode or over HTTP."""
    import asyncio

    from bot.settings import load_settings
    from bot.slack.server import run_bot

    asyncio.run(run_bot(load_settings()))
