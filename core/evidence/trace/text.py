"""Shows a trace's names and log lines: masked, and short enough for a phone."""

from core.evidence.quoting import masked_line
from core.wording import Phrasebook

say = Phrasebook("core.evidence.trace")

_NAME_CHARACTERS, _LINE_CHARACTERS = 60, 160


def name_text(text: str) -> str:
    return line_text(text, _NAME_CHARACTERS)


def line_text(text: str, limit: int = _LINE_CHARACTERS) -> str:
    """A long line keeps its end too: logs put their boilerplate first."""
    text = masked_line(text)
    return text if len(text) <= limit else f"{text[: limit // 2]}…{text[-limit // 2 + 1 :]}"
