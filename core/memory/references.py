"""Answers "what was that trace?" and its kin from the ledger. An identifier is never made up."""

from dataclasses import replace

from core.conversation.replies import ReplyKind
from core.diagnosis.intent import asks_for_diagnosis
from core.memory.answers import Answer, giving, offering, say
from core.memory.entities import Kind, find_entities
from core.memory.entries import Entry
from core.memory.heads import ASKING, frames
from core.memory.matching import Match, match
from core.memory.pools import is_labelled_by
from core.memory.question import Question
from core.memory.reading import read_question
from core.memory.request import Tone
from core.memory.thread import ThreadMemory
from core.memory.topics import Firmness
from core.memory.words import VOCABULARY
from core.messages import Message, Speaker
from core.ports import Embedder

__all__ = ["Answer", "answer_reference", "describe_identifier"]

# Messages. After more than these, "it" no longer points at an earlier question's answer.
_FOLLOW_UP_REACH = 10
_ABOUT_A_TRACE = (Kind.SERVICE, Kind.ENVIRONMENT)
# Words of a plain request that may be only a turn of phrase.
_TOLERATED_DOUBTS = 2


async def answer_reference(question: Message, memory: ThreadMemory, embedder: Embedder) -> Answer | None:
    """None if the message does not ask about an identifier."""
    asked = read_question(question)
    if asked is None or (asked.tone is Tone.POSSIBLE and not question.to_bot):
        return None
    if asked.quoted:
        return _open_quoted(asked.quoted.value, memory)
    found = await _resolve(asked, memory, embedder)
    entries = found.entries
    if _is_for_diagnosis(asked, found):
        return None
    if not entries:
        seen = asked.kind is None or memory.ledger.of_kind(asked.kind)
        line = say("none_fits" if seen else "absent", kind=say(f"kind_{asked.kind or 'any'}"))
        return Answer(kind=ReplyKind.ABSENT, lines=(line,))
    if len(entries) > asked.count and not (asked.every or found.listed):
        return offering(entries)
    answer = giving(entries, sure=_is_sure(asked, found), author=asked.author)
    opens = asked.explain and entries[0].kind is Kind.TRACE
    return replace(answer, trace_to_open=entries[0].value) if opens else answer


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


def _open_quoted(value: str, memory: ThreadMemory) -> Answer:
    entry = memory.ledger.find(value)
    if entry and not entry.withdrawn_by:
        return replace(giving([entry], sure=True), trace_to_open=entry.value)
    lines = (say("opening", value=value),)
    return Answer(
        kind=ReplyKind.ANSWER, lines=lines, identifiers=(value,), sure=True, trace_to_open=value, waiting=True
    )


async def _resolve(question: Question, memory: ThreadMemory, embedder: Embedder) -> Match:
    if question.follows_on and (earlier := await _last_asked_for(memory, embedder)):
        return earlier
    if question.via and question.kind:
        anchor = await match(question.via, memory, embedder)
        if len(anchor.entries) == 1 and (beside := _beside(anchor.entries[0], question.kind, memory)):
            # A service's own line would not show which trace was taken.
            shown = anchor.entries if question.kind in _ABOUT_A_TRACE else []
            return replace(anchor, entries=beside + shown, listed=True)
        if question.via.fragment or (anchor.entries and question.via.kind is Kind.TRACE):
            # The trace's own line says all that the thread does about it.
            return anchor if question.kind in (*_ABOUT_A_TRACE, Kind.ERROR) else Match()
    found = await match(question, memory, embedder)
    if question.step and len(found.entries) == 1:
        pool = memory.ledger.of_kind(found.entries[0].kind)
        at = pool.index(found.entries[0]) + question.step
        return replace(found, entries=pool[at : at + 1] if at >= 0 else [])
    if found.entries or not frames("conjunction", question.text):
        return found
    each = [await match(it, memory, embedder) for it in _each_named(question)]
    entries = dict.fromkeys(entry for it in each for entry in it.entries)
    return Match(list(entries), worded=bool(entries), listed=True)


def _each_named(question: Question) -> list[Question]:
    """ "The cart-api and staging traces" are not one trace that is both."""
    names = [it for it in question.topics if it.firmness is Firmness.NAME]
    parts = [replace(question, topics=(name,), environment=None) for name in names]
    parts += [replace(question, topics=())] if question.environment else []
    return parts if len(parts) > 1 else []


def _beside(anchor: Entry, kind: Kind, memory: ThreadMemory) -> list[Entry]:
    """Entries of the kind that were given in the same breath."""
    values = [
        entity.value
        for mention in anchor.all_mentions
        for entity in mention.source.entities
        if entity.kind is kind and entity.value in mention.clause
    ]
    entries = dict.fromkeys(memory.ledger.find(value) for value in values)
    return [it for it in entries if it and not it.withdrawn_by]


async def _last_asked_for(memory: ThreadMemory, embedder: Embedder) -> Match | None:
    """The trace that a recent question picked out, unless another was given since."""
    for it in reversed(memory.latest(_FOLLOW_UP_REACH)):
        if it.message.speaker is not Speaker.PERSON:
            continue
        if any(entity.kind is Kind.TRACE for entity in it.entities):
            break
        earlier = read_question(it.message)
        if earlier and not earlier.follows_on and earlier.tone > Tone.POSSIBLE:
            found = await match(earlier, memory, embedder)
            if len(found.entries) == 1 and found.entries[0].kind is Kind.TRACE:
                return found
    return None


def _is_for_diagnosis(question: Question, found: Match) -> bool:
    """ "Which service is slow?" and "why was it slow?" are for the telemetry, unless the thread has said."""
    if question.implied:
        by_author = question.author and not question.topics and found.entries
        return not (by_author or (found.worded and _names_a_value(question, found)))
    if question.kind is Kind.SERVICE and not question.via:
        return not (found.entries and not found.doubts and frames("past", question.text))
    # "Pods are crashing since the deploy" names a kind, and is a call for help.
    unasked = question.tone < Tone.PLAIN and question.kind is not Kind.TRACE and not question.fragment
    if unasked and not (found.worded or found.meant) and asks_for_diagnosis(question.text):
        return not (found.entries and not found.doubts and len(question.topics) <= 1)
    if found.entries or question.fragment:
        return False
    if question.explain:
        return not VOCABULARY.has("kinds", Kind.TRACE, question.text)
    return question.kind is None and not (frames("id", question.text) or question.narrowed or question.topics)


def _names_a_value(question: Question, found: Match) -> bool:
    """With no kind named, it has to use the words that stood by the value, as "which driver?" does."""
    entries = found.entries
    if question.kind is not None or not entries:
        return bool(entries)
    if asks_for_diagnosis(question.text) or entries[0].kind is Kind.TRACE:
        return False
    if any(it.kind is not Kind.SERVICE for it in find_entities(question.text)):
        return False
    if len(entries) == 1 and not found.doubts and frames("anything", question.text):
        return True
    qualities = sum(it.known and it.firmness is Firmness.HINT for it in question.topics)
    return found.doubts <= qualities and is_labelled_by(question, entries[0])


def _is_sure(question: Question, found: Match) -> bool:
    """Words that match nothing may be the point of the question, so they call for silence."""
    if question.tone is Tone.POSSIBLE:
        return False
    if question.explain or question.implied:
        if question.implied and not (question.kind or question.author or frames("choosing", question.text)):
            return not found.doubts and len(question.topics) > 1
        return not found.doubts or (question.kind is Kind.TIME_WINDOW and found.worded)
    described = found.worded or found.meant
    selected = (
        question.narrowed
        or question.unwanted
        or question.unwanted_environment
        or question.position is not None
        or ASKING.has("selectors", "every", question.text)
    )
    if question.tone is Tone.PLAIN:
        named = question.kind or frames("id", question.text)
        return bool(described or selected or (named and found.doubts <= _TOLERATED_DOUBTS))
    if found.doubts:
        asks = frames("bare_request", question.text) or question.text.lower().startswith(str(question.kind))
        tolerated = found.doubts <= 1 + found.worded or (asks and found.meant)
        grounded = (described and tolerated) or (asks and question.narrowed)
        return grounded and not frames("deliberation", question.text)
    bare = not question.topics and question.kind is not None and frames("bare_request", question.text)
    bare = bare and not frames("hoping", question.text)
    return described or bool(selected) or bare or any(it.vague for it in question.topics)
