"""All that a Slack message says, as markup. An alert often says it only in blocks or attachments."""

from collections.abc import Iterator
from html import escape
from typing import Any

from bot.slack.api import Payload

_INLINE_RUNS = ("rich_text_section", "rich_text_preformatted", "rich_text_quote")


def markup_of(message: Payload) -> str:
    parts = [message.get("text")]
    attachments = message.get("attachments") or []
    if message.get("bot_id"):
        parts += _block_texts(message.get("blocks"))
    else:
        # A person's blocks repeat the text, and their attachments are link previews unless forwarded.
        attachments = [it for it in attachments if it.get("is_share") or it.get("is_msg_unfurl")]
    for attachment in attachments:
        parts += _attachment_texts(attachment)
    return "\n".join(dict.fromkeys(part for part in parts if part))


def _attachment_texts(attachment: Payload) -> list[str | None]:
    body = [
        attachment.get("title"),
        attachment.get("text"),
        *(
            ": ".join(str(part) for part in (field.get("title"), field.get("value")) if part)
            for field in attachment.get("fields") or []
        ),
        *_block_texts(attachment.get("blocks")),
    ]
    said = body if any(body) else [attachment.get("fallback")]
    return [attachment.get("pretext"), *said, attachment.get("title_link")]


def _block_texts(node: Any) -> Iterator[str]:
    match node:
        case {"type": "mrkdwn" | "markdown", "text": str(text)}:
            yield text
        case {"type": "plain_text" | "raw_text", "text": str(text)}:
            yield escape(text, quote=False)
        case {"type": kind, "elements": list(elements)} if kind in _INLINE_RUNS:
            yield "".join(map(_inline, elements))
        case {"action_id": _} | {"type": "button"}:
            # A control's label is not news, but the address behind it can hold a trace id.
            yield node.get("url", "")
        case dict():
            yield from _block_texts(list(node.values()))
        case list():
            for child in node:
                yield from _block_texts(child)


def _inline(element: Payload) -> str:
    match element:
        case {"type": "user", "user_id": user}:
            return f"<@{user}>"
        case {"type": "link", "url": url}:
            return f"<{escape(url, quote=False)}|{escape(element.get('text') or '', quote=False)}>"
    return escape(element.get("text", ""), quote=False)
