"""Compares a description with what was said about each identifier, through the embedding model."""

import re
from array import array
from collections.abc import MutableMapping, Sequence
from math import hypot
from operator import mul

from core.memory.entities import Kind
from core.memory.entries import Entry
from core.memory.words import VOCABULARY
from core.ports import Embedder

# Bounds the time that one question may spend in the model.
MOST_EMBEDDED = 12
# The model puts all short texts that it cannot read close together. These show where, so it can be removed.
_SAYS_NOTHING = ("那个", "相关事项", "that thing", "xq zv")
_LONGEST_STORY = 240
_ID = re.compile(r"https?://[!-~]+|(?<![\w.-])(?=[a-z.-]*\d)[\w.-]{8,}", re.ASCII)
_PUNCTUATION = re.compile(r"[^\w\s,.'，。]|_")


async def closeness(
    description: str,
    entries: Sequence[Entry],
    embedder: Embedder,
    known: MutableMapping[str, Sequence[float]],
) -> list[float] | None:
    """For each entry, the cosine with the nearest of its tellings. None without a model.

    `known` keeps the tellings' vectors, so a thread's next question embeds only itself.
    """
    tellings = [_tellings(entry) for entry in entries]
    texts = dict.fromkeys([*_SAYS_NOTHING, *(text for told in tellings for text in told)])
    vectors = {text: known[text] for text in texts if text in known}
    unknown = [text for text in texts if text not in vectors]
    embedded = await embedder.embed([description, *unknown])
    if embedded is None:
        return None
    for text, vector in zip(unknown, embedded[1:], strict=True):
        vectors[text] = known[text] = array("f", vector)
    blank = _unit([sum(parts) for parts in zip(*(vectors[it] for it in _SAYS_NOTHING), strict=True)])
    meant = _apart_from(blank, embedded[0])
    cosines = {text: _dot(meant, _apart_from(blank, vector)) for text, vector in vectors.items()}
    return [max((cosines[text] for text in told), default=0.0) for told in tellings]


def _apart_from(direction: Sequence[float], vector: Sequence[float]) -> list[float]:
    along = _dot(direction, vector)
    return _unit([it - along * part for it, part in zip(vector, direction, strict=True)])


def _unit(vector: Sequence[float]) -> list[float]:
    length = hypot(*vector) or 1.0
    return [it / length for it in vector]


def _dot(left: Sequence[float], right: Sequence[float]) -> float:
    return sum(map(mul, left, right), 0.0)


def _tellings(entry: Entry) -> list[str]:
    """Its story with the services' names, and without: to the model, a made-up name is noise."""
    story, names = "", []
    told: Entry | None = entry
    while told:
        mention = told.mentions[0]
        said = f"{mention.neighbours} {mention.clause}"
        names += [it.value for it in mention.source.entities if it.kind is Kind.SERVICE and it.value in said]
        story, told = f"{said} {story}", told.replaces
    unnamed = story
    for name in names:
        unnamed = unnamed.replace(name, " ")
    return list(filter(None, (_plain(story), _plain(unnamed))))


def _plain(text: str) -> str:
    """Without ids and their labels, which every candidate has and which would make them all alike."""
    text = _ID.sub(" ", text)
    for kind in (Kind.TRACE, Kind.SPAN):
        text = VOCABULARY.pattern("kinds", kind).sub(" ", text)
    return " ".join(_PUNCTUATION.sub(" ", text).split()).strip(" ,.，。")[:_LONGEST_STORY]
