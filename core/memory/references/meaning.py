"""Compares a description with what was said about each identifier, through the embedding model."""

import re
from collections.abc import MutableMapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from core.memory.ledger.entries import Entry
from core.memory.text.entities import Kind
from core.memory.text.words import VOCABULARY, single_words
from core.ports import Embedder

Vectors = NDArray[np.float32]

# The model puts all short texts that it cannot read close together. These show where, so it can be removed.
_SAYS_NOTHING = ("那个", "相关事项", "that thing", "xq zv")
_LONGEST_STORY = 240
_MOST_WORDS = 12
_ID = re.compile(r"https?://[!-~]+|(?<![\w.-])(?=[a-z.-]*\d)[\w.-]{8,}", re.ASCII)
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_PUNCTUATION = re.compile(r"[^\w\s,.'，。]|_")


@dataclass(frozen=True, slots=True, eq=False)
class Closeness:
    """Cosines."""

    whole: float
    """Of the description with the entry's story."""
    words: dict[str, float]
    """Of each word of the description with the nearest word of that story."""


async def closeness(
    description: str,
    words: Sequence[str],
    entries: Sequence[Entry],
    embedder: Embedder,
    known: MutableMapping[str, Vectors],
) -> list[Closeness] | None:
    """None without a model. `known` keeps the stories' vectors, so a next question embeds only itself."""
    stories = [_tellings(entry) for entry in entries]
    said = [list(dict.fromkeys(single_words(" ".join(it))))[:_MOST_WORDS] for it in stories]
    kept = dict.fromkeys([*_SAYS_NOTHING, *(text for told in stories + said for text in told)])
    vectors = {text: known[text] for text in kept if text in known}
    unknown = [text for text in dict.fromkeys([description, *words, *kept]) if text not in vectors]
    embedded = await embedder.embed(unknown) if unknown else []
    if embedded is None:
        return None
    vectors |= {text: np.array(it, np.float32) for text, it in zip(unknown, embedded, strict=True)}
    known.update({text: vectors[text] for text in unknown if text in kept})
    blank = _unit(np.sum([vectors[it] for it in _SAYS_NOTHING], axis=0))
    rows = np.array(list(vectors.values()))
    rows = _unit(rows - np.outer(rows @ blank, blank))
    at = {text: row for row, text in enumerate(vectors)}

    def nearest(text: str, among: list[str]) -> float:
        return float((rows[[at[it] for it in among]] @ rows[at[text]]).max(initial=0))

    return [
        Closeness(nearest(description, story), {word: nearest(word, its_words) for word in words})
        for story, its_words in zip(stories, said, strict=True)
    ]


def _unit(vectors: Vectors) -> Vectors:
    length = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return (vectors / np.where(length, length, 1)).astype(np.float32)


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
    text = _HUMP.sub(" ", _ID.sub(" ", text))
    for kind in (Kind.TRACE, Kind.SPAN):
        text = VOCABULARY.pattern("kinds", kind).sub(" ", text)
    return " ".join(_PUNCTUATION.sub(" ", text).split()).strip(" ,.，。")[:_LONGEST_STORY]
