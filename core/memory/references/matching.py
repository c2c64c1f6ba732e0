"""Picks the entries that a question describes: by its words, and by their meaning where words fall short."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import exp

from core.memory.ledger.entries import Entry
from core.memory.questions.question import Question
from core.memory.questions.topics import Sort, respelled
from core.memory.references.meaning import closeness
from core.memory.references.pools import pool_for
from core.memory.references.signs import SHOWN, is_labelled_by, signs_by_meaning, signs_by_words
from core.memory.references.weights import Signs, log_odds
from core.memory.text.entities import Kind
from core.memory.thread import ThreadMemory
from core.ports import Embedder

# Bounds the time that one question may take, in a long thread and in the model.
_MOST_RIVALS = 12
_RECENT_ENTRIES = 40
# The leader's share of the chances that gives an answer and not a choice. The model alone errs more often.
_CLEAR, _CLEAR_UNWORDED = 0.58, 0.65
# A chance, by words alone, that the model could hardly change.
_SETTLED = 0.97
_WORTH_OFFERING = 0.1
# Of the best fit. Below it, a word was said of a neighbour.
_NEARLY = 0.65


@dataclass(frozen=True, slots=True)
class Match:
    entries: list[Entry] = field(default_factory=list)
    undecided: bool = False
    """The entries are only candidates."""
    chance: float = 0
    """That they are what was meant."""
    fitting: int = 0
    """How many of the question's topics fit."""
    labelled: bool = False
    """One of the question's words is the label that the value was given with."""


@dataclass(frozen=True, slots=True)
class Contest:
    """The entries that a question may mean, against one more rival: that it means none of them."""

    question: Question
    pool: list[Entry]
    rivals: list[Entry]
    signs: list[Signs]
    judgement: str = "by_words"

    @classmethod
    def of(cls, question: Question, memory: ThreadMemory) -> "Contest":
        others = memory.ledger.entries[-_RECENT_ENTRIES:]
        names = [it.value for it in others if it.kind is Kind.SERVICE]
        topics = (
            t if any(t.fit(it.terms) for it in others) else respelled(t, names) for t in question.topics
        )
        question = replace(question, topics=tuple(topics))
        pool = pool_for(question, memory)
        ranked = sorted(pool, key=lambda it: (sum(t.fit(it.terms) for t in question.topics), it.last_given))
        best = set(ranked[-_MOST_RIVALS:])
        rivals = [it for it in pool if it in best]
        return cls(question, pool, rivals, signs_by_words(question, rivals, others))

    async def with_meaning(self, memory: ThreadMemory, embedder: Embedder) -> "Contest":
        question, rivals = self.question, self.rivals
        if not (rivals and question.description):
            return self
        words = [it.word for it in question.topics if it.sort is not Sort.NAME]
        near = await closeness(question.description, words, rivals, embedder, memory.ledger.vectors)
        if near is None:
            return self
        more = signs_by_meaning(question, rivals, near)
        signs: list[Signs] = [{**old, **new} for old, new in zip(self.signs, more, strict=True)]
        return Contest(question, self.pool, rivals, signs, "by_meaning")

    def outcome(self) -> Match:
        odds = [exp(log_odds(self.judgement, it)) for it in self.signs]
        chances = {entry: it / (1 + sum(odds)) for entry, it in zip(self.rivals, odds, strict=True)}
        if (sum(odds) if self.question.counted else max(odds, default=0)) < 1:
            return Match()
        leader = max(reversed(chances), key=chances.__getitem__)
        fitting = sum(it.fit(leader.terms) >= SHOWN for it in self.question.topics)
        labelled = is_labelled_by(self.question, leader)
        found = Match([leader], chance=chances[leader], fitting=fitting, labelled=labelled)
        if self.question.counted:
            return replace(found, entries=self.meant_with(leader), chance=sum(chances.values()))
        clear = _CLEAR if fitting or not self.question.topics else _CLEAR_UNWORDED
        if chances[leader] >= clear * sum(chances.values()):
            return found
        second = sorted(chances.values())[-2]
        offered = [it for it in self.rivals if chances[it] >= min(second, _WORTH_OFFERING)]
        return replace(found, entries=offered, undecided=True)

    def meant_with(self, leader: Entry) -> list[Entry]:
        """Applies "all" or "the second" to those that fit as the leader does."""
        question = self.question
        if not question.counted:
            return [leader]
        # Among a list of traces, a word that one of them happens to share is no reason to drop the others.
        loose = (Sort.WORD, Sort.QUALITY) if leader.kind is Kind.TRACE else ()
        fits = {it: it.fit(leader.terms) for it in question.topics if it.sort not in loose}
        least = {topic: SHOWN if loose else fit * _NEARLY for topic, fit in fits.items() if fit >= SHOWN}
        alike = [it for it in self.pool if it.kind is leader.kind]
        return _at(question, [it for it in alike if all(t.fit(it.terms) >= least[t] for t in least)])


async def match(question: Question, memory: ThreadMemory, embedder: Embedder) -> Match:
    contest = Contest.of(question, memory)
    found = contest.outcome()
    worded = found.fitting == len(question.topics) and not found.undecided
    if worded or found.chance >= _SETTLED:
        return found
    return (await contest.with_meaning(memory, embedder)).outcome()


def _at(question: Question, entries: Sequence[Entry]) -> list[Entry]:
    if question.position is None:
        return list(entries)
    if question.count > 1:
        return list(entries[-question.count :] if question.position < 0 else entries[: question.count])
    return list(entries[question.position :][:1]) if -len(entries) <= question.position else []
