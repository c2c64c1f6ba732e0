"""Picks the entries that a question describes: by its words, and by their meaning where words fall short."""

from dataclasses import dataclass, field

from core.memory.choosing import SECONDARY, TENSES, best, chosen, is_primary
from core.memory.entities import Kind
from core.memory.entries import Entry
from core.memory.heads import frames
from core.memory.meaning import MOST_EMBEDDED, closeness
from core.memory.mentions import NEXT_MESSAGE, OWN_CLAUSE
from core.memory.pools import pools_for
from core.memory.question import Question
from core.memory.request import Tone
from core.memory.thread import ThreadMemory
from core.memory.topics import Firmness, Topic
from core.ports import Embedder

# All on the scale of a cosine. Below the first, two sentences share a field and no more.
_SIMILAR = 0.35
# A name or a symptom is a claim that may simply be false, so it takes more to match it in other words.
_SAME_THING = 0.55
# Less alike than similar will do for one that is clearly closer than all the others.
_RELATED = 0.17
_CLEARLY_CLOSER = 0.06
_FAR_CLOSER = 0.2
_TIE = 0.04
_SHARED_WORD = 0.3
# A word of the trade says more than one that two sentences happen to share.
_KNOWN_WORD = 1.5
_LOOSER_KIND = 0.12
_SECONDARY_COST = 0.15
# A looser reading of a word, in the next message, still counts.
_SHOWN = 0.6 * NEXT_MESSAGE


@dataclass(frozen=True, slots=True)
class Match:
    entries: list[Entry] = field(default_factory=list)
    """More than were asked for is a real tie."""
    worded: bool = False
    """Some of the question's words fit."""
    meant: bool = False
    """Its meaning does."""
    listed: bool = False
    """All of the entries are the answer."""
    doubts: int = 0
    """How many of its words found nothing."""


async def match(question: Question, memory: ThreadMemory, embedder: Embedder) -> Match:
    pools = pools_for(question, memory)
    if not pools:
        return Match()
    topics = [it for it in question.topics if _tells_apart(it, pools[0], question)]
    scores = {
        entry: _SHARED_WORD * _shared(entry, topics) - _LOOSER_KIND * min(rank, 2)
        for rank, pool in enumerate(pools)
        for entry in (pool if topics else ())
    }
    if not topics:
        return Match(chosen(question, pools[0], described=False), doubts=_idle(question, topics))
    for entry in scores:
        scores[entry] -= _SECONDARY_COST * _is_secondary(entry, topics)
    leader = max(reversed(scores), key=scores.__getitem__)
    missing = [it for it in topics if it.fit(leader.terms) < _SHOWN]
    near: dict[Entry, float] = {}
    runner_up = max((it for entry, it in scores.items() if entry is not leader), default=0)
    settled = scores[leader] - runner_up > _TIE and 2 * len(missing) <= len(topics)
    found = [it for it in topics if it not in missing]
    claimed = any(_is_a_claim(it, found, leader.kind, question) for it in missing)
    if missing and question.description and (claimed or not settled) and not question.implied:
        rivals = sorted(scores, key=scores.__getitem__)[-MOST_EMBEDDED:]
        if cosines := await closeness(question.description, rivals, embedder, memory.ledger.vectors):
            near = dict(zip(rivals, cosines, strict=True))
            scores = {entry: scores[entry] + cosine for entry, cosine in near.items()}
            leader = max(scores, key=scores.__getitem__)
    return _judged(question, topics, next(it for it in pools if leader in it), leader, scores, near)


def _idle(question: Question, used: list[Topic]) -> int:
    """The words that were set aside as a turn of phrase."""
    return sum(bool(it.firmness) and not it.known and it not in used for it in question.topics)


def _shared(entry: Entry, topics: list[Topic]) -> float:
    return sum(it.fit(entry.terms) * (_KNOWN_WORD if it.known else 1) for it in topics)


def _tells_apart(topic: Topic, pool: list[Entry], question: Question) -> bool:
    """A version can be current or former. Of a trace, "now" and "before" say only when it was posted."""
    counted = question.every or question.position is not None
    loose = topic.firmness is Firmness.HINT or (topic.firmness < Firmness.SUBJECT and not topic.known)
    if topic.firmness is Firmness.ASIDE or (counted and loose):
        return any(topic.fit(it.terms) for it in pool)
    if pool[0].kind is Kind.TRACE and not question.implied and topic.fit(TENSES):
        return not counted and len(question.topics) > 1 and any(topic.fit(it.terms) for it in pool)
    return not topic.vague


def _judged(
    question: Question,
    topics: list[Topic],
    pool: list[Entry],
    leader: Entry,
    scores: dict[Entry, float],
    near: dict[Entry, float],
) -> Match:
    found = [it for it in topics if it.fit(leader.terms) >= _SHOWN or it.firmness is Firmness.NAME]
    missing = [it for it in topics if it not in found]
    claims = [it for it in missing if _is_a_claim(it, found, leader.kind, question)]
    by_meaning = _stands_out(leader, near, claims)
    if claims and not by_meaning and not question.fragment:
        return Match()
    doubts = len(missing) + _idle(question, topics)
    if not (found or by_meaning):
        # "Which" asks for a choice, and the latest would be a guess.
        choosing = leader.kind is Kind.TRACE and frames("choosing", question.text)
        open_choice = choosing and any(it.firmness for it in missing) and question.position is None
        return Match(pool if open_choice else chosen(question, pool, described=False), doubts=doubts)
    if found and (question.every or question.position is not None):
        # In a list or a count, a closer wording is no reason to leave the others out.
        firm = [it for it in found if it.firmness > Firmness.HINT or it.known]
        entries = best(pool, lambda entry: tuple(it.fit(entry.terms) >= _SHOWN for it in firm))
    else:
        # Where words fit several alike, a meaning that stands out for none is no reason to choose.
        worded = best(pool, lambda entry: _shared(entry, found))
        unmoved = found and not by_meaning and leader in worded and len(near) > 1
        entries = worded if unmoved else [it for it in pool if scores.get(it, -1) >= scores[leader] - _TIE]
    entries = chosen(question, entries, described=True)
    return Match(
        entries,
        worded=bool(found),
        meant=by_meaning and (near[leader] >= _SIMILAR or question.tone is Tone.PLAIN),
        doubts=doubts,
    )


def _stands_out(leader: Entry, near: dict[Entry, float], claims: list[Topic]) -> bool:
    """Whether the description means what was said about the leader."""
    cosine = near.get(leader, 0.0)
    others = [it for entry, it in near.items() if entry is not leader and entry.kind is leader.kind]
    lead = cosine - max(others, default=cosine)
    if claims and all(it.firmness is Firmness.SUBJECT or (it.known and not it.is_symptom) for it in claims):
        unknown = not any(it.known for it in claims)
        return cosine >= _SAME_THING or (unknown and cosine >= _RELATED and lead >= _FAR_CLOSER)
    return cosine >= _SIMILAR or (
        cosine >= _RELATED and lead >= _CLEARLY_CLOSER * (1 + any(it.known for it in claims))
    )


def _is_a_claim(topic: Topic, found: list[Topic], kind: Kind, question: Question) -> bool:
    """Whether a word that fits nothing means that the thread has no such identifier."""
    if kind is Kind.TIME_WINDOW:
        return False
    if topic.firmness is Firmness.SUBJECT:
        return all(it.is_symptom for it in found) if topic.known else not (found or question.narrowed)
    # A thread has many traces and few of anything else, whose description is mostly colour.
    doubtful = (
        kind is Kind.TRACE or question.kind not in (kind, Kind.HOST) or (topic.known and not topic.is_symptom)
    )
    return doubtful and not found and topic.firmness is Firmness.DESCRIPTION


def _is_secondary(entry: Entry, topics: list[Topic]) -> bool:
    asked = any(topic.fit({term: OWN_CLAUSE}) for topic in topics for term in SECONDARY)
    return not asked and entry.kind is not Kind.TRACE and not all(is_primary(entry))
