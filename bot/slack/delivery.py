"""How Slack's events reach us: over a socket that we open, or as signed HTTP requests."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

import structlog
from aiohttp import web
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_sdk.signature import SignatureVerifier
from slack_sdk.web.async_client import AsyncWebClient

from bot.settings import Settings
from bot.slack.api import try_token
from core.errors import InputError

log = structlog.get_logger()

# The SDK notices a dead socket at its next ping, so it gets three of them to mend it.
_PING_SECONDS = 3.0
_PINGS_TO_MEND = 3


async def choose_delivery(settings: Settings, client: AsyncWebClient) -> "SocketMode | SignedHttp":
    if settings.slack_app_token:
        token = settings.slack_app_token.get_secret_value()
        await try_token(
            partial(client.apps_connections_open, app_token=token),
            setting="SLACK_APP_TOKEN",
            fix="Generate an app-level token (xapp-...) with connections:write under Basic Information.",
        )
        return SocketMode(token)
    if settings.slack_signing_secret:
        return SignedHttp(settings.slack_signing_secret.get_secret_value())
    raise InputError(
        "Slack has no way to deliver events. "
        "Set SLACK_APP_TOKEN for Socket Mode, or SLACK_SIGNING_SECRET for HTTP."
    )


class SignedHttp:
    name = "HTTP at /slack/events"

    def __init__(self, secret: str) -> None:
        self._verifier = SignatureVerifier(secret)

    def routes(self, bolt: AsyncApp) -> list[web.RouteDef]:
        async def events(request: web.Request) -> web.Response:
            # Bolt would parse the body first, and fail on a stranger's nonsense with a stack trace.
            if not self._is_signed(await request.read(), request):
                raise web.HTTPUnauthorized
            return await to_aiohttp_response(await bolt.async_dispatch(await to_bolt_request(request)))

        return [web.post("/slack/events", events)]

    async def run(self, bolt: AsyncApp) -> None:
        """The web server does the listening."""

    async def readiness(self) -> dict[str, bool]:
        return {}

    def _is_signed(self, body: bytes, request: web.Request) -> bool:
        try:
            return self._verifier.is_valid_request(body, dict(request.headers))
        except (ValueError, TypeError):
            return False


class SocketMode:
    name = "Socket Mode"

    def __init__(self, token: str, ping_seconds: float = _PING_SECONDS) -> None:
        self._token = token
        self._ping_seconds = ping_seconds
        self._handler: AsyncSocketModeHandler | None = None

    def routes(self, bolt: AsyncApp) -> list[web.RouteDef]:
        return []

    async def run(self, bolt: AsyncApp) -> None:
        """Stays connected until cancelled.

        The SDK reconnects by itself, but after one failed handshake it tries the same spent address
        for ever. A client that stays down is therefore replaced.
        """
        logger = logging.getLogger("slack_sdk.socket_mode")
        logger.setLevel(logging.WARNING)
        while True:
            handler = AsyncSocketModeHandler(bolt, self._token, logger, ping_interval=self._ping_seconds)
            self._handler = handler
            try:
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._ping_seconds * _PINGS_TO_MEND):
                        await handler.connect_async()  # type: ignore[no-untyped-call]
                    await self._wait_until_lost()
            finally:
                await handler.close_async()  # type: ignore[no-untyped-call]
            log.warning("The socket to Slack is down; opening a new one")

    async def readiness(self) -> dict[str, bool]:
        return {"socket": await self._is_connected()}

    async def _is_connected(self) -> bool:
        return self._handler is not None and await self._handler.client.is_connected()

    async def _wait_until_lost(self) -> None:
        missed = 0
        while missed < _PINGS_TO_MEND:
            await asyncio.sleep(self._ping_seconds)
            missed = 0 if await self._is_connected() else missed + 1
