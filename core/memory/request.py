"""Decides whether a message asks for an identifier, and for which kind."""

import re
from dataclasses import dataclass

from core.memory.entities import Kind
from core.memory.words import VOCABULARY, WORD, Lexicon
from core.wording import language_of

ASKING = Lexicon("asking.yml")

_ENDS_AS_QUESTION = re.compile(r"[?？]\W*$")
_CLAUSE_BREAK = re.compile(r"[,;:.!?，。；：！？]\s|[，。；！？]|\s[-—]\s")
_COMPOUND_GAP = re.compile(r"(?:'s)?\s?")
# "Trace for the checkout timeout, please" has no verb to ask with; much longer, and it is a statement.
_LONGEST_ELLIPSIS = 9


@dataclass(frozen=True, slots=True)
class Request:
    kind: Kind | None
    """None for "the id" or "which one"."""
    start: int
    end: int
    """Where the text names the kind."""
    plain: bool
    """Unmistakably a request, even to a listener who was not addressed."""


def named_kind(text: str) -> tuple[Kind | None, int, int] | None:
    """The kind that the text is about: the head of its first noun phrase, or in Chinese of its last."""
    found = [(Kind(name), *it.span()) for name, it in VOCABULARY.find("kinds", text) if not _in_a_name(it)]
    found = [it for it in found if not any(o[1] <= it[1] and it[2] < o[2] for o in found)]
    # A service or an environment is nearly always there to describe something else.
    found = [it for it in found if it[0] not in _DESCRIBING or _is_questioned(text[: it[1]])]
    if not found:
        generic = [*ASKING.pattern("frames", "any_id").finditer(text)]
        return (
            (None, generic[-1].end() - len(generic[-1][0].split()[-1]), generic[-1].end())
            if generic
            else None
        )
    if questioned := [it for it in found if _is_questioned(text[: it[1]])]:
        found = found[found.index(questioned[0]) :]
    elif language_of(text) == "zh":
        return found[-1]
    head = found[0]
    for following in found[1:]:
        if _COMPOUND_GAP.fullmatch(text, head[2], following[1]):
            head = following
    return head


def request_in(text: str, *, addressed: bool) -> Request | None:
    named = named_kind(text)
    if named is None or ASKING.has("frames", "deliberation", text):
        return None
    kind, start, end = named
    questioning = "?" in text or "？" in text
    if ASKING.has("frames", "chinese", text):
        telling = not (addressed or questioning) and re.search(r"^我(?![发贴刚之的])|没[什啥]|不知道", text)
        return None if telling or re.search("为[什啥]", text) else Request(kind, start, end, plain=True)
    lead = _CLAUSE_BREAK.split(text[:start])[-1]
    for frame in ("wh", "request"):
        for cue in ASKING.pattern("frames", frame).finditer(lead):
            if _opens(lead[: cue.start()]) and not _detours(lead, cue.end()):
                stated = frame == "request" and cue[0].lower() in ("have", "got") and not questioning
                if not stated:
                    personal = re.search(r"\b(?:me|us|again)\b|^list", text, re.IGNORECASE)
                    return Request(kind, start, end, plain=frame == "wh" or questioning or bool(personal))
    # "The checkout trace, what was it?"
    if re.search(
        r"\b(?:what|which)(?: one)? (?:was|is) (?:it|that)\b|\b(?:is|was) (?:what|which)\b", text[end:]
    ):
        return Request(kind, start, end, plain=questioning)
    if len(WORD.findall(text)) > _LONGEST_ELLIPSIS or ASKING.has(
        "frames", "other_question", lead or text[:start]
    ):
        return None
    if ASKING.has("frames", "other_question", re.split(r"\b(?:that|which|where|when)\b", text[end:])[0]):
        return None
    asked = bool(_ENDS_AS_QUESTION.search(text)) or ASKING.has("frames", "polite", text)
    if _detours(lead, 0) or not (asked or addressed):
        return None
    return Request(kind, start, end, plain=bool(_ENDS_AS_QUESTION.search(text)))


_DESCRIBING = (Kind.SERVICE, Kind.ENVIRONMENT)


def _is_questioned(before: str) -> bool:
    return re.search(r"(?:\bwh(?:ich|at)|哪一?[个台条些]?|什么)\s?$", before, re.IGNORECASE) is not None


def _in_a_name(word: re.Match[str]) -> bool:
    """As "server" is in `api-server`."""
    before, after = (
        word.string[max(0, word.start() - 1) : word.start()],
        word.string[word.end() : word.end() + 2],
    )
    return word[0].isascii() and (before in ("-", "_") or re.match(r"[-_]\w", after) is not None)


def _opens(before: str) -> bool:
    """Whether a cue starts its clause, as a request does, or follows a request: "tell me which"."""
    for frame in ("lead_in", "request"):
        before = ASKING.pattern("frames", frame).sub("", before)
    return not set(WORD.findall(before.lower())) - {"know", "me", "on", "in", "for", "from", "to"}


def _detours(lead: str, start: int) -> bool:
    return ASKING.pattern("frames", "detour").search(lead, start) is not None
