"""What a workspace holds."""

import html
import time
from collections import defaultdict
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import yaml

MANIFEST = yaml.safe_load((Path(__file__).parents[3] / "manifest.yml").read_bytes())
BOT, BOT_ID, TEAM = "UBOT", "BBOT", "THOME"


@dataclass
class Fault:
    """How one call goes wrong."""

    status: int = 200
    error: str = "internal_error"
    took_effect: bool = False
    retry_after: int = 0


class Workspace:
    def __init__(self):
        self.scopes = set(MANIFEST["oauth_config"]["scopes"]["bot"])
        self.users = {
            "UANA": {"team_id": TEAM, "tz": "UTC"},
            "UBO": {"team_id": TEAM, "tz": "Asia/Shanghai"},
            "UGUEST": {"team_id": TEAM, "tz": "UTC", "is_restricted": True},
            "UVENDOR": {"team_id": "TOTHER", "tz": "UTC", "is_stranger": False},
            BOT: {"team_id": TEAM, "is_bot": True},
        }
        self.channels = {}
        self.messages = defaultdict(dict)
        self.ephemerals = []
        self.files = {}
        self.views = []
        self.triggers = {}
        self.numbers = count(1)
        self._last_ts = 0

    def add_channel(self, *, private=False, shared=False, direct=False, member=True):
        channel = f"{'D' if direct else 'C'}{next(self.numbers):05}"
        self.channels[channel] = {
            "id": channel,
            "is_private": private or direct,
            "is_im": direct,
            "is_ext_shared": shared,
            "is_member": member,
        }
        return channel

    def kind_of(self, channel):
        """The word that scopes and event names use for this channel."""
        info = self.channels[channel]
        return "im" if info["is_im"] else "groups" if info["is_private"] else "channels"

    def new_ts(self):
        self._last_ts = max(self._last_ts + 1, time.time_ns() // 1000)
        return "{}.{:06}".format(*divmod(self._last_ts, 10**6))

    def add_message(self, channel, **fields):
        message = {"type": "message", "ts": self.new_ts()} | {
            k: v for k, v in fields.items() if v is not None
        }
        self.messages[channel][message["ts"]] = message
        return message

    def thread(self, channel, ts):
        return [it for it in self.messages[channel].values() if ts in (it["ts"], it.get("thread_ts"))]


def shown(message):
    """The mrkdwn that a message's blocks show, with entities read."""
    blocks = [block for block in message.get("blocks", []) if block["type"] != "actions"]
    texts = [it["text"] for block in blocks for it in block.get("elements") or [block["text"]]]
    return html.unescape("\n".join(texts))


def buttons(message):
    return {
        button["text"]["text"]: {**button, "block_id": block["block_id"]}
        for block in message.get("blocks", [])
        if block["type"] == "actions"
        for button in block["elements"]
    }
