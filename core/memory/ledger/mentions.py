"""One place where an identifier was given, and what was said about it there."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from core.memory.ledger.clauses import in_its_tense, share_of
from core.memory.remembered import Remembered
from core.memory.text.entities import MERE_NAMES, Entity, Kind, are_siblings
from core.memory.text.sentences import is_question
from core.memory.text.words import HAN, VOCABULARY, concept, content_words, terms_of, whole
from core.messages import Message

# How surely a term describes an identifier, by where it stood.
OWN_CLAUSE, NEXT_MESSAGE, RIVAL_CLAUSE = 1.0, 0.5, 0.25
# Said of the one that it takes over from, and of a second service in its clause.
_INHERITED, _BYSTANDER = 0.9, 0.6
# A thought sent as two messages arrives within this long.
_SAME_THOUGHT = timedelta(minutes=5)
# "Trace: <id>" has the label and the id, and leans on the message before it.
_BARE_WORDS = 3
# Characters, either side of an identifier, in which a cue is about it.
_CUE_REACH = 30
# Of a message's characters and entities. They bound the cost of a long paste.
ENOUGH_CONTEXT = 2000
_ENOUGH_NAMES = 20
_HAN = re.compile(f"[{HAN}]")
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
        """Whether it goes on about this identifier."""
        after = self._beside(following)
        if after is None or self.sequel or is_question(after.text):
            return False
        refers_back = VOCABULARY.has("cues", "refers_back", after.text[:_CUE_REACH])
        places_it = any(it.kind in MERE_NAMES for it in following.entities[:_ENOUGH_NAMES])
        if after.author == self.message.author:
            adds = refers_back or (places_it and _is_bare(self.message) and _is_bare(after))
        else:
            adds = refers_back and places_it and _is_bare(self.message)
        if adds:
            self.sequel = after
            drop_cached(self, "neighbours", "terms")
        return adds

    def is_like(self, kind: Kind, value: str) -> bool:
        """Whether, having no label, it is of that one's kind. A thread's traces all have one spelling."""
        if self.entity.kind is Kind.SERVICE:
            return are_siblings(value, self.entity.value)
        alone = all(it.kind is not Kind.TRACE for it in self.source.entities[:_ENOUGH_NAMES])
        labelled = VOCABULARY.has("cues", "other_label", self.leading)
        return kind is Kind.TRACE and len(value) == len(self.entity.value) and alone and not labelled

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
    def phrase(self) -> str:
        """The part of its clause between the commas on either side."""
        before, value, after = self.clause.partition(self.entity.value)
        return _LAST_CLAUSE.split(before)[-1] + value + _LAST_CLAUSE.split(after)[0]

    @property
    def is_negated(self) -> bool:
        """As the second is in "it shows A, not the usual B"."""
        before = _LAST_CLAUSE.split(self.leading)[-1]
        dismissed = VOCABULARY.has("cues", "withdrawn_before", before)
        return dismissed or (len(self.rivals) > 1 and bool(VOCABULARY.pattern("negation").search(before)))

    @cached_property
    def succeeds(self) -> bool:
        """Whether it takes the place of the last one, as in "killed it, the replacement is <pod>"."""
        before, kind = self.before, self.entity.kind
        if before is None or kind is Kind.TRACE or not VOCABULARY.has("cues", "succession", self.clause):
            return False
        return any(
            it.kind is kind or are_siblings(it.value, self.entity.value)
            for it in before.entities[:_ENOUGH_NAMES]
        )

    @cached_property
    def neighbours(self) -> str:
        """What the messages on either side add, when they are about this identifier."""
        texts = []
        if (before := self._beside(self.before)) and _is_bare(self.message):
            kind = self.entity.kind
            asked = kind in VOCABULARY["kinds"] and VOCABULARY.has("kinds", kind, before.text)
            texts += [before.text] if before.author == self.message.author or asked else []
        texts += [self.sequel.text] if self.sequel else []
        return "\n".join(text[:ENOUGH_CONTEXT] for text in texts)

    @cached_property
    def terms(self) -> dict[str, float]:
        own = set(terms_of(self.clause))
        # Chinese has words of one character too.
        own |= set(_HAN.findall(self.clause))
        if self.entity.kind is Kind.VERSION or (self.entity.kind is not Kind.TRACE and len(self.rivals) > 1):
            own = in_its_tense(own, self.leading, self.trailing)
        return (
            dict.fromkeys(terms_of(self.message.text[:ENOUGH_CONTEXT]), RIVAL_CLAUSE)
            | dict.fromkeys(terms_of(self.neighbours), NEXT_MESSAGE)
            | dict.fromkeys(self._inherited, _INHERITED)
            | dict.fromkeys(self._common_subject, _BYSTANDER if self._opens_a_sentence else OWN_CLAUSE)
            | dict.fromkeys(own, OWN_CLAUSE)
            | dict.fromkeys(map(whole, self._services[1:]), _BYSTANDER)
        )

    @cached_property
    def _services(self) -> list[str]:
        """Those in its clause. In "cart-api calls tax-svc", the trace is the first one's."""
        named = (it.value for it in self.source.entities[:_ENOUGH_NAMES] if it.kind is Kind.SERVICE)
        return [name for name in dict.fromkeys(named) if name in self.clause]

    @property
    def _inherited(self) -> frozenset[str]:
        """What the one that it succeeds was, though not what ailed it."""
        if not (self.before and self.succeeds):
            return frozenset()
        said = terms_of(self.before.message.text[:ENOUGH_CONTEXT])
        subjects = {concept(name) for name in VOCABULARY["subjects"]}
        return frozenset(it for it in said if it in subjects or not it.startswith(concept("")))

    @property
    def _common_subject(self) -> frozenset[str]:
        """In "catalog went back to v1, v2 is broken", both are the catalog's."""
        if self._services or self.entity.kind is Kind.TRACE:
            return frozenset()
        opening = self.message.text[: self.rivals[0].start][:_CUE_REACH]
        if any(content_words(self.phrase.partition(self.entity.value)[0])):
            opening = (
                opening.partition(" ")[0]
                if opening.isascii()
                else " ".join(filter(str.isascii, content_words(opening)))
            )
        return frozenset(it for it in terms_of(opening) if not it.startswith(concept("")))

    @property
    def _opens_a_sentence(self) -> bool:
        return self.leading.rstrip(" `").endswith((".", "。"))

    def _beside(self, other: Remembered | None) -> Message | None:
        """The other's message, if it could be about this identifier."""
        if other is None or other.message.to_bot or abs(other.message.at - self.message.at) > _SAME_THOUGHT:
            return None
        gives_its_own = any(it.kind is self.entity.kind for it in other.entities[:_ENOUGH_NAMES])
        return None if gives_its_own else other.message


def _is_bare(message: Message) -> bool:
    return sum(1 for _ in content_words(message.text[:ENOUGH_CONTEXT])) <= _BARE_WORDS


def drop_cached(holder: object, *cached: str) -> None:
    for name in cached:
        vars(holder).pop(name, None)
