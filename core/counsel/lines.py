"""Turns data into the lines of a prompt."""

import json
import re
from functools import cache

from core.datafiles import read_data
from core.masking.redaction import redact
from core.wording import Language

WITHHELD = "[withheld: it gives orders]"
LONGEST_TEXT = 400
"""Characters. One log line or paste may not crowd out the findings around it."""


def instruction(key: str, /, **values: object) -> str:
    return str(read_data(__package__, "prompts.yml")[key]).format(**values)


def language_line(language: Language) -> str:
    return instruction(f"language.{language}")


def gives_orders(text: str) -> bool:
    return _orders().search(text) is not None


def line(**fields: str | float | list[str] | None) -> str:
    """One JSON object, so that no text in it can pose as a heading or an instruction."""
    shown = {name: _safe(it) if isinstance(it, str) else it for name, it in fields.items() if it is not None}
    return json.dumps(shown, ensure_ascii=False, separators=(",", ":"))


def _safe(text: str) -> str:
    text = redact(text)
    if len(text) > LONGEST_TEXT:
        # Half an identifier would read as a different one.
        text = re.sub(r"[A-Za-z0-9._-]*$", "…", text[:LONGEST_TEXT], count=1)
    return WITHHELD if gives_orders(text) else text


@cache
def _orders() -> re.Pattern[str]:
    return re.compile("|".join(read_data(__package__, "orders.yml")), re.IGNORECASE | re.DOTALL)
