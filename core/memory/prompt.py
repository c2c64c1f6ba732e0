"""Assembles what a language model is told about a thread, within a budget of tokens."""

import json
import logging
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC

import structlog

from core.memory.ledger.entries import Entry
from core.memory.limits import MemoryLimits
from core.memory.pins import PINNED
from core.memory.prompt_budget import Budget, Section
from core.memory.remembered import Remembered
from core.memory.summary import excerpt, with_corrections
from core.memory.text.entities import Kind
from core.memory.text.words import terms_of
from core.memory.thread import ThreadMemory
from core.memory.window import trimmed
from core.messages import Message
from core.ports import CountTokens

log = structlog.wrap_logger(logging.getLogger("bot.turns"))

# Of the budget: the most that each may take, so that none can crowd out the rest.
_QUESTION_SHARE = 0.15
_NEEDED_SHARE = 0.25
_PINS_SHARE = 0.4
_EXPERIENCE_SHARE = 0.1
# Characters of what was said beside an identifier.
_CONTEXT_LENGTH = 100
# Tokens. A pin that is cut shorter than this no longer says what it forbids.
_SHORTEST_PIN = 24
# The window's messages name these often enough.
_LEFT_TO_THE_WINDOW = (Kind.SERVICE, Kind.ENVIRONMENT, Kind.LINK)


@dataclass(frozen=True, slots=True, kw_only=True)
class Recalled:
    """Confirmed experience. History never steers a diagnosis, so it has no place here."""

    id: str
    score: float
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Prompt:
    text: str
    """Headed sections, with one JSON object a line, so that no message can pose as a heading."""
    tokens: int
    budget: int
    pins: tuple[Remembered, ...]
    identifiers: tuple[Entry, ...]
    recalled: tuple[Recalled, ...]
    window: tuple[Remembered, ...]


def assemble_prompt(
    question: Message,
    memory: ThreadMemory,
    *,
    limits: MemoryLimits,
    count_tokens: CountTokens,
    needed: Collection[str] = (),
    recalled: Sequence[Recalled] = (),
) -> Prompt:
    """`needed` are the identifiers that the question refers to. Room is given in the order below."""
    budget = Budget(limits.prompt_tokens, count_tokens)

    def said(message: Message, tokens: int) -> str:
        text = with_corrections(trimmed(message.text, tokens, count_tokens)[0], memory.ledger)
        return _line(by=message.author or "Firstlight", at=f"{message.at.astimezone(UTC):%H:%M}Z", text=text)

    asked = said(question, int(budget.total * _QUESTION_SHARE))
    budget.fill(Section.QUESTION, [(0, asked)])

    pins = [it for it in memory.messages if it.stances & PINNED]
    each = max(_SHORTEST_PIN, _fair_share(pins, int(budget.total * _PINS_SHARE), count_tokens))
    entries = memory.ledger.entries
    wanted = {at for at, it in enumerate(entries) if it.value in needed}
    budget.fill(
        Section.IDENTIFIERS,
        ((at, _identifier(entries[at])) for at in sorted(wanted, reverse=True)),
        _NEEDED_SHARE,
    )
    budget.fill(Section.PINS, ((at, said(pins[at].message, each)) for at in reversed(range(len(pins)))))
    budget.fill(Section.EXPERIENCE, enumerate(_line(text=it.text) for it in recalled), _EXPERIENCE_SHARE)

    window = [it for it in memory.window if not it.stances & PINNED]
    order = sorted(range(len(window)), key=lambda at: (at == len(window) - 1, window[at].importance, at))
    lines = ((at, said(window[at].message, limits.window_tokens)) for at in reversed(order))
    budget.fill(Section.WINDOW, lines, limits.window_share / limits.prompt_share)
    others = (at for at in _by_relevance(entries, question) if at not in wanted)
    budget.fill(Section.IDENTIFIERS, ((at, _identifier(entries[at])) for at in others))

    prompt = Prompt(
        text=budget.text,
        tokens=count_tokens(budget.text),
        budget=budget.total,
        pins=budget.taken(Section.PINS, pins),
        identifiers=budget.taken(Section.IDENTIFIERS, entries),
        recalled=budget.taken(Section.EXPERIENCE, recalled),
        window=budget.taken(Section.WINDOW, window),
    )
    _log(question, prompt)
    return prompt


def _log(question: Message, prompt: Prompt) -> None:
    log.info(
        "prompt assembled",
        message=question.ref.address,
        tokens=prompt.tokens,
        budget=prompt.budget,
        pins=len(prompt.pins),
        identifiers=len(prompt.identifiers),
        scores=",".join(f"{it.message.ref.id}:{it.importance}" for it in prompt.window),
        recalls=",".join(f"{it.id}:{it.score:.2f}" for it in prompt.recalled),
    )


def _fair_share(pins: Iterable[Remembered], room: int, count_tokens: CountTokens) -> int:
    """Short pins stay whole, and the long ones split what is left."""
    sizes = sorted((count_tokens(it.message.text) for it in pins), reverse=True)
    while len(sizes) > 1 and sizes[-1] * len(sizes) <= room:
        room -= sizes.pop()
    return room // max(1, len(sizes))


def _by_relevance(entries: Sequence[Entry], question: Message) -> list[int]:
    terms = terms_of(question.text)

    # It is usually the one that the incident began with.
    first_trace = next((it for it in entries if it.kind is Kind.TRACE), None)

    def relevance(at: int) -> tuple[bool, float, int]:
        return entries[at] is first_trace, sum(entries[at].terms.get(term, 0) for term in terms), at

    listed = (at for at, it in enumerate(entries) if it.kind not in _LEFT_TO_THE_WINDOW)
    return sorted(listed, key=relevance, reverse=True)


def _identifier(entry: Entry) -> str:
    """A corrected one takes over what was said about the wrong one."""
    first = entry.replaces or entry
    said = excerpt(first.mentions[0].clause.replace(first.value, "…"), _CONTEXT_LENGTH)
    return _line(kind=entry.kind, value=entry.value, by=entry.message.author or "Firstlight", said=said)


def _line(**fields: str) -> str:
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
