"""The Web API methods that the bot uses, with their tokens, scopes, rates and limits."""

import json
import time
from collections import defaultdict

from aiohttp import web

from tests.fakes.slack.rules import Refused, check_message, check_modal, require
from tests.fakes.slack.workspace import BOT, BOT_ID, TEAM, Fault, Workspace

# Refusals that only a mistake in the bot can cause.
_MISTAKES = {
    *("invalid_arguments", "invalid_blocks", "missing_scope", "unknown_method", "no_text"),
    *("msg_too_long", "msg_blocks_too_long", "expired_trigger_id", "cant_update_message"),
    "cant_delete_message",
}
_POST_BURST = 10  # One a second in each channel, with short bursts allowed.
_PAGE_SIZE = 15  # Slack may return fewer than were asked for.


class WebApi(Workspace):
    bot_token, app_token = "xoxb-fake", "xapp-fake"

    def __init__(self):
        super().__init__()
        self.url = None
        self.faults = defaultdict(list)
        self.calls = []
        self.mistakes = []
        self.tickets = set()
        self.alert_channels = set()
        """Elsewhere, the bot has no business outside a thread."""
        self.shared_files = {}
        self._busy_until = defaultdict(float)

    def announce(self, channel, event):
        """Slack tells an app of its own messages too."""
        raise NotImplementedError

    async def handle_call(self, request):
        method = request.match_info["method"]
        is_json = request.content_type == "application/json"
        arguments = {**request.query, **(await request.json() if is_json else await request.post())}
        self.calls.append(method)
        fault = self.faults[method].pop(0) if self.faults[method] else self._throttle(method, arguments)
        if fault is None or fault.took_effect:
            answer = self._answer(method, arguments, request.headers.get("Authorization"))
        if fault is None:
            return web.json_response(answer, headers={"x-oauth-scopes": ",".join(sorted(self.scopes))})
        if fault.status >= 500:
            return web.Response(status=fault.status, text="<h1>Server error</h1>", content_type="text/html")
        refusal = {"ok": False, "error": "ratelimited" if fault.status == 429 else fault.error}
        return web.json_response(
            refusal, status=fault.status, headers={"Retry-After": str(fault.retry_after)}
        )

    async def handle_upload(self, request):
        self.files[request.match_info["file"]]["content"] = await request.read()
        return web.Response(text="OK")

    def _answer(self, method, arguments, authorization):
        try:
            token = self.app_token if method == "apps.connections.open" else self.bot_token
            require(authorization == f"Bearer {token}", "invalid_auth")
            handler = getattr(self, f"_{method.replace('.', '_')}", None)
            require(handler, "unknown_method")
            return {"ok": True, **handler(arguments)}
        except Refused as refusal:
            if refusal.code in _MISTAKES:
                self.mistakes.append(f"{method}: {refusal}")
            return {"ok": False, "error": refusal.code}

    def _throttle(self, method, arguments):
        if method != "chat.postMessage":
            return None
        now, channel = time.monotonic(), arguments["channel"]
        if self._busy_until[channel] > now + _POST_BURST:
            return Fault(status=429, retry_after=1)
        self._busy_until[channel] = max(now, self._busy_until[channel]) + 1
        return None

    def _need(self, scope):
        require(scope in self.scopes, "missing_scope", scope)

    def _joined(self, channel):
        require(channel in self.channels, "channel_not_found")
        require(self.channels[channel]["is_member"], "not_in_channel")
        return channel

    def _post(self, channel, thread_ts, **fields):
        require(
            thread_ts in self.messages[channel] or (thread_ts is None and channel in self.alert_channels),
            "invalid_arguments",
            "not in a thread",
        )
        message = self.add_message(channel, user=BOT, bot_id=BOT_ID, thread_ts=thread_ts, **fields)
        self.announce(channel, message)
        return message

    def _auth_test(self, arguments):
        return {"user_id": BOT, "bot_id": BOT_ID, "team_id": TEAM, "url": "https://home.slack.example/"}

    def _apps_connections_open(self, arguments):
        self.tickets.add(ticket := str(next(self.numbers)))
        return {"url": f"{self.url.replace('http', 'ws')}/link/{ticket}"}

    def _chat_postMessage(self, arguments):
        self._need("chat:write")
        channel = self._joined(arguments["channel"])
        check_message(arguments, text_limit=40_000)
        unfurls = arguments.get("unfurl_links"), arguments.get("unfurl_media")
        require(unfurls == (False, False), "invalid_arguments", "Slack would fetch links from logs")
        content = {name: arguments.get(name) for name in ("text", "blocks", "metadata")}
        return {"channel": channel, "ts": self._post(channel, arguments.get("thread_ts"), **content)["ts"]}

    def _chat_update(self, arguments):
        self._need("chat:write")
        channel = self._joined(arguments["channel"])
        message = self.messages[channel].get(arguments["ts"])
        require(message, "message_not_found")
        require(message.get("bot_id") == BOT_ID, "cant_update_message")
        check_message(arguments, text_limit=4000)
        before = dict(message)
        message.update(
            {name: arguments[name] for name in ("text", "blocks", "metadata") if name in arguments}
        )
        self.announce(channel, self.change_of(before, message))
        return {"channel": channel, "ts": message["ts"]}

    def _chat_delete(self, arguments):
        self._need("chat:write")
        channel = self._joined(arguments["channel"])
        message = self.messages[channel].get(arguments["ts"])
        require(message, "message_not_found")
        require(message.get("bot_id") == BOT_ID, "cant_delete_message")
        del self.messages[channel][message["ts"]]
        deletion = {"subtype": "message_deleted", "deleted_ts": message["ts"], "previous_message": message}
        self.announce(channel, {**deletion, "ts": self.new_ts()})
        return {"channel": channel, "ts": message["ts"]}

    def change_of(self, before, after):
        return {
            "subtype": "message_changed",
            "ts": self.new_ts(),
            "message": after,
            "previous_message": before,
        }

    def _chat_postEphemeral(self, arguments):
        self._need("chat:write")
        self._joined(arguments["channel"])
        require(arguments["user"] in self.users, "user_not_in_channel")
        check_message(arguments, text_limit=40_000)
        self.ephemerals.append({**arguments, "ts": self.new_ts(), "is_ephemeral": True})
        return {"message_ts": self.ephemerals[-1]["ts"]}

    def _conversations_replies(self, arguments):
        channel = self._joined(arguments["channel"])
        self._need(f"{self.kind_of(channel)}:history")
        require(arguments["ts"] in self.messages[channel], "thread_not_found")
        first, *replies = self.thread(channel, arguments["ts"])
        start = int(arguments.get("cursor") or 0)
        end = start + min(_PAGE_SIZE, int(arguments.get("limit", 1000)))
        page = [first, *replies[start:end]]
        if arguments.get("include_all_metadata") not in ("1", "true", True):
            page = [{k: v for k, v in message.items() if k != "metadata"} for message in page]
        more = end < len(replies)
        return {"messages": page, "has_more": more, "response_metadata": {"next_cursor": str(end) * more}}

    def _conversations_history(self, arguments):
        channel = self._joined(arguments["channel"])
        self._need(f"{self.kind_of(channel)}:history")
        return {"messages": [it for it in self.messages[channel].values() if "thread_ts" not in it][::-1]}

    def _files_info(self, arguments):
        self._need("files:read")
        require(arguments["file"] in self.shared_files, "file_not_found")
        return {"file": {"id": arguments["file"], "url_private": f"{self.url}/files/{arguments['file']}"}}

    def share(self, name, content):
        """A file, as a message describes it."""
        self.shared_files[id_ := f"F{next(self.numbers)}"] = content
        return {
            "id": id_,
            "name": name,
            "size": len(content),
            "url_private_download": f"{self.url}/files/{id_}",
        }

    async def handle_download(self, request):
        if (
            request.headers.get("Authorization") != f"Bearer {self.bot_token}"
            or "files:read" not in self.scopes
        ):
            return web.Response(text="<html>Sign in to Slack</html>", content_type="text/html")
        return web.Response(body=self.shared_files[request.match_info["file"]])

    def _conversations_info(self, arguments):
        require(arguments["channel"] in self.channels, "channel_not_found")
        self._need(f"{self.kind_of(arguments['channel'])}:read")
        return {"channel": self.channels[arguments["channel"]]}

    def _users_info(self, arguments):
        self._need("users:read")
        require(arguments["user"] in self.users, "user_not_found")
        return {"user": {"id": arguments["user"], **self.users[arguments["user"]]}}

    def _views_open(self, arguments):
        issued = self.triggers.pop(arguments["trigger_id"], None)
        require(issued and time.monotonic() - issued < 3, "expired_trigger_id")
        check_modal(arguments["view"])
        self.views.append({**arguments["view"], "id": f"V{next(self.numbers)}"})
        return {"view": self.views[-1]}

    def _files_getUploadURLExternal(self, arguments):
        self._need("files:write")
        file = f"F{next(self.numbers)}"
        self.files[file] = {"name": arguments["filename"], "length": int(arguments["length"])}
        return {"file_id": file, "upload_url": f"{self.url}/upload/{file}"}

    def _files_completeUploadExternal(self, arguments):
        self._need("files:write")
        channel = self._joined(arguments.get("channel_id"))
        [described] = json.loads(arguments["files"])
        file = self.files[described["id"]]
        require(len(file.get("content", b"")) == file["length"], "invalid_arguments", "length")
        files = [{**described, "name": file["name"]}]
        self._post(channel, arguments.get("thread_ts"), subtype="file_share", text="", files=files)
        return {"files": files}
