"""An identifier, with who gave it and what was said about it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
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


@dataclass(frozen=True)
class Mention:
    entity: Entity
    source: Remembered
    before: Remembered | None
    after: Remembered | None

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
        rivals = [it for it in self.source.entities if it.kind is self.entity.kind]
        return share_of(self.entity, rivals, self.message.text)

    @cached_property
    def neighbours(self) -> str:
        """What the messages on either side add, when they are about this identifier."""
        bare = sum(1 for _ in content_words(self.message.text[:_ENOUGH_CONTEXT])) <= _BARE_WORDS
        texts = []
        if (before := self._beside(self.before)) and bare:
            asked = VOCABULARY.has("kinds", self.entity.kind, before.text) if self._has_label else False
            texts += [before.text] if before.author == self.message.author or asked else []
        if (after := self._beside(self.after)) and after.author == self.message.author:
            texts += [after.text] if VOCABULARY.has("cues", "refers_back", after.text) else []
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
    withdrawn_by: Message | None = None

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


def mentions_in(messages: Sequence[Remembered]) -> Iterator[tuple[Remembered, list[Mention]]]:
    for at, it in enumerate(messages):
        # What a question names is not thereby given to the thread.
        asks = it.message.to_bot and Stance.CORRECTION not in it.stances
        before = messages[at - 1] if at else None
        after = messages[at + 1] if at + 1 < len(messages) else None
        entities = (entity for entity in it.entities if not (asks and entity.kind in _ASKED_ABOUT))
        yield it, [Mention(entity, it, before, after) for entity in entities]


_ASKED_ABOUT = frozenset({Kind.SERVICE, Kind.ENVIRONMENT, Kind.ERROR})
