"""Divides a message among the identifiers in it, so that "A crashed, B is fine" describes each rightly."""

import re
from bisect import bisect_right
from collections.abc import Sequence

from core.memory.text.entities import Entity, Kind
from core.memory.text.words import VOCABULARY, concept, content_words

# From the strongest break to the weakest.
_BREAKS = (
    re.compile(r"\n"),
    re.compile(r"[.!?;]\s|[。；！？]|\s\|\s"),
    re.compile(r"\s(?:but|while|whereas|vs\.?)\s|,\s(?:and|then)\s|但是?|而|另外"),
    re.compile(r",\s|[，、]|\s(?:and|-|—|/)\s"),
)
# Text further than this from an identifier, in characters, says little about it.
_REACH = 600
_CHANGE_JOINT = re.compile(r"[` ]{0,2}(?:->|=>|→|to|升?级?到了?)[` ]{0,2}")
_LONGEST_LIST = 10
_LIST_JOINT = re.compile(r"[` ]{0,2}(?:and|&|和|跟|、)[` ]{0,2}")


def share_of(entity: Entity, rivals: Sequence[Entity], text: str) -> str:
    """The part of the text about `entity`. `rivals` are the message's entities of its kind, in order."""
    at = bisect_right(rivals, entity.start, key=lambda it: it.start) - 1
    ids_lead = not _says_something(
        text[max(0, rivals[0].start - _REACH) : rivals[0].start].rsplit("\n", 1)[-1]
    )
    first = last = at
    while first > max(0, at - _LONGEST_LIST) and _listed(text, rivals[first - 1], rivals[first]):
        first -= 1
    while last < min(len(rivals) - 1, at + _LONGEST_LIST) and _listed(text, rivals[last], rivals[last + 1]):
        last += 1
    start = _cut(text, rivals[first - 1], rivals[first], ids_lead) if first > 0 else 0
    end = _cut(text, rivals[last], rivals[last + 1], ids_lead) if last < len(rivals) - 1 else len(text)
    return text[max(start, entity.start - _REACH) : min(end, entity.end + _REACH)]


def in_its_tense(terms: set[str], leading: str, trailing: str) -> set[str]:
    """In "from A to B" both have the one story, but only B is current."""
    former, current, failing = map(concept, ("former", "current", "failing"))
    # What was rolled back to is the older of the two, and what was left is the bad one.
    back = concept("rollback") in terms
    if VOCABULARY.has("cues", "changed_from", leading) or trailing.lstrip("` ").startswith(("->", "→")):
        return terms - {current, former} | {failing if back else former}
    if VOCABULARY.has("cues", "changed_to", leading):
        return terms - {failing} | {current, former} if back else terms - {former} | {current}
    return terms


def _listed(text: str, left: Entity, right: Entity) -> bool:
    """In "A and B are down" or "from A to B", both have the one story."""
    changed = left.kind is not Kind.TRACE and _CHANGE_JOINT.fullmatch(text, left.end, right.start)
    return bool(
        changed or (left.kind is not Kind.VERSION and _LIST_JOINT.fullmatch(text, left.end, right.start))
    )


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
