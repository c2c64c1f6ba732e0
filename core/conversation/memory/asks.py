"""Reads requests that are about the memory itself."""

import re
import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from core.datafiles import read_data
from core.memory.text.lexicon import with_parts
from core.memory.text.sentences import is_question
from core.memory.text.spelling import with_apostrophes
from core.memory.text.words import VOCABULARY
from core.messages import Message
from core.wording import Phrasebook

say = Phrasebook(__package__)

# Longer than this is an account or a paste. Only a pin's own words may run on.
_LONGEST_ASK = 300


class Want(StrEnum):
    """In the order in which they are tried."""

    PIN_THIS = "pin_this"
    WHY_FORGOTTEN = "why_forgotten"
    CONTENTS = "contents"
    UNPIN = "unpin"
    PIN = "pin"
    FORGET = "forget"
    NEWS = "news"
    CHANGES = "changes"
    HANDOVER = "handover"
    FULL_HANDOVER = "full_handover"
    FORBIDDEN = "forbidden"
    RULED_OUT = "ruled_out"
    TO_UNDO = "to_undo"
    TRIED = "tried"
    SEEN_BEFORE = "seen_before"
    PERMISSION = "permission"


@dataclass(frozen=True, slots=True)
class Ask:
    want: Want
    about: str = ""


def ask_in(message: Message) -> Ask | None:
    return read_ask(message.text) if message.to_bot else None


def read_ask(text: str) -> Ask | None:
    plain = " ".join(unicodedata.normalize("NFKC", text[:_LONGEST_ASK]).split())
    for want in Want if len(text) <= _LONGEST_ASK else (Want.PIN_THIS,):
        # As typed first, since an order may quote a message's own spelling.
        if match := fitting(want, plain) or fitting(want, with_apostrophes(plain)):
            about = " ".join(filter(None, match.groups())).strip(" ,:")
            if want is Want.PERMISSION and not _asks_leave_to(match.groups()[-1].strip(), plain):
                return None
            return None if want is Want.SEEN_BEFORE and _asks_for_an_identifier(about) else Ask(want, about)
    return None


def _asks_leave_to(deed: str, text: str) -> bool:
    """ "Can I get the trace?" changes nothing, and "OK to restart now" gives leave."""
    if fitting("only_looking", deed) or not is_question(text):
        return False
    change = VOCABULARY.pattern("cues", "change")
    return bool(change.search(deed) if fitting("object_first", deed) else change.match(deed))


def _asks_for_an_identifier(about: str) -> bool:
    """As in "did we see a trace id before?", which is about this thread."""
    kinds = (match for _, match in VOCABULARY.find("kinds", about))
    return any(fitting("any", about[: it.start()]) and it.end() == len(about) for it in kinds)


def fitting(form: str, text: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.fullmatch(text) for pattern in _patterns(form))), None)


@cache
def _patterns(form: str) -> tuple[re.Pattern[str], ...]:
    data = read_data(__package__, "asks.yml")
    patterns = (with_parts(f"<opening>(?:{it})<closing>", data["parts"]) for it in data["forms"][form])
    return tuple(re.compile(it, re.IGNORECASE | re.ASCII) for it in patterns)
