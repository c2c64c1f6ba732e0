"""Phrases as mrkdwn, in which a value can neither ping, link nor change the formatting."""

import re
from collections.abc import Callable, Iterable
from datetime import datetime, tzinfo
from html import escape
from typing import TypeVar
from urllib.parse import quote

from core.messages import MessageRef
from core.wording import Language, Phrasebook, Style, Value

Item = TypeVar("Item")

# A section takes 3,000 characters. The rest is room for the marks put around a piece.
PIECE_LIMIT = 2900

_LONGEST_URL = 2000
_say = Phrasebook("bot.slack")
_USER_ID = re.compile(r"[UW][A-Z0-9]+")
_DATE_TOKENS = {
    "time": "{time}",
    "seconds": "{time_secs}",
    "date": "{date_short}",
    "datetime": "{date_short} {time}",
}
# mrkdwn cannot escape its marks, so one that could act as a mark gives way to a look-alike.
# Those inside a word (cart_api) or between spaces (SELECT * FROM) are inert, and stay.
_LIVE_MARK = re.compile(r"`|(?<![A-Za-z0-9])(?<![A-Za-z0-9]_)[_~](?!\s)|(?<!\s)\*|\*(?!\s)")
_LOOK_ALIKES = {"`": "ˋ", "_": "ˍ", "~": "∼", "*": "∗"}
_QUOTE_MARK = re.compile(r"^(?=&gt;)", re.MULTILINE)
_UNBREAKABLE = re.compile(r"`[^`]*`|<[^<>]*>|&\w+;|[\w.-]{1,200}|.", re.DOTALL)


class SlackStyle(Style):
    """For text objects with `verbatim` set, without which Slack would still link a bare @here."""

    def __init__(self, zone: tzinfo, workspace_url: str) -> None:
        super().__init__(zone)
        self._workspace_url = workspace_url.rstrip("/")

    def text(self, text: str) -> str:
        inert = _LIVE_MARK.sub(lambda mark: _LOOK_ALIKES[mark[0]], escape(text, quote=False))
        return _QUOTE_MARK.sub("\N{ZERO WIDTH SPACE}", inert)

    def code(self, text: str) -> str:
        inert = escape(text, quote=False).replace("`", _LOOK_ALIKES["`"])
        return " ".join(f"`{piece}`" for piece in cut(inert, PIECE_LIMIT - 2))

    def person(self, user: str) -> str:
        return f"<@{user}>" if _USER_ID.fullmatch(user) else self.text(user)

    def link(self, address: str, language: Language) -> str:
        message = MessageRef.from_address(address)
        thread = message.thread
        url = f"{self._workspace_url}/archives/{thread.channel}/p{message.id.replace('.', '')}"
        if message.id != thread.id:
            url += f"?thread_ts={thread.id}&cid={thread.channel}"
        return f"<{escape(url)}|{self.render(_say('link'), language)}>"

    def url(self, url: str, language: Language) -> str:
        address = escape(quote(url, safe="%/:?#&=+,@"), quote=False)
        # A link cannot be cut, and the query beside it says the same.
        return f"<{address}|{self.render(_say('open'), language)}>" if 0 < len(address) < _LONGEST_URL else ""

    def moment(self, at: datetime, precision: str) -> str:
        fallback = super().moment(at, precision)
        if precision != "date":
            fallback += f" {at.astimezone(self.zone):%Z}"
        return f"<!date^{int(at.timestamp())}^{_DATE_TOKENS[precision]}|{fallback}>"

    def _show(self, value: Value, spec: str, language: Language) -> str:
        # A line break would let a log line pose as a line of the card.
        flat = " ".join(value.splitlines()) if isinstance(value, str) else value
        return super()._show(flat, spec, language)


def cut(mrkdwn: str, limit: int, size: Callable[[str], int] = len) -> list[str]:
    """Pieces within the limit, never cut inside a word, an entity, a link or a code span."""
    return ["".join(piece) for piece in pack(_UNBREAKABLE.findall(mrkdwn), limit, size)]


def pack(items: Iterable[Item], limit: int, size: Callable[[Item], int]) -> list[list[Item]]:
    """Runs of consecutive items whose sizes add up to the limit at most. A larger item stands alone."""
    runs: list[list[Item]] = []
    room = 0
    for item in items:
        if not runs or size(item) > room:
            runs.append([])
            room = limit
        runs[-1].append(item)
        room -= size(item)
    return runs
