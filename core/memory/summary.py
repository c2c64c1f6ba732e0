"""Shortens a message to its most telling sentences. Nothing is reworded, so identifiers stay exact."""

import re

from core.memory.ledger.ledger import Ledger
from core.memory.text.entities import OPAQUE, Kind, find_entities
from core.memory.text.importance import importance_of
from core.memory.window import trimmed

# Characters: about four lines on a phone.
SUMMARY_LENGTH = 240
# A paste with more identifiers than this is a table, which its link shows better.
MOST_IDENTIFIERS = 20
# Errors stand at the top or the bottom of a paste.
_PIECES_AT_EACH_END = 20

_IDENTIFYING = OPAQUE | {Kind.POD, Kind.INSTANCE, Kind.ERROR, Kind.VERSION, Kind.TICKET}
_BREAK = re.compile(r"```|\n|(?<=[.!?;]) |(?<=[。！？；])")
_STACK_FRAME = re.compile(r'at \S+\(|File "|\.\.\. \d+ |\S+\.\w+:\d+( \+0x\w+)?$')


def excerpt(text: str, length: int = SUMMARY_LENGTH) -> str:
    """One line, of at most `length` characters."""
    pieces = [" ".join(piece.split()) for piece in _BREAK.split(text)]
    pieces = [it for it in dict.fromkeys(pieces) if it and not _STACK_FRAME.match(it)]
    if len(whole := " ".join(pieces)) <= length:
        return whole
    ends = dict.fromkeys(pieces[:_PIECES_AT_EACH_END] + pieces[-_PIECES_AT_EACH_END:])
    pieces = [trimmed(it, length, len)[0].replace("\n", " ") for it in ends]
    # The first piece is the writer's own remark on what follows.
    ranked = sorted(pieces[1:], key=lambda it: importance_of(it, find_entities(it), ()), reverse=True)
    kept, left = set(), length + 1
    for piece in (pieces[0], *ranked):
        if len(piece) < left:
            kept.add(piece)
            left -= len(piece) + 1
    return " ".join(it for it in dict.fromkeys(pieces) if it in kept)


def summarise(text: str) -> str:
    """The excerpt, and then the identifiers that it had no room for."""
    shown = excerpt(text)
    values = dict.fromkeys(it.value for it in find_entities(text) if it.kind in _IDENTIFYING)
    left_out = [value for value in values if value not in shown][:MOST_IDENTIFIERS]
    return f"{shown} … {', '.join(left_out)}" if left_out else shown


def with_corrections(text: str, ledger: Ledger, *, naming_the_right_one: bool = True) -> str:
    """A quotation must not pass on an identifier that was taken back."""
    for entity in reversed(find_entities(text)):
        if entity.kind is not Kind.LINK and (entry := ledger.find(entity.value)) and entry.withdrawn_by:
            right = ledger.replacement_of(entry) if naming_the_right_one else None
            mark = f"[corrected to {right.value}]" if right else "[withdrawn]"
            text = text[: entity.start] + mark + text[entity.end :]
    return text
