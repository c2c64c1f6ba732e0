"""A reply as Block Kit messages, within Slack's limits."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from bot.slack.api import Payload
from bot.slack.style import PIECE_LIMIT, SlackStyle, cut, pack
from core.conversation.events import Action
from core.conversation.replies import Reply, ReplyKind
from core.wording import Phrase, Style

# Slack answers msg_blocks_too_long near 13,000 characters. It does not say how it counts them,
# so we count bytes and leave a margin. Full blocks reach this long before the limit of 50.
_MESSAGE_BYTES = 11_000
_REPORT_TEXT_BYTES = 9_000  # What is left of a message beside a report's buttons and JSON.
_TEXT_BYTES = 3_900  # A rewrite is refused if its text passes 4,000 bytes, which is 1,333 Chinese characters.
_MOST_SPACED_LINES = 12  # More would not fit a phone's screen.
_BUTTONS_PER_BLOCK = 25
_BUTTON_LABEL_LIMIT = 75
_BUTTON_VALUE_LIMIT = 2000
_BULLET = "•"
_LABEL = re.compile(r"^([^\W\d][\w ']{0,23}(?::(?= )|：)) ?")


@dataclass(frozen=True, slots=True)
class Page:
    """One Slack message. The text is what notifications and screen readers get."""

    text: str
    blocks: list[Payload]


def pages(reply: Reply, style: SlackStyle) -> list[Page]:
    def render(phrases: Sequence[Phrase]) -> list[str]:
        return [style.render(phrase, reply.language) for phrase in phrases]

    title = render([reply.title] if reply.title else [])
    lines, footnotes = render(reply.lines), render(reply.footnotes)
    if reply.kind is ReplyKind.REPORT:
        share = _fair_share([_bytes(text) for text in title + lines + footnotes], _REPORT_TEXT_BYTES)
        title, lines, footnotes = ([_shorten(it, share) for it in part] for part in (title, lines, footnotes))
        body = _card_body(lines)
    else:
        body = _paragraphs(_with_headings(lines) if title else lines)

    headline = _paragraphs(title)
    blocks: list[Payload] = [
        *({"type": "section", "text": _mrkdwn(_bold(text))} for text in headline),
        *({"type": "section", "text": _mrkdwn(text)} for text in body),
        *({"type": "context", "elements": [_mrkdwn(text)]} for text in _paragraphs(footnotes)),
        *_actions(reply, Style(style.zone)),
    ]
    runs = [blocks] if reply.kind is ReplyKind.REPORT else pack(blocks, _MESSAGE_BYTES, _bytes)
    return [
        Page(_shorten(headline[0] if headline and number == 0 else _first_text(run), _TEXT_BYTES), run)
        for number, run in enumerate(runs)
    ]


def plain_text(text: str, limit: int) -> Payload:
    return {"type": "plain_text", "text": text if len(text) <= limit else text[: limit - 1] + "…"}


def _mrkdwn(text: str) -> Payload:
    return {"type": "mrkdwn", "text": text, "verbatim": True}


def _bold(text: str) -> str:
    return "\n".join(f"*{line.strip()}*" for line in text.splitlines() if line.strip())


def _card_body(lines: list[str]) -> list[str]:
    """A section for each line leaves a gap above each label, so the eye finds the Fix."""
    labelled = [_LABEL.sub(r"*\1* ", line) for line in lines]
    if len(labelled) > _MOST_SPACED_LINES:
        return _paragraphs(labelled)
    return [text for line in labelled for text in _paragraphs([line])]


def _with_headings(lines: list[str]) -> list[str]:
    return [
        f"\n{_bold(line)}" if following.startswith(_BULLET) and not line.startswith((_BULLET, " ")) else line
        for line, following in pairwise([*lines, ""])
    ]


def _paragraphs(lines: list[str]) -> list[str]:
    pieces = [piece for line in lines for piece in cut(line, PIECE_LIMIT) or [""]]
    joined = ("\n".join(run) for run in pack(pieces, PIECE_LIMIT, lambda piece: len(piece) + 1))
    return [text.strip("\n") for text in joined if text.strip()]


def _actions(reply: Reply, style: Style) -> list[Payload]:
    buttons = [
        {
            "type": "button",
            "action_id": f"{button.action}:{number}",
            "text": plain_text(style.render(button.label, reply.language), _BUTTON_LABEL_LIMIT),
            "value": button.value,
            **({"style": "primary"} if button.action is Action.WORKED else {}),
        }
        for number, button in enumerate(reply.buttons)
        # Half an identifier would be a wrong one, and the text shows it whole.
        if len(button.value) <= _BUTTON_VALUE_LIMIT
    ]
    rows = pack(buttons, _MESSAGE_BYTES, lambda it: max(_bytes(it), _MESSAGE_BYTES // _BUTTONS_PER_BLOCK))
    # A press on a message that only one person sees does not name its thread, so the block does.
    return [
        {"type": "actions", "block_id": f"{reply.thread.id}:{number}", "elements": row}
        for number, row in enumerate(rows)
    ]


def _first_text(blocks: list[Payload]) -> str:
    first = blocks[0]
    holder = first["text"] if first["type"] == "section" else first["elements"][0]
    return "…" if first["type"] == "actions" else str(holder["text"])


def _bytes(value: object) -> int:
    return len(json.dumps(value, ensure_ascii=False).encode(errors="replace"))


def _fair_share(sizes: list[int], budget: int) -> int:
    """The size to cut the longest texts to, so that one endless line cannot crowd out the Fix."""
    for done, size in enumerate(sorted(sizes)):
        if size > (share := budget // (len(sizes) - done)):
            return share
        budget -= size
    return max(sizes, default=0)


def _shorten(text: str, limit: int) -> str:
    if _bytes(text) <= limit:
        return text
    start = cut(text, limit, lambda part: _bytes(part) - len('""'))[0]
    return f"{start}…" if _bytes(start) <= limit + len('""') else "…"
