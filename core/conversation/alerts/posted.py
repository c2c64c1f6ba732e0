"""The alerts that an app has posted in a thread, paired with the notices that resolve them."""

import re
from itertools import takewhile

from core.memory.text.stance import Stance
from core.memory.text.words import VOCABULARY
from core.memory.thread import ThreadMemory
from core.messages import Message

_WORD = re.compile(r"[^\W_]+")


def unresolved(memory: ThreadMemory) -> list[Message]:
    """A notice resolves the alerts whose title begins most like its own, and so all if none does."""
    firing: list[tuple[Message, list[str]]] = []
    for heard in memory.messages:
        if Stance.ALERT in heard.stances:
            firing.append((heard.message, _title(heard.message, Stance.ALERT)))
        elif Stance.RESOLVED in heard.stances:
            title = _title(heard.message, Stance.RESOLVED)
            shared = [_words_in_common(title, other) for _, other in firing]
            most = max(shared, default=0)
            firing = [it for it, count in zip(firing, shared, strict=True) if count < most]
    return [message for message, _ in firing]


def last_resolution(memory: ThreadMemory) -> Message | None:
    return next((it.message for it in reversed(memory.messages) if Stance.RESOLVED in it.stances), None)


def _title(message: Message, stance: Stance) -> list[str]:
    first_line = message.text.partition("\n")[0]
    return _WORD.findall(VOCABULARY.pattern("stances", stance).sub(" ", first_line, count=1))


def _words_in_common(one: list[str], other: list[str]) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))
