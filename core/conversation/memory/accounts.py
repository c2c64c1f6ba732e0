"""Says what is remembered, and the true reason for what is not."""

import re
from collections import defaultdict
from dataclasses import replace

from core.conversation.history.requests import search_of
from core.conversation.memory.asks import ask_in, fitting, say
from core.conversation.memory.prompting import prompt_for
from core.conversation.memory.quoting import quote, said_before, send_account
from core.conversation.turn import Turn
from core.datafiles import read_data
from core.history.subjects import subject_of_thread
from core.memory.ledger.entries import Entry
from core.memory.lookup import containing, described_by, identifier_in
from core.memory.references import answers
from core.memory.references.resolving import answer_reference, describe_identifier
from core.memory.remembered import Remembered
from core.memory.text.entities import Kind
from core.memory.window import has_expired
from core.messages import Speaker
from core.wording import Phrase

_PINS_SHOWN = 10
_VALUES_SHOWN = 5
_NOTES_CONSIDERED = 20


async def tell_contents(turn: Turn) -> None:
    context, earlier = turn.context, await said_before(turn)
    prompt = await prompt_for(context, turn.message, turn.memory)
    held = {it.message.ref for it in (*turn.memory.window, *prompt.pins)}
    limits = turn.memory.limits
    gone = [it for it in earlier if it.message.ref not in held]
    expired = sum(has_expired(it, turn.message.at, limits) for it in gone)
    by_kind: defaultdict[Kind, list[Entry]] = defaultdict(list)
    from_cards = await context.may_see_telemetry(turn.message.thread.channel)
    for entry in turn.memory.ledger.entries:
        if entry.kind is not Kind.LINK and (from_cards or entry.message.speaker is not Speaker.SELF):
            by_kind[entry.kind].append(entry)
    await send_account(
        turn,
        say("contents.window", held=len(held), total=len(earlier), budget=limits.window_tokens),
        *([say("contents.gone", expired=expired, evicted=len(gone) - expired)] if gone else []),
        *(say("pinned", quote=quote(turn, it.message)) for it in prompt.pins[-_PINS_SHOWN:]),
        *([say("more", count=len(prompt.pins) - _PINS_SHOWN)] if len(prompt.pins) > _PINS_SHOWN else []),
        *(_values(kind, entries) for kind, entries in by_kind.items()),
        say("contents.history", count=len(await context.stores.history.in_thread(turn.message.thread))),
    )


def _values(kind: Kind, entries: list[Entry]) -> Phrase:
    key = "contents.values" if len(entries) <= _VALUES_SHOWN else "contents.latest_values"
    values = [it.value for it in entries[-_VALUES_SHOWN:]]
    return say(key, kind=answers.say(f"kind_{kind}"), values=values, count=len(entries))


async def tell_why_forgotten(turn: Turn, about: str) -> None:
    await send_account(turn, *await _reason(turn, about))


async def _reason(turn: Turn, about: str) -> tuple[Phrase, ...]:
    if fitting("pronoun", about):
        return (say("why.what"),)
    earlier = [it for it in await said_before(turn) if it.lasting or not ask_in(it.message)]
    for mask, names in read_data(__package__, "asks.yml")["masks"].items():
        if re.search(names, about, re.IGNORECASE | re.ASCII) and (masked := containing(mask, earlier)):
            return (
                say("why.redacted", quote=quote(turn, (described_by(about, masked) or masked)[-1].message)),
            )
    identifier = identifier_in(about)
    if identifier and (entry := turn.memory.ledger.find(identifier)):
        lines = describe_identifier(identifier, turn.memory).lines
        return (say("why.corrected" if entry.withdrawn_by else "why.in_ledger"), *lines)
    if not identifier and (lines := await _from_the_ledger(turn, about)):
        return (say("why.in_ledger"), *lines)
    if found := described_by(about, earlier):
        return (_fate(turn, found[-1]), say("item", item=quote(turn, found[-1].message)))
    return (await _elsewhere(turn, identifier or about) or say("why.never_seen"),)


async def _from_the_ledger(turn: Turn, about: str) -> tuple[Phrase, ...]:
    """As for "the first trace"."""
    question = replace(turn.message, text=f"what was {about}?" if about.isascii() else f"{about}是什么？")
    answer = await answer_reference(question, turn.memory, turn.context.embedder)
    return answer.lines if answer and answer.identifiers else ()


def _fate(turn: Turn, heard: Remembered) -> Phrase:
    limits = turn.memory.limits
    if any(it.message.ref == heard.message.ref for it in turn.memory.window):
        return say("why.in_window")
    if has_expired(heard, turn.message.at, limits):
        return say("why.expired", minutes=round(limits.ttl.total_seconds() / 60))
    return say(
        "why.low_score" if heard.importance < limits.importance_threshold else "why.evicted",
        score=heard.importance,
        threshold=limits.importance_threshold,
        budget=limits.window_tokens,
    )


async def _elsewhere(turn: Turn, words: str) -> Phrase | None:
    """What this channel may not see is not even admitted to exist."""
    context, thread = turn.context, turn.message.thread
    if not await context.may_see_telemetry(thread.channel):
        return None
    for note in await context.stores.history.containing(words, _NOTES_CONSIDERED):
        if await search_of(context).may_recall(note, thread):
            subject = note.subject
            key = (
                "why.other_thread" if subject.agrees_with(subject_of_thread(turn.memory)) else "why.filtered"
            )
            return say(key, about=subject.names, at=note.at, message=note.id)
    return None
