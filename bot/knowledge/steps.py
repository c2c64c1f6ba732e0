"""A document's steps, from a cell of text or from a list."""

import re
from typing import Any

from bot.knowledge.records import Record
from core.conversation.intake import masked_text
from core.experience.entry import Instruction
from core.wording import verbatim

_BETWEEN_STEPS = re.compile(r"(?:^|\n|\s(?=\d{1,2}[.)] ))\s*(?:\d{1,2}(?:\.(?!\d)|[)、])\s*|[-*] )?")
_INLINE_COMMAND = re.compile(r"[:：]? ?`([^`\n]+)`\.?")
# The bot numbers the steps itself.
_MARKER = re.compile(r"^(?:\[[ xX]\]|step \d+ ?[:.)-]|\d{1,2}[.)] |\d{1,2}、|第.步[:：]?) ?", re.IGNORECASE)
_PROMPT = re.compile(r"^\$ ", re.MULTILINE)
_TEXT_KEYS = ("text", "description", "title", "name", "step", "action")
_COMMAND_KEYS = ("commands", "command", "cmd", "run")


def steps_of(record: Record, name: str) -> tuple[Instruction, ...]:
    given = record.fields.get(name, [])
    if isinstance(given, str):
        given = _BETWEEN_STEPS.split(given)
    steps = (_step(record, it) for it in (given if isinstance(given, list) else [given]))
    return tuple(it for it in steps if str(it.text) or it.commands)


def _step(record: Record, given: Any) -> Instruction:
    keyed = given if isinstance(given, dict) else {"text": given}
    text = next((keyed[key] for key in _TEXT_KEYS if keyed.get(key)), "")
    listed: Any = next((keyed[key] for key in _COMMAND_KEYS if keyed.get(key)), [])
    listed = [listed] if isinstance(listed, str) else listed
    if not isinstance(listed, list) or not all(isinstance(it, str) for it in (text, *listed)):
        raise record.fault("each step must be text, or an object with text and commands")
    inline = []

    def take_command(quoted: re.Match[str]) -> str:
        # One quoted word is a name, and belongs in its sentence.
        if " " not in quoted[1].strip():
            return quoted[0]
        inline.append(quoted[1])
        return " "

    text = _MARKER.sub("", " ".join(_INLINE_COMMAND.sub(take_command, text).split()))
    commands = (masked_text(_PROMPT.sub("", it)) for it in (*inline, *listed))
    return Instruction(verbatim(masked_text(text)), tuple(commands))
