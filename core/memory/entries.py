"""An identifier, with who gave it and what was said about it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property
from itertools import chain

from core.memory.clauses import share_of
from core.memory.entities import Entity, Kind, environment_in
from core.memory.remembered import Remembered
from core.memory.stance import Stance
from core.memory.words import VOCABULARY, WORD, concept, content_words, split_negated, terms_of
from core.messages import Message, Speaker

# How surely a term describes an identifier, by where it stood.
OWN_CLAUSE, NEXT_MESSAGE, RIVAL_CLAUSE = 1.0, 0.5, 0.25
INHERITED = 0.9
# A thought sent as two messages arrives within this long.
_SAME_THOUGHT = timedelta(minutes=5)
# "Trace: <id>" has the label and the id, and leans on the message before it.
_BARE_WORDS = 3
_CUE_REACH = 30
_ENOUGH_CONTEXT = 2000
_ENOUGH_NAMES = 20
_LAST_CLAUSE = re.compile(r"[,;.]\s|[，。；]")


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

    @property
    def label(self) -> str:
        """The word or two just before it."""
        return " ".join(list(content_words(_LAST_CLAUSE.split(self.leading)[-1]))[-2:])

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
                own = own - {concept("former")} | {concept("current")}
        return (
            dict.fromkeys(terms_of(self.message.text[:_ENOUGH_CONTEXT]), RIVAL_CLAUSE)
            | dict.fromkeys(terms_of(self.neighbours), NEXT_MESSAGE)
            | dict.fromkeys(self._inherited, INHERITED)
            | dict.fromkeys(self._common_subject, OWN_CLAUSE)
            | dict.fromkeys(own, OWN_CLAUSE)
        )

    @property
    def _inherited(self) -> frozenset[str]:
        """In "killed it, the replacement is <pod>", what the last pod was, though not what ailed it."""
        before, kind = self.before, self.entity.kind
        if before is None or kind is Kind.TRACE or not VOCABULARY.has("cues", "succession", self.clause):
            return frozenset()
        if not any(it.kind is kind for it in before.entities):
            return frozenset()
        said = terms_of(before.message.text[:_ENOUGH_CONTEXT])
        subjects = {concept(name) for name in VOCABULARY["subjects"]}
        return frozenset(it for it in said if it in subjects or not it.startswith(concept("")))

    @property
    def _common_subject(self) -> frozenset[str]:
        """In "catalog went back to v1, v2 is broken", both are the catalog's."""
        opening = WORD.search(self.message.text, 0, self.rivals[0].start)
        has_its_own = any(
            it.kind is Kind.SERVICE and it.value in self.clause for it in self.source.entities[:_ENOUGH_NAMES]
        )
        if opening is None or not opening[0].isascii() or has_its_own or self.entity.kind is Kind.TRACE:
            return frozenset()
        return frozenset(it for it in terms_of(opening[0]) if not it.startswith(concept("")))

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
    amendments: list[str] = field(default_factory=list)
    """Corrections to what was said about it, as in "that one is cart-api's, not mail-worker's"."""

    def amend(self, correction: Remembered) -> None:
        if any(it.kind in (Kind.SERVICE, Kind.ENVIRONMENT) for it in correction.entities):
            self.amendments.append(correction.message.text[:_ENOUGH_CONTEXT])
            self.reconsider()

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

    @property
    def all_mentions(self) -> list[Mention]:
        """With those of what it corrects."""
        return self.mentions + (self.replaces.all_mentions if self.replaces else [])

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
            untrue = terms_of(denied)
            merged = {it: weight for it, weight in merged.items() if it not in untrue}
            merged |= dict.fromkeys(terms_of(affirmed), OWN_CLAUSE)
        return merged

    @cached_property
    def environment(self) -> str | None:
        inherited = self.replaces.environment if self.replaces else None
        said = (environment_in(text) for it in self.mentions for text in (it.clause, it.neighbours))
        amended = (environment_in(split_negated(text)[0]) for text in reversed(self.amendments))
        return next(filter(None, chain(amended, [inherited], said)), None)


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
        if not (asks and (entity.kind in _ASKED_ABOUT or _is_part_of_an_id(entity, it.message)))
    ]


def _is_part_of_an_id(entity: Entity, question: Message) -> bool:
    return entity.kind is Kind.COMMIT and not VOCABULARY.has("kinds", Kind.COMMIT, question.text)


def _refers_back(text: str) -> bool:
    return VOCABULARY.has("cues", "refers_back", text)


def _forget(holder: object, *cached: str) -> None:
    for name in cached:
        vars(holder).pop(name, None)


_ASKED_ABOUT = frozenset({Kind.SERVICE, Kind.ENVIRONMENT, Kind.ERROR})
