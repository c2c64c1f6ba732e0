"""Answers "what was that trace?" and its kin from the ledger. An identifier is never made up."""

from dataclasses import replace

from core.conversation.replies import ReplyKind
from core.diagnosis.intent import asks_for_diagnosis
from core.memory.ledger.entries import Entry
from core.memory.questions.heads import frames
from core.memory.questions.question import Question
from core.memory.questions.reading import read_question
from core.memory.questions.topics import Sort
from core.memory.references.answers import Answer, giving, offering, say
from core.memory.references.matching import Contest, Match, match
from core.memory.references.request import signs_of_a_request
from core.memory.references.weights import log_odds
from core.memory.text.entities import MERE_NAMES, Kind
from core.memory.text.words import VOCABULARY
from core.memory.thread import ThreadMemory
from core.messages import Message, Speaker
from core.ports import Embedder

# Messages. After more than these, "it" no longer points at an earlier question's answer.
_FOLLOW_UP_REACH = 10
# Log odds that a message is a request, among all that people say. A mention is itself a strong sign of one.
_UNMENTIONED = -0.2
_MENTIONED = -0.5
_MENTIONED_WITH_A_KIND = -3.0


async def answer_reference(question: Message, memory: ThreadMemory, embedder: Embedder) -> Answer | None:
    """None if the message does not ask about an identifier."""
    asked = read_question(question)
    if asked is None or (asked.hedged and not question.to_bot):
        return None
    if asked.quoted:
        return _open_quoted(asked.quoted.value, memory)
    odds = _odds_of_a_request(asked, memory)
    vague = asked.implied and not asked.only_points
    mentioned = _MENTIONED if vague else _MENTIONED_WITH_A_KIND
    if odds < (mentioned if question.to_bot else _UNMENTIONED):
        return None
    found = await _resolve(asked, memory, embedder)
    entries = found.entries
    if _is_for_diagnosis(asked, found):
        return None
    if not entries:
        seen = asked.kind is None or memory.ledger.of_kind(asked.kind)
        line = say("none_fits" if seen else "absent", kind=say(f"kind_{asked.kind or 'any'}"))
        return Answer(kind=ReplyKind.ABSENT, lines=(line,))
    if found.undecided:
        return offering(entries)
    understood = not asked.explain or found.fitting == len(asked.topics)
    answer = giving(
        entries, sure=odds >= _UNMENTIONED and understood and not asked.hedged, author=asked.author
    )
    opens = asked.explain and entries[0].kind is Kind.TRACE
    return replace(answer, trace_to_open=entries[0].value) if opens else answer


def _odds_of_a_request(question: Question, memory: ThreadMemory) -> float:
    """By words alone, so that chatter costs the model nothing."""
    if question.explain:
        return _UNMENTIONED
    return log_odds("request", signs_of_a_request(question, Contest.of(question, memory).outcome()))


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
        if (
            not anchor.undecided
            and len(anchor.entries) == 1
            and (beside := _beside(anchor.entries[0], question.kind, memory))
        ):
            # A service's own line would not show which trace was taken.
            shown = anchor.entries if question.kind in MERE_NAMES else []
            return replace(anchor, entries=beside + shown)
        if question.via.fragment or (anchor.entries and question.via.kind is Kind.TRACE):
            # The trace's own line says all that the thread does about it.
            return anchor if question.kind in (*MERE_NAMES, Kind.ERROR) else Match()
    found = await match(question, memory, embedder)
    if question.step and len(found.entries) == 1:
        pool = memory.ledger.of_kind(found.entries[0].kind)
        at = pool.index(found.entries[0]) + question.step
        return replace(found, entries=pool[at : at + 1] if at >= 0 else [])
    if not frames("conjunction", question.text) or (found.entries and found.fitting == len(question.topics)):
        return found
    each = [await match(it, memory, embedder) for it in _each_named(question)]
    entries = dict.fromkeys(entry for it in each for entry in it.entries)
    return Match(list(entries)) if entries else found


def _each_named(question: Question) -> list[Question]:
    """ "The cart-api and staging traces" are not one trace that is both."""
    names = [it for it in question.topics if it.sort is Sort.NAME]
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
        if earlier and not earlier.follows_on and _odds_of_a_request(earlier, memory) >= _UNMENTIONED:
            found = await match(earlier, memory, embedder)
            if len(found.entries) == 1 and found.entries[0].kind is Kind.TRACE:
                return found
    return None


def _is_for_diagnosis(question: Question, found: Match) -> bool:
    """ "Which service is slow?" and "why was it slow?" are for the telemetry, unless the thread has said."""
    if question.implied:
        return not (found.entries and (found.fitting if question.kind else _wants_a_value(question, found)))
    if question.kind is Kind.SERVICE and not question.via:
        return not (found.entries and found.fitting == len(question.topics) and frames("past", question.text))
    return question.explain and not found.entries and not VOCABULARY.has("kinds", Kind.TRACE, question.text)


def _wants_a_value(question: Question, found: Match) -> bool:
    """With no kind named. Anything said of a service shares words with its trace, and asks for no id."""
    picked = question.narrowed or any(it.sort is not Sort.QUALITY for it in question.topics)
    if frames("elliptic", question.text):
        return picked
    if found.entries[0].kind is Kind.TRACE:
        return question.only_points
    fits = found.labelled or found.fitting == len(question.topics)
    return picked and fits and not asks_for_diagnosis(question.text)
