"""The HTTP port: health, readiness and metrics, beside any routes that the caller adds."""

import socket
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client.aiohttp import make_aiohttp_handler

from core.errors import InputError

# Slack gives up on a request after three seconds, so none is worth waiting longer for.
_SHUTDOWN_SECONDS = 3


def claim_port(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise InputError(
            f"Cannot listen on {host}:{port}: {cause}. Set FIRSTLIGHT_HOST or FIRSTLIGHT_PORT to a free one."
        ) from None


@asynccontextmanager
async def serve_web(
    listener: socket.socket,
    readiness: Callable[[], Awaitable[dict[str, bool]]],
    routes: Iterable[web.RouteDef] = (),
) -> AsyncIterator[None]:
    async def health(request: web.Request) -> web.Response:
        return web.Response(text="ok")

    async def ready(request: web.Request) -> web.Response:
        parts = await readiness()
        return web.json_response(parts, status=200 if all(parts.values()) else 503)

    app = web.Application()
    app.add_routes(
        [web.get("/healthz", health), web.get("/readyz", ready), web.get("/metrics", make_aiohttp_handler())]
    )
    app.add_routes(routes)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=_SHUTDOWN_SECONDS)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        yield
    finally:
        await runner.cleanup()
