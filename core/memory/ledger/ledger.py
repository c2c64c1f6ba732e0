"""Reads a thread's identifiers in order, and lets each correction replace or withdraw what it corrects."""

from collections import deque
from itertools import chain

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from core.memory.ledger.corrections import (
    DESCRIBING,
    alike,
    corrected_by,
    given_again,
    is_denied,
    renamed_by,
    spoken_of,
    withdrawn_by,
    within_reach,
)
from core.memory.ledger.entries import Entry
from core.memory.ledger.given import mentions_in
from core.memory.ledger.mentions import Mention
from core.memory.remembered import Remembered
from core.memory.text.entities import Kind
from core.memory.text.stance import Stance
from core.messages import Message

# A correction neither offers nor withdraws these.
_NEVER_CORRECTED = frozenset({Kind.ENVIRONMENT, Kind.LINK})
_CONTEXT = _NEVER_CORRECTED | {Kind.SERVICE}
# What a value is taken for when no label says more.
_UNLABELLED = frozenset({Kind.OTHER_ID, Kind.SERVICE})
# Characters, as in an abbreviated commit.
_SHORTEST_START = 7
# About what two questions embed.
_VECTORS = 320
# Messages, either side of an identifier, that may describe it.
_CONVERSATION_REACH = 2
# An importance that takes a name or a symptom to reach.
_SAYS_SOMETHING = 0.3
# A correction gives one value, perhaps with a few others beside it. More is a paste.
_MOST_OFFERED = 5
# People correct what is still on their screen.
_RECENT_ENTRIES = 30


class Ledger:
    def __init__(self) -> None:
        self.count = 0
        """Of the messages read."""
        self.vectors: LRUCache[str, NDArray[np.float32]] = LRUCache(_VECTORS)
        """Of what was said about the entries. They go when the ledger does."""
        self._latest: deque[tuple[Remembered, list[Mention]]] = deque(maxlen=_CONVERSATION_REACH)
        self._entries: list[Entry] = []
        self._by_value: dict[str, Entry] = {}
        self._by_start: dict[str, Entry] = {}
        self._awaiting: dict[str, Entry] = {}
        """By author: withdrawn, with the right one perhaps in their next message."""
        self._last_said: dict[str, Message] = {}
        """By author, pleasantries aside."""

    def read(self, remembered: Remembered) -> None:
        for mention in chain.from_iterable(mentions for _, mentions in self._latest):
            if mention.hear_next(remembered) and (entry := self.find(mention.entity.value)):
                entry.reconsider()
        # "One sec" may stand between a request for an id and the id.
        said = [it for it, _ in self._latest]
        before = next((it for it in reversed(said) if it.importance >= _SAYS_SOMETHING), None)
        mentions = mentions_in(remembered, before or next(reversed(said), None))
        self._enter(remembered, mentions)
        if given := {it.entity.kind for it in mentions} - DESCRIBING:
            for _, earlier in self._latest:
                earlier[:] = [it for it in earlier if it.entity.kind not in given]
        self._latest.append((remembered, mentions))
        if remembered.importance:
            self._last_said[remembered.message.author] = remembered.message
        self.count += 1

    @property
    def entries(self) -> list[Entry]:
        """Those that stand, oldest first. A corrected one stands where the wrong one did."""
        return [entry for entry in self._entries if not entry.withdrawn_by]

    def of_kind(self, kind: Kind) -> list[Entry]:
        return [entry for entry in self._entries if entry.kind is kind and not entry.withdrawn_by]

    def find(self, value: str) -> Entry | None:
        """Withdrawn or not."""
        return self._by_value.get(value.lower())

    def replacement_of(self, wrong: Entry) -> Entry | None:
        right = wrong.replaced_by
        return self.replacement_of(right) if right and right.withdrawn_by else right

    def _enter(self, remembered: Remembered, mentions: list[Mention]) -> None:
        message = remembered.message
        corrects = Stance.CORRECTION in remembered.stances
        awaiting = self._awaiting.pop(message.author, None)
        earlier = [it for it in self._entries[-_RECENT_ENTRIES:] if not it.withdrawn_by]
        denied = {it for it in mentions if corrects and it.entity.kind not in _CONTEXT and is_denied(it)}
        named = [entry for it in mentions if it in denied and (entry := self._known_as(it))]
        given = [it for it in mentions if it not in denied]
        repeated = [entry for it in given if (entry := self._known_as(it))]
        new = [entry for it in given if (entry := self._add(it, revives=corrects))]
        offered = sorted(
            (it for it in new if it.kind not in _NEVER_CORRECTED), key=lambda it: it.kind in DESCRIBING
        )
        if offered and awaiting and offered[0].kind not in DESCRIBING and alike(offered[0], awaiting):
            self._replace(awaiting, offered[0])
        elif corrects:
            self._correct(remembered, named, offered, repeated, earlier)
        elif offered and (wrong := given_again(remembered, offered[0], earlier)):
            self._replace(wrong, offered[0])
        elif meant := renamed_by(remembered, earlier):
            meant.amend(remembered, message.text)

    def _correct(
        self,
        correction: Remembered,
        named: list[Entry],
        offered: list[Entry],
        repeated: list[Entry],
        earlier: list[Entry],
    ) -> None:
        message = correction.message
        others = [it for it in earlier if it not in repeated]
        for entry in named:
            entry.withdrawn_by = message
        for right in offered[:_MOST_OFFERED]:
            quoted = (it for it in named or repeated if it.kind is not Kind.SERVICE and alike(right, it))
            if wrong := next(quoted, None) or (None if named else corrected_by(correction, right, others)):
                self._replace(wrong, right)
                return
        if not named and any(it.kind not in DESCRIBING for it in offered):
            return
        ids = [it for it in repeated if it.kind not in DESCRIBING]
        reached = ids[:1] or within_reach(correction, others, self._last_said.get(message.author))
        if len(ids) > 1 and not named:
            # "They were swapped: this is the cart's, and that is the mailer's".
            for entry in ids[:_MOST_OFFERED]:
                entry.amend(correction, entry.mentions[-1].phrase)
        elif wrong := next(iter(named), None) or withdrawn_by(correction, reached):
            wrong.withdrawn_by = message
            self._awaiting[message.author] = wrong
        elif meant := next(iter(ids), None) or spoken_of(correction, others):
            meant.amend(correction, message.text)

    def _known_as(self, mention: Mention) -> Entry | None:
        """People shorten an id that the thread already has."""
        value = mention.entity.value.lower()
        if (known := self.find(value)) or mention.entity.kind is not Kind.COMMIT:
            return known
        longer = self._by_start.get(value[:_SHORTEST_START])
        return longer if longer and longer.value.lower().startswith(value) else None

    def _add(self, mention: Mention, *, revives: bool) -> Entry | None:
        """Returns the entry if it is new."""
        known = self._known_as(mention)
        if known and not (known.withdrawn_by and revives and known.value == mention.entity.value):
            known.mentions.append(mention)
            known.reconsider()
            if (
                known.kind in _UNLABELLED
                and mention.entity.kind not in _UNLABELLED
                and known is self.find(mention.entity.value)
            ):
                known.kind = mention.entity.kind
            return None
        entry = Entry(mention.entity.kind, mention.entity.value, [mention])
        if entry.kind in _UNLABELLED:
            recent = self._entries[-_RECENT_ENTRIES:]
            entry.kind = next((it.kind for it in recent if mention.is_like(it.kind, it.value)), entry.kind)
        self._by_value[entry.value.lower()] = self._by_start[entry.value[:_SHORTEST_START].lower()] = entry
        self._entries.append(entry)
        return entry

    def _replace(self, wrong: Entry, right: Entry) -> None:
        wrong.withdrawn_by = wrong.withdrawn_by or right.message
        right.replaces, right.kind, wrong.replaced_by = wrong, wrong.kind, right
        right.reconsider()
        self._entries.remove(right)
        self._entries.insert(self._entries.index(wrong), right)
