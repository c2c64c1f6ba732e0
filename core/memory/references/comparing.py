"""Works out which two traces "compare those two" means."""

import re
from dataclasses import replace

from core.conversation.replies import ReplyKind
from core.memory.questions.heads import ASKING, FRAGMENT, frames
from core.memory.questions.reading import LONGEST_QUESTION, is_put_to_another, read_noun_phrase
from core.memory.references.answers import Answer, giving, say
from core.memory.references.matching import match
from core.memory.text.entities import Kind, find_entities
from core.memory.text.words import VOCABULARY, content_words
from core.memory.thread import ThreadMemory
from core.messages import Message
from core.ports import Embedder
from core.wording import Phrase


async def answer_comparison(message: Message, memory: ThreadMemory, embedder: Embedder) -> Answer | None:
    """None if the message does not ask for two traces to be compared."""
    text = message.text
    if len(text) > LONGEST_QUESTION or not frames("comparison", text):
        return None
    rest = ASKING.pattern("frames", "comparison").sub(" ", text)
    named = VOCABULARY.has("kinds", Kind.TRACE, text) or FRAGMENT.search(text)
    pronoun_only = not any(content_words(ASKING.pattern("frames", "pair").sub(" ", rest)))
    if not (named or (pronoun_only and message.to_bot and len(memory.ledger.of_kind(Kind.TRACE)) > 1)):
        return None
    sides = [it for it in ASKING.pattern("frames", "against").split(rest) if re.search(r"\w", it)]
    if len(sides) == 2 and not pronoun_only:
        values = [value for side in sides for value in await _traces(side, message, memory, embedder, 1)]
    else:
        values = await _traces(ASKING.pattern("frames", "pair").sub(" ", rest), message, memory, embedder, 2)
    if len(set(values)) != 2:
        return Answer(kind=ReplyKind.ABSENT, lines=(say("no_pair"),))
    return Answer(
        kind=ReplyKind.ANSWER,
        lines=tuple(line for value in values for line in _introduced(value, memory)),
        identifiers=tuple(values),
        sure=frames("asks_to_compare", text) and not is_put_to_another(message),
        trace_to_open=values[0],
        compared_with=values[1],
    )


def _introduced(value: str, memory: ThreadMemory) -> tuple[Phrase, ...]:
    entry = memory.ledger.find(value)
    return giving([entry], sure=True).lines if entry else (say("as_given", value=value),)


async def _traces(
    phrase: str, message: Message, memory: ThreadMemory, embedder: Embedder, count: int
) -> list[str]:
    """Those that it quotes, or else the latest `count` that it describes."""
    if quoted := [it.value for it in find_entities(phrase) if it.kind in (Kind.TRACE, Kind.OTHER_ID)]:
        return quoted
    question = read_noun_phrase(replace(message, text=phrase), Kind.TRACE)
    question = replace(question, count=count, every=question.position is None)
    return [it.value for it in (await match(question, memory, embedder)).entries[-count:]]
