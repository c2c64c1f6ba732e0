"""Answers "what was that trace?" and its kin from the ledger. An identifier is never made up."""

from dataclasses import replace

from core.conversation.replies import ReplyKind
from core.memory.answers import Answer, giving, offering, say
from core.memory.entities import Kind
from core.memory.entries import Entry
from core.memory.matching import by_words, named, pools_for
from core.memory.question import Question, read_question
from core.memory.request import frames
from core.memory.thread import ThreadMemory
from core.memory.topics import Firmness
from core.memory.words import VOCABULARY
from core.messages import Message, Speaker
from core.ports import Embedder

__all__ = ["Answer", "answer_reference", "describe_identifier"]

# Cosine similarity. Below the first, two sentences share a field and no more; within the second, they tie.
_SIMILAR = 0.4
_CLEARLY_CLOSER = 0.1
# Bounds the time that one question may spend in the model.
_MOST_EMBEDDED = 30
# Messages. After more than these, "it" no longer points at an earlier question's answer.
_FOLLOW_UP_REACH = 10


async def answer_reference(question: Message, memory: ThreadMemory, embedder: Embedder) -> Answer | None:
    """None if the message does not ask about an identifier."""
    asked = read_question(question)
    if asked is None:
        return None
    if asked.quoted:
        return _open_quoted(asked.quoted.value, memory, sure=asked.plain)
    pools = pools_for(asked, memory)
    entries = (asked.follows_on and _last_asked_for(memory)) or by_words(asked, pools)
    if _is_for_diagnosis(asked, entries):
        return None
    sure = asked.plain and _is_understood(asked, entries)
    if not entries and pools and question.to_bot and asked.position is None:
        entries = await _by_meaning(asked, pools[0], embedder)
    if not entries:
        seen = any(entry.kind is asked.kind for entry in memory.ledger.entries)
        line = say("none_fits" if seen else "absent", kind=say(f"kind_{asked.kind or 'any'}"))
        return Answer(kind=ReplyKind.ABSENT, lines=(line,))
    if len(entries) > asked.count and not asked.every:
        return offering(entries)
    answer = giving(entries, sure=sure, author=asked.author)
    return replace(answer, trace_to_open=entries[0].value) if asked.explain else answer


def describe_identifier(value: str, memory: ThreadMemory) -> Answer:
    entry = memory.ledger.find(value)
    if entry is None:
        return Answer(kind=ReplyKind.ABSENT, lines=(say("gone"),), sure=True)
    if (correction := entry.withdrawn_by) is None:
        return giving([entry], sure=True)
    note = say("withdrawn", value=entry.value, author=correction.author, message=correction.ref.address)
    if right := memory.ledger.replacement_of(entry):
        answer = giving([right], sure=True)
        return replace(answer, lines=(note, *answer.lines))
    return Answer(kind=ReplyKind.ABSENT, lines=(note,), sure=True)


def _open_quoted(value: str, memory: ThreadMemory, *, sure: bool) -> Answer:
    entry = memory.ledger.find(value)
    known = entry is not None and not entry.withdrawn_by
    lines = describe_identifier(value, memory).lines if known else (say("quoted", value=value),)
    value = entry.value if entry and known else value
    return Answer(kind=ReplyKind.ANSWER, lines=lines, identifiers=(value,), sure=sure, trace_to_open=value)


def _last_asked_for(memory: ThreadMemory) -> list[Entry]:
    """The trace that a recent question picked out, unless another was given since."""
    for it in reversed(memory.latest(_FOLLOW_UP_REACH)):
        if it.message.speaker is not Speaker.PERSON:
            continue
        if any(entity.kind is Kind.TRACE for entity in it.entities):
            break
        earlier = read_question(it.message)
        if earlier and not earlier.follows_on:
            entries = by_words(earlier, pools_for(earlier, memory))
            if len(entries) == 1 and entries[0].kind is Kind.TRACE:
                return entries
    return []


def _is_for_diagnosis(question: Question, entries: list[Entry]) -> bool:
    """ "Which service is slow?" and "why was it slow?" are for the telemetry, unless the thread has said."""
    if question.kind is Kind.SERVICE or question.implied:
        described = entries and any(topic.fit(entries[0].terms) for topic in question.topics)
        return not (described and (question.implied or frames("past", question.text)))
    names_no_trace = question.explain and not question.fragment and not _names_a_trace(question.text)
    return not entries and (names_no_trace or (question.kind is None and not _names_an_id(question.text)))


def _names_a_trace(text: str) -> bool:
    return VOCABULARY.has("kinds", Kind.TRACE, text)


def _names_an_id(text: str) -> bool:
    return frames("id", text)


def _is_understood(question: Question, entries: list[Entry]) -> bool:
    """Words that match nothing may be the point of the question, so they call for silence."""
    if not entries:
        return False
    fits = [topic.fit(entries[0].terms) > 0 for topic in question.topics]
    firm = [fit for fit, topic in zip(fits, question.topics, strict=True) if topic.firmness > Firmness.HINT]
    if question.kind is None and not (
        any(firm) or question.fragment or question.environment or question.author
    ):
        return _names_an_id(question.text) and not fits
    unknown = sum(not topic.known for topic in question.topics)
    return any(fits) or unknown <= (question.kind is Kind.TRACE)


async def _by_meaning(question: Question, pool: list[Entry], embedder: Embedder) -> list[Entry]:
    """For a description that shares no word with any message. Names must still match exactly."""
    pool = [] if question.unwanted else named(question, pool)[-_MOST_EMBEDDED:]
    if not pool:
        return []
    clauses = [entry.mentions[0].clause.replace(entry.value, "") for entry in pool]
    vectors = await embedder.embed([question.description, *(_unlabelled(it, question) for it in clauses)])
    if vectors is None:
        return []
    scores = [sum(a * b for a, b in zip(vectors[0], vector, strict=True)) for vector in vectors[1:]]
    floor = max(scores) - _CLEARLY_CLOSER
    return (
        [it for it, score in zip(pool, scores, strict=True) if score > floor]
        if max(scores) >= _SIMILAR
        else []
    )


def _unlabelled(clause: str, question: Question) -> str:
    """Every candidate says "trace", which would make them all alike."""
    return VOCABULARY.pattern("kinds", question.kind or Kind.TRACE).sub("", clause)
