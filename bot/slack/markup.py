"""Slack's message markup, read as plain text."""

import re
from datetime import datetime

from core.messages import Message, MessageRef, Speaker

_BRACKETED = re.compile(r"<([^<>|]+)(?:\|([^<>]*))?>")
_SCHEME = re.compile(r"^(?:https?://|mailto:|tel:)")
_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")


def read_message(
    markup: str, *, ref: MessageRef, author: str, at: datetime, bot: str, speaker: Speaker = Speaker.PERSON
) -> Message:
    addressed: list[str] = []

    def unwrap(match: re.Match[str]) -> str:
        target, label = match[1], match[2]
        if target.startswith(("@", "!subteam^")):
            addressed.append(who := target.removeprefix("@").removeprefix("!subteam^"))
            return "" if who == bot else f"@{who}"
        if target.startswith("!"):
            return label or f"@{target[1:]}"
        if target.startswith("#"):
            return f"#{label or target[1:]}"
        # Slack links a bare host by itself, and the label is then what was typed.
        if label and label == _SCHEME.sub("", target):
            return label
        return f"{label} ({target})" if label and label != target else target

    text = _BRACKETED.sub(unwrap, markup).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
    return Message(
        ref=ref,
        author=author,
        at=at,
        text=text.translate(_STRAIGHT_QUOTES).strip(),
        speaker=speaker,
        to_bot=bot in addressed,
        mentions=tuple(who for who in dict.fromkeys(addressed) if who != bot),
    )
