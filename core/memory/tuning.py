"""Measures how many of the messages that people referred back to were still in the window."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.conversation.replies import ReplyKind
from core.memory.limits import MemoryLimits
from core.memory.references.resolving import answer_reference
from core.memory.remembered import Remembered
from core.memory.text.entities import MERE_NAMES, Kind
from core.memory.thread import ThreadMemory
from core.memory.transcript import Transcript
from core.memory.window import choose_window
from core.messages import MessageRef
from core.ports import CountTokens, Embedder

THRESHOLDS = (0.4, 0.45, 0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8)
# Naming one of these again does not point back at a message.
_OFTEN_REPEATED = MERE_NAMES | {Kind.ERROR}


@dataclass(frozen=True, slots=True)
class Trial:
    threshold: float
    kept: int
    references: int


async def try_thresholds(
    threads: Sequence[Sequence[Remembered]],
    limits: MemoryLimits,
    count_tokens: CountTokens,
    embedder: Embedder,
) -> list[Trial]:
    kept, references = dict.fromkeys(THRESHOLDS, 0), 0
    for thread in threads:
        transcript = Transcript()
        for heard in thread:
            memory = ThreadMemory(transcript, now=heard.message.at, limits=limits, count_tokens=count_tokens)
            sources = await _referred_to(heard, memory, embedder)
            references += len(sources)
            for threshold in THRESHOLDS if sources else ():
                tried = replace(limits, importance_threshold=threshold)
                window = choose_window(memory.messages, limits=tried, count_tokens=count_tokens)
                kept[threshold] += len(sources & {it.message.ref for it in window})
            transcript = transcript.changed({heard.message.ref.id: heard})
    return [Trial(threshold, count, references) for threshold, count in kept.items()]


def best_of(trials: Sequence[Trial], current: float) -> Trial:
    """A tie is no reason to move."""
    return max(trials, key=lambda it: (it.kept, -abs(it.threshold - current)))


async def _referred_to(heard: Remembered, memory: ThreadMemory, embedder: Embedder) -> set[MessageRef]:
    """By repeating an identifier, or by asking for one."""
    values = [it.value for it in heard.entities if it.kind not in _OFTEN_REPEATED]
    answer = await answer_reference(heard.message, memory, embedder)
    if answer and answer.kind is ReplyKind.ANSWER and (heard.message.to_bot or answer.sure):
        values += answer.identifiers
    return {entry.message.ref for value in values if (entry := memory.ledger.find(value))}
