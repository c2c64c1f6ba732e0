"""An identifier, with who gave it and what was said about it."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from itertools import chain

from core.memory.ledger.mentions import ENOUGH_CONTEXT, OWN_CLAUSE, Mention, drop_cached
from core.memory.remembered import Remembered
from core.memory.text.entities import MERE_NAMES, Kind, environment_in, find_entities
from core.memory.text.words import concept, split_negated, terms_of
from core.messages import Message, Speaker

_ABOUT_THE_WRONG_ONE = (concept("aside"), concept("former"))


@dataclass(eq=False)
class Entry:
    kind: Kind
    value: str
    mentions: list[Mention] = field(default_factory=list)
    replaces: Entry | None = None
    replaced_by: Entry | None = None
    withdrawn_by: Message | None = None
    amendments: list[str] = field(default_factory=list)
    """Corrections to what was said about it, as in "that one is cart-api's, not mail-worker's"."""

    def amend(self, correction: Remembered, text: str) -> None:
        if any(it.kind in MERE_NAMES for it in correction.entities):
            self.amendments.append(text[:ENOUGH_CONTEXT])
            self.reconsider()

    def reconsider(self) -> None:
        """After more was said about it."""
        entry: Entry | None = self
        while entry:
            drop_cached(entry, "terms", "environment")
            entry = entry.replaced_by

    @property
    def message(self) -> Message:
        """Where it was first given."""
        return self.mentions[0].message

    @property
    def all_mentions(self) -> list[Mention]:
        """With those of what it corrects."""
        return self.mentions + (self.replaces.all_mentions if self.replaces else [])

    @property
    def last_given(self) -> tuple[datetime, str]:
        message = self.mentions[-1].message
        return message.at, message.ref.id

    @property
    def is_from_others(self) -> bool:
        return any(it.message.speaker is not Speaker.SELF for it in self.mentions)

    @cached_property
    def terms(self) -> dict[str, float]:
        """A corrected identifier takes over what was said about the wrong one."""
        merged = dict(self.replaces.terms) if self.replaces else {}
        for mention in self.mentions:
            # "That was yesterday's" in a correction is about the wrong id.
            skipped = _ABOUT_THE_WRONG_ONE if self.replaces and mention is self.mentions[0] else ()
            merged |= {
                it: max(weight, merged.get(it, 0))
                for it, weight in mention.terms.items()
                if it not in skipped
            }
        for affirmed, denied in map(split_negated, self.amendments):
            # It has one owner, so the name that it had goes when it is given another.
            former_names = _names_in(self.mentions[0].clause) if _names_in(affirmed) else ""
            untrue = terms_of(denied) or terms_of(former_names)
            merged = {it: weight for it, weight in merged.items() if it not in untrue}
            merged |= dict.fromkeys(terms_of(affirmed), OWN_CLAUSE)
        return merged

    @cached_property
    def environment(self) -> str | None:
        inherited = self.replaces.environment if self.replaces else None
        said = (
            environment_in(text) for it in self.mentions for text in (it.phrase, it.clause, it.neighbours)
        )
        amended = (environment_in(split_negated(text)[0]) for text in reversed(self.amendments))
        return next(filter(None, chain(amended, [inherited], said)), None)


def _names_in(text: str) -> str:
    return " ".join(it.value for it in find_entities(text) if it.kind is Kind.SERVICE)
