"""An identifier, with who gave it and what was said about it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property

from core.memory.clauses import share_of
from core.memory.entities import Entity, Kind, environment_in
from core.memory.remembered import Remembered
from core.memory.stance import Stance
from core.memory.words import VOCABULARY, concept, content_words, terms_of
from core.messages import Message

# How surely a term describes an identifier, by where it stood.
OWN_CLAUSE, NEXT_MESSAGE, RIVAL_CLAUSE = 1.0, 0.5, 0.25
# A thought sent as two messages arrives within this long.
_SAME_THOUGHT = timedelta(minutes=5)
# "Trace: <id>" has the label and the id, and leans on the message before it.
_BARE_WORDS = 3
_CUE_REACH = 30
_ENOUGH_CONTEXT = 2000


@dataclass(eq=False)
class Mention:
    entity: Entity
    rivals: Sequence[Entity]
    """The message's entities of this kind."""
    source: Remembered
    before: Remembered | None
    sequel: Message | None = None
    """The next message, if it goes on about this identifier."""

    def hear_next(self, following: Remembered) -> bool:
        """Whether it adds anything."""
        after = self._beside(following)
        if after and after.author == self.message.author and _refers_back(after.text[:_ENOUGH_CONTEXT]):
            self.sequel = after
            _forget(self, "neighbours", "terms")
        return self.sequel is not None

    @property
    def message(self) -> Message:
        return self.source.message

    @property
    def leading(self) -> str:
        return self.message.text[max(0, self.entity.start - _CUE_REACH) : self.entity.start]

    @property
    def trailing(self) -> str:
        return self.message.text[self.entity.end : self.entity.end + _CUE_REACH]

    @cached_property
    def clause(self) -> str:
        return share_of(self.entity, self.rivals, self.message.text)

    @cached_property
    def neighbours(self) -> str:
        """What the messages on either side add, when they are about this identifier."""
        bare = sum(1 for _ in content_words(self.message.text[:_ENOUGH_CONTEXT])) <= _BARE_WORDS
        texts = []
        if (before := self._beside(self.before)) and bare:
            asked = VOCABULARY.has("kinds", self.entity.kind, before.text) if self._has_label else False
            texts += [before.text] if before.author == self.message.author or asked else []
        texts += [self.sequel.text] if self.sequel else []
        return "\n".join(text[:_ENOUGH_CONTEXT] for text in texts)

    @cached_property
    def terms(self) -> dict[str, float]:
        own = set(terms_of(self.clause))
        if self.entity.kind is Kind.VERSION:
            if VOCABULARY.has("cues", "changed_from", self.leading) or self.trailing.lstrip("` ").startswith(
                ("->", "→")
            ):
                own = own - {concept("current")} | {concept("former")}
            elif VOCABULARY.has("cues", "changed_to", self.leading):
                own.add(concept("current"))
        return (
            dict.fromkeys(terms_of(self.message.text[:_ENOUGH_CONTEXT]), RIVAL_CLAUSE)
            | dict.fromkeys(terms_of(self.neighbours), NEXT_MESSAGE)
            | dict.fromkeys(own, OWN_CLAUSE)
        )

    @property
    def _has_label(self) -> bool:
        return self.entity.kind in VOCABULARY["kinds"]

    def _beside(self, other: Remembered | None) -> Message | None:
        if other is None or other.message.to_bot or abs(other.message.at - self.message.at) > _SAME_THOUGHT:
            return None
        return None if any(it.kind is self.entity.kind for it in other.entities) else other.message


@dataclass(eq=False)
class Entry:
    kind: Kind
    value: str
    mentions: list[Mention] = field(default_factory=list)
    replaces: Entry | None = None
    replaced_by: Entry | None = None
    withdrawn_by: Message | None = None

    def reconsider(self) -> None:
        """After more was said about it."""
        entry: Entry | None = self
        while entry:
            _forget(entry, "terms", "environment")
            entry = entry.replaced_by

    @property
    def message(self) -> Message:
        """Where it was first given."""
        return self.mentions[0].message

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
        return merged

    @cached_property
    def environment(self) -> str | None:
        inherited = self.replaces.environment if self.replaces else None
        said = (environment_in(text) for it in self.mentions for text in (it.clause, it.neighbours))
        return inherited or next(filter(None, said), None)


_ABOUT_THE_WRONG_ONE = (concept("aside"), concept("former"))


def mentions_in(it: Remembered, before: Remembered | None) -> list[Mention]:
    # What a question names is not thereby given to the thread.
    asks = it.message.to_bot and Stance.CORRECTION not in it.stances
    of_kind: dict[Kind, list[Entity]] = {}
    for entity in it.entities:
        of_kind.setdefault(entity.kind, []).append(entity)
    return [
        Mention(entity, of_kind[entity.kind], it, before)
        for entity in it.entities
        if not (asks and entity.kind in _ASKED_ABOUT)
    ]


def _refers_back(text: str) -> bool:
    return VOCABULARY.has("cues", "refers_back", text)


def _forget(holder: object, *cached: str) -> None:
    for name in cached:
        vars(holder).pop(name, None)


_ASKED_ABOUT = frozenset({Kind.SERVICE, Kind.ENVIRONMENT, Kind.ERROR})
