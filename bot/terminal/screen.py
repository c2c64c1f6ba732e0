"""Shows replies in a terminal, or as JSON Lines."""

from datetime import tzinfo
from typing import Any

from rich.console import Console
from rich.emoji import Emoji
from rich.panel import Panel
from rich.text import Text

from bot.cli.output import emit, printable
from core.conversation.replies import Reply, ReplyKind
from core.wording import Style

WIDEST_CARD = 110


class Screen:
    def __init__(self, zone: tzinfo, *, json: bool = False) -> None:
        self.json = json
        self._style = Style(zone)
        self._console = Console(stderr=json, highlight=False, markup=False, emoji=False)

    def note(self, text: str, style: str = "dim") -> None:
        self._console.print(printable(text), style=style)

    def said(self, user: str, text: str) -> None:
        self._console.print(Text.assemble((printable(f"{user}: "), "bold cyan"), printable(text)))

    def show(self, reply: Reply, **position: Any) -> None:
        text = self._text(reply)
        if reply.kind is ReplyKind.PROGRESS:
            self.note(text.plain)
        elif self.json:
            emit({**position, "text": text.plain, "kind": reply.kind, "identifiers": reply.identifiers})
        else:
            width = min(self._console.width, WIDEST_CARD)
            colour = "yellow" if reply.kind is ReplyKind.REPORT else "green"
            self._console.print(
                Panel(text, title="Firstlight", title_align="left", width=width, border_style=colour)
            )

    def _text(self, reply: Reply) -> Text:
        parts = [(reply.title, "bold")] if reply.title else []
        parts += [(line, "") for line in reply.lines]
        lines = [Text(printable(self._style.render(part, reply.language)), style) for part, style in parts]
        lines += [
            Text(Emoji.replace(printable(self._style.render(note, reply.language))), "dim")
            for note in reply.footnotes
        ]
        return Text("\n").join(lines)
