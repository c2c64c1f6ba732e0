"""A thread's messages and their ledger, kept between reads so that each message is read once."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from datetime import datetime

from core.memory.ledger.ledger import Ledger
from core.memory.remembered import Remembered

# Measured with tracemalloc, once a question has had the words around each identifier indexed.
_MESSAGE_BYTES = 800
_ENTITY_BYTES = 2500


class Transcript:
    """It only ever grows at its end, so whoever holds a count of its messages holds a snapshot."""

    def __init__(self, messages: Iterable[Remembered] = ()) -> None:
        self.messages: list[Remembered] = []
        self.estimated_bytes = 0
        self._ids: set[str] = set()
        self._ledger = Ledger()
        self._extend(messages)

    def changed(self, changes: Mapping[str, Remembered | None]) -> Transcript:
        """By message id, with None for a deletion. Anything but an addition at the end starts a new one."""
        given = sorted(filter(None, changes.values()), key=_order)
        in_order = not (given and self.messages) or _order(self.messages[-1]) < _order(given[0])
        if in_order and self._ids.isdisjoint(changes):
            self._extend(given)
            return self
        kept = [it for it in self.messages if it.message.ref.id not in changes]
        return Transcript(sorted(kept + given, key=_order))

    def count_until(self, moment: datetime) -> int:
        return bisect_right(self.messages, moment, key=lambda it: it.message.at)

    def ledger_after(self, count: int) -> Ledger:
        """Of the first `count` messages. It is shared, and moves on when a later one is asked for."""
        ledger = self._ledger if self._ledger.count <= count else Ledger()
        for it in self.messages[ledger.count : count]:
            ledger.read(it)
        return ledger

    def _extend(self, messages: Iterable[Remembered]) -> None:
        for it in messages:
            self.messages.append(it)
            self._ids.add(it.message.ref.id)
            self.estimated_bytes += _MESSAGE_BYTES + len(it.message.text) + _ENTITY_BYTES * len(it.entities)


def _order(it: Remembered) -> tuple[datetime, str]:
    return it.message.at, it.message.ref.id
