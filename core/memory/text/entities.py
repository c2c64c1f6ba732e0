"""Finds identifiers in text, by their shape and by what the words beside them call them."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache

from core.datafiles import read_data
from core.memory.text.words import VOCABULARY, ends_like_a_service, is_english_compound


class Kind(StrEnum):
    TRACE = "trace"
    SPAN = "span"
    REQUEST = "request"
    COMMIT = "commit"
    CONTAINER = "container"
    OTHER_ID = "other_id"
    POD = "pod"
    INSTANCE = "instance"
    HOST = "host"
    ADDRESS = "address"
    ERROR = "error"
    VERSION = "version"
    CLUSTER = "cluster"
    REGION = "region"
    ENVIRONMENT = "environment"
    TIME_WINDOW = "time_window"
    TICKET = "ticket"
    SERVICE = "service"
    LINK = "link"


OPAQUE = frozenset({Kind.TRACE, Kind.SPAN, Kind.REQUEST, Kind.COMMIT, Kind.CONTAINER, Kind.OTHER_ID})
"""Their spelling says nothing to a reader."""
MACHINES = frozenset({Kind.CLUSTER, Kind.POD, Kind.HOST, Kind.INSTANCE, Kind.CONTAINER})
MERE_NAMES = frozenset({Kind.SERVICE, Kind.ENVIRONMENT})
"""People name these to say whose an identifier is, or where it is from."""
_NAMES = MACHINES | {Kind.SERVICE}


@dataclass(frozen=True, slots=True)
class Entity:
    kind: Kind
    value: str
    """As it was typed."""
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.value)


@dataclass(frozen=True, slots=True)
class _Shape:
    pattern: re.Pattern[str]
    kind: Kind | None
    labels: tuple[Kind, ...]
    adjacent: bool


# A label further off than a few words is about something else.
_LABEL_REACH = 40
# In a link or in escaped JSON, these stand for the punctuation between words.
_ESCAPE = re.compile(r"%(?:0A|2[0-9A-CF]|3[A-F]|[57][B-D])|\\[nt]")
_JOINS_LABEL = re.compile(r"(?:[\s:=：\"'`*/\\#(\[]|\bis\b|\bwas\b|是|为|叫){0,12}")
_JOINS_LIST = re.compile(r"(?:[\s,，、`\"'•*-]|\band\b|\bor\b|和){1,10}")
_ENDS_PHRASE = r"(?=[a-z]+(?: id)?(?:[^ a-z]|$| (?:that|which|we|for|in|with|and)))"
_JOINS_LABEL_AFTER = re.compile(
    rf"[`*\s]{{0,3}}(?:(?:is|was) (?:the|our) (?:[a-z]{{2,12}} )??{_ENDS_PHRASE}|这[个台条]|是)?\s?"
)
_ENDS_SENTENCE = re.compile(r"[.!?;]\s|[。；！？]")


def find_entities(typed: str) -> tuple[Entity, ...]:
    text = _ESCAPE.sub(lambda it: " " * len(it[0]), typed)
    claimed = bytearray(len(text))
    found: list[Entity] = []
    for shape in _shapes():
        previous: Entity | None = None
        for match in shape.pattern.finditer(typed if shape.kind is Kind.LINK else text):
            start, end = match.span(match.lastgroup or 0)
            # A link may hold identifiers that were found before it.
            if shape.kind is not Kind.LINK and claimed.find(1, start, end) >= 0:
                continue
            kind = _labelled(shape, text, start, end, previous) or shape.kind
            if kind and not (kind in _NAMES and _is_ordinary_word(text[start:end])):
                found.append(previous := Entity(kind, typed[start:end], start))
                claimed[start : match.end()] = b"\1" * (match.end() - start)
    found = _with_siblings(found)
    found += (
        Entity(Kind.ENVIRONMENT, typed[it.start() : it.end()], it.start())
        for _, it in VOCABULARY.find("environments", text)
    )
    return tuple(sorted(found, key=lambda entity: entity.start))


def environment_in(text: str) -> str | None:
    """The usual name of the first environment that the text mentions."""
    return next((name for name, _ in VOCABULARY.find("environments", text)), None)


def services_in(text: str) -> set[str]:
    return {it.value.lower() for it in find_entities(text) if it.kind is Kind.SERVICE}


def family_of(name: str) -> tuple[str, int]:
    """`eu-live-a` and `eu-live-b` are of one family."""
    return name.partition("-")[0], name.count("-")


def are_siblings(one: str, other: str) -> bool:
    """Long names that differ only in their last part."""
    return one.count("-") > 1 and one.rpartition("-")[0] == other.rpartition("-")[0]


def _with_siblings(found: list[Entity]) -> list[Entity]:
    """Of "cluster eu-live-a is full, eu-live-b is idle", only the first has a label."""
    labelled = {
        family_of(it.value): it.kind for it in found if it.kind in (Kind.CLUSTER, Kind.POD, Kind.INSTANCE)
    }
    return [
        replace(it, kind=labelled.get(family_of(it.value), it.kind)) if _is_a_guess(it) else it
        for it in found
    ]


def _is_a_guess(entity: Entity) -> bool:
    """`shop-api` is a service, even beside the cluster `shop-blue`."""
    return entity.kind is Kind.HOST or (entity.kind is Kind.SERVICE and not ends_like_a_service(entity.value))


def _is_ordinary_word(name: str) -> bool:
    return is_english_compound(name) and not any(map(str.isdigit, name))


def _labelled(shape: _Shape, text: str, start: int, end: int, previous: Entity | None) -> Kind | None:
    if not shape.labels:
        return None
    if previous and _JOINS_LIST.fullmatch(text, previous.end, start) and not shape.adjacent:
        return previous.kind
    reach = max(start - _LABEL_REACH, previous.end if previous else 0)
    before = [
        (label.end(), kind)
        for kind in shape.labels
        for label in VOCABULARY.pattern("kinds", kind).finditer(text, reach, start)
    ]
    label_end, nearest = max(before, key=lambda it: it[0], default=(start, None))
    if nearest and _JOINS_LABEL.fullmatch(text, label_end, start):
        return nearest
    if Kind.OTHER_ID in shape.labels and not shape.adjacent and _has_foreign_key(text[reach:start]):
        return Kind.OTHER_ID
    if after := _label_after(shape, text, end):
        return after
    return None if shape.adjacent or _ENDS_SENTENCE.search(text, label_end, start) else nearest


def _has_foreign_key(before: str) -> bool:
    """As in `playerId=`: a key that says it is the id of something else."""
    return VOCABULARY.has("cues", "foreign_key", before)


def _label_after(shape: _Shape, text: str, end: int) -> Kind | None:
    """As in "… is the span id" or "the east-2 cluster". "The cart-api pod" does not name a pod."""
    joint = _JOINS_LABEL_AFTER.match(text, end)
    assert joint is not None
    explicit = joint[0].strip("`* \n\t")
    for kind in shape.labels:
        label = VOCABULARY.pattern("kinds", kind).match(text, joint.end())
        if label and (explicit or kind is Kind.CLUSTER) and not text.startswith(("=", ":"), label.end()):
            return kind
    return None


@cache
def _shapes() -> tuple[_Shape, ...]:
    return tuple(
        _Shape(
            re.compile(rf"(?<!\w)(?<!\w-)(?:{it['pattern']})(?!\w|-\w|\.\d)", re.ASCII | re.IGNORECASE),
            Kind(it["kind"]) if "kind" in it else None,
            tuple(map(Kind, it.get("labels", ()))),
            it.get("adjacent", False),
        )
        for it in read_data(__package__, "entities.yml")
    )
