"""Divides a message among the identifiers in it, so that "A crashed, B is fine" describes each rightly."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from core.memory.entities import Entity
from core.memory.words import VOCABULARY, content_words

# From the strongest break to the weakest.
_BREAKS = (
    re.compile(r"\n"),
    re.compile(r"[.!?;]\s|[。；！？]|\s\|\s"),
    re.compile(r"\s(?:but|while|whereas|vs\.?)\s|,\s(?:and|then)\s|但是?|而|另外"),
    re.compile(r",\s|[，、]|\s(?:and|-|—|/)\s"),
)
# Text further than this from an identifier, in characters, says little about it.
_REACH = 600


def share_of(entity: Entity, rivals: Sequence[Entity], text: str) -> str:
    """The part of the text about `entity`. `rivals` are the message's entities of its kind, in order."""
    at = bisect_right(rivals, entity.start, key=lambda it: it.start) - 1
    ids_lead = not _says_something(
        text[max(0, rivals[0].start - _REACH) : rivals[0].start].rsplit("\n", 1)[-1]
    )
    cuts = [_cut(text, left, right, ids_lead) for left, right in pairwise(rivals[max(0, at - 1) : at + 2])]
    start = cuts[0] if at > 0 else 0
    end = cuts[-1] if at < len(rivals) - 1 else len(text)
    return text[max(start, entity.start - _REACH) : min(end, entity.end + _REACH)]


def _cut(text: str, left: Entity, right: Entity, ids_lead: bool) -> int:
    """People keep to one order in a message: each id and then its story, or each story and then its id."""
    for pattern in _BREAKS:
        if breaks := [found.end() for found in pattern.finditer(text, left.end, right.start)]:
            described = _says_something(text[breaks[-1] : right.start])
            return breaks[-1] if ids_lead or described else breaks[0]
    return right.start if ids_lead else left.end


def _says_something(text: str) -> bool:
    for kind in VOCABULARY["kinds"]:
        text = VOCABULARY.pattern("kinds", kind).sub(" ", text)
    return any(not word.isdigit() for word in content_words(text))
