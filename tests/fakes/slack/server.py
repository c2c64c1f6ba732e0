"""Serves the Web API, and delivers events over a socket or as signed requests."""

import asyncio
import hmac
import json
import time
from urllib.parse import urlencode

import aiohttp
from aiohttp import web

from tests.fakes.slack.api import WebApi
from tests.fakes.slack.thread import Thread
from tests.fakes.slack.workspace import BOT, MANIFEST, TEAM

_SUBSCRIBED = MANIFEST["settings"]["event_subscriptions"]["bot_events"]
_ACK_SECONDS = 3


class FakeSlack(WebApi):
    signing_secret = "fake-signing-secret"

    def __init__(self):
        super().__init__()
        self.request_url = None
        """Where events go over HTTP. Without it they go to the socket."""
        self.socket = None
        self.refuse_sockets = False
        self.sockets_refused = 0
        self._acks = {}
        self._echoes = set()

    async def __aenter__(self):
        app = web.Application(client_max_size=2**24)
        app.router.add_route("*", "/api/{method}", self.handle_call)
        app.router.add_post("/upload/{file}", self.handle_upload)
        app.router.add_get("/files/{file}", self.handle_download)
        app.router.add_get("/link/{ticket}", self._handle_socket)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self.http = aiohttp.ClientSession()
        return self

    async def __aexit__(self, *error):
        for echo in self._echoes:
            echo.cancel()
        await self.http.close()
        await self._runner.cleanup()
        assert not self.mistakes

    def environment(self, mode):
        secret = {
            "socket": ("SLACK_APP_TOKEN", self.app_token),
            "http": ("SLACK_SIGNING_SECRET", self.signing_secret),
        }
        # Half of the tests leave the trailing slash off.
        api = f"{self.url}/api/" if mode == "socket" else f"{self.url}/api"
        return dict([("SLACK_API_URL", api), ("SLACK_BOT_TOKEN", self.bot_token), secret[mode]])

    def new_thread(self, channel=None, **kind):
        return Thread(self, channel or self.add_channel(**kind))

    def announce(self, channel, event):
        if self.socket is not None or self.request_url:
            self._echoes.add(asyncio.create_task(self.send_message_event(channel, event)))

    async def send_message_event(self, channel, event, times=1):
        """A mention fires two events, and so does editing one."""
        kind = self.kind_of(channel)
        channel_type = {"channels": "channel", "groups": "group", "im": "im"}[kind]
        event = {**event, "type": "message", "channel": channel, "channel_type": channel_type}
        sends = [self.send_event(f"message.{kind}", channel, event, times)]
        content = event.get("message", event)
        if kind != "im" and f"<@{BOT}>" in content.get("text", ""):
            mention = {**content, "type": "app_mention", "channel": channel}
            sends.append(self.send_event("app_mention", channel, mention, times))
        return all(await asyncio.gather(*sends))

    async def send_event(self, name, channel, event, times=1):
        """Returns whether the app acknowledged it in time, on every delivery."""
        assert name in _SUBSCRIBED, f"manifest.yml does not subscribe to {name}"
        body = {
            "type": "event_callback",
            "team_id": TEAM,
            "event_id": f"Ev{next(self.numbers)}",
            "is_ext_shared_channel": self.channels[channel]["is_ext_shared"],
            "event": {"event_ts": event.get("ts"), **event},
        }
        return all([await self._deliver("events_api", body, attempt) for attempt in range(times)])

    async def send_interaction(self, body):
        assert MANIFEST["settings"]["interactivity"]["is_enabled"]
        return await self._deliver("interactive", {"team": {"id": TEAM}, **body}, 0)

    async def post_signed(self, text, *, secret=None, age=0, headers=None):
        timestamp = str(int(time.time() - age))
        key = (secret or self.signing_secret).encode()
        signature = "v0=" + hmac.new(key, f"v0:{timestamp}:{text}".encode(), "sha256").hexdigest()
        kind = "json" if text.startswith("{") else "x-www-form-urlencoded"
        signed = {"X-Slack-Request-Timestamp": timestamp, "X-Slack-Signature": signature}
        headers = {"Content-Type": f"application/{kind}", **signed, **(headers or {})}
        async with self.http.post(self.request_url, data=text, headers=headers) as response:
            return response.status, await response.text()

    async def _deliver(self, kind, body, attempt):
        send = self._over_http if self.request_url else self._over_socket
        try:
            return await asyncio.wait_for(send(kind, body, attempt), _ACK_SECONDS)
        except (TimeoutError, aiohttp.ClientError, ConnectionError):
            return False

    async def _over_http(self, kind, body, attempt):
        text = json.dumps(body) if kind == "events_api" else urlencode({"payload": json.dumps(body)})
        retry = {"X-Slack-Retry-Num": str(attempt), "X-Slack-Retry-Reason": "http_timeout"} if attempt else {}
        status, _ = await self.post_signed(text, headers=retry)
        return 200 <= status < 300

    async def _over_socket(self, kind, body, attempt):
        if self.socket is None:
            return False
        envelope = f"envelope-{next(self.numbers)}"
        self._acks[envelope] = acknowledged = asyncio.Event()
        retry = {"retry_attempt": attempt, "retry_reason": "timeout" if attempt else ""}
        await self.socket.send_json({"type": kind, "envelope_id": envelope, "payload": body, **retry})
        return await acknowledged.wait()

    async def _handle_socket(self, request):
        ticket = request.match_info["ticket"]
        unused = ticket in self.tickets
        self.tickets.discard(ticket)
        if self.refuse_sockets or not unused:
            self.sockets_refused += 1
            raise web.HTTPForbidden
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"type": "hello", "num_connections": 1})
        self.socket = socket
        async for frame in socket:
            self._acks[frame.json()["envelope_id"]].set()
        if self.socket is socket:
            self.socket = None
        return socket
