"""Runs the bot against Slack until it is told to stop."""

import asyncio
import signal
from functools import partial

import structlog

from bot.app import open_app
from bot.jobs import running_jobs
from bot.settings import Settings
from bot.slack.api import identify, open_client
from bot.slack.chat import SlackChat
from bot.slack.checks import check_scopes
from bot.slack.delivery import choose_delivery
from bot.slack.directory import Directory
from bot.slack.listeners import build_bolt
from bot.web import claim_port, serve_web
from bot.webhooks import webhook_routes
from core.errors import InputError

log = structlog.get_logger()


async def run_bot(settings: Settings) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)

    if settings.database_url and not settings.chroma_url:
        raise InputError(
            "Replicas must share one index: set FIRSTLIGHT_CHROMA_URL beside FIRSTLIGHT_DATABASE_URL."
        )

    # Every mistake in the settings is found before the slow part starts.
    async with open_client(settings) as client:
        me = await identify(client)
        delivery = await choose_delivery(settings, client)
        if not (scopes := check_scopes(me)).ok:
            log.warning(scopes.detail, fix=scopes.fix)
        directory = Directory(client, me, settings.zone)
        make_chat = partial(SlackChat, client=client, me=me, directory=directory, zone=settings.zone)

        with claim_port(settings.host, settings.port) as listener:
            async with open_app(settings, make_chat, serving=True) as app, running_jobs(app):

                async def readiness() -> dict[str, bool]:
                    return await app.readiness() | await delivery.readiness()

                bolt = build_bolt(app, client=client, me=me, directory=directory, settings=settings)
                async with (
                    serve_web(listener, readiness, [*delivery.routes(bolt), *webhook_routes(app)]),
                    asyncio.TaskGroup() as tasks,
                ):
                    receiving = tasks.create_task(delivery.run(bolt))
                    host, port = listener.getsockname()[:2]
                    log.info("Serving", workspace=me.url, events=delivery.name, host=host, port=port)
                    await stop.wait()
                    log.info("Stopping")
                    receiving.cancel()
