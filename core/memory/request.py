"""Decides whether a message asks for an identifier, and for which kind."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from core.memory.entities import Kind
from core.memory.words import VOCABULARY, WORD, Lexicon
from core.wording import language_of

ASKING = Lexicon("asking.yml")
FRAGMENT = re.compile(r"(?<![\w-])(?=[a-f-]*\d)(?!\d{1,5}\b(?!-))[0-9a-f][0-9a-f-]{3,}(?![\w-])", re.A | re.I)
"""Part of an id. A short number is a status or a count."""

_CLAUSE_BREAK = re.compile(r"[,;:.!?]\s|[，。；：！？]|\s(?:[-—]|and|but|so)\s")
_COMPOUND_GAP = re.compile(r"(?:'s)?\s?")
# "Trace for the checkout timeout, please" has no verb to ask with; much longer, and it is a statement.
_LONGEST_ELLIPSIS = 9
# These are nearly always there to describe something else.
_DESCRIBING = (Kind.SERVICE, Kind.ENVIRONMENT)


class Tone(Enum):
    PLAIN = auto()
    """Unmistakably a request, even to a listener who was not addressed."""
    POSSIBLE = auto()


@dataclass(frozen=True, slots=True)
class Head:
    """What a sentence is about, and where it says so."""

    kind: Kind | None
    """None for "the id" or "which one"."""
    start: int
    end: int
    implied: bool = False
    """No word names it: "when…?" implies a time window."""


def frames(name: str, text: str) -> bool:
    return ASKING.has("frames", name, text)


def head_of(text: str) -> Head | None:
    """The head of the first noun phrase that names a kind, or in Chinese of the last."""
    found = [
        Head(Kind(name), *it.span()) for name, it in VOCABULARY.find("kinds", text) if not _in_a_name(it)
    ]
    found = [it for it in found if not any(o.start <= it.start and it.end < o.end for o in found)]
    questioned = [it for it in found if frames("questioned", text[: it.start])]
    found = [it for it in found if it.kind not in _DESCRIBING or it in questioned]
    if not found:
        return _unnamed_head(text)
    if questioned and questioned[0].kind in _DESCRIBING:
        # "Which service was that trace from?" is answered by the trace and its context.
        return next((it for it in found if it.kind not in _DESCRIBING), questioned[0])
    if questioned:
        found = found[found.index(questioned[0]) :]
    elif language_of(text) == "zh":
        return found[-1]
    head = found[0]
    for following in found[1:]:
        if _COMPOUND_GAP.fullmatch(text, head.end, following.start):
            head = following
    return head


def tone_of(text: str, head: Head, *, addressed: bool) -> Tone | None:
    """None if the text does not ask for its head."""
    if frames("deliberation", text):
        return None
    questioning = "?" in text or "？" in text
    if frames("chinese", text):
        telling = frames("chinese_telling", text) and not (addressed or questioning)
        return None if telling or frames("why", text) else Tone.PLAIN
    if head.implied:
        return Tone.PLAIN if questioning else Tone.POSSIBLE
    lead, tail = _CLAUSE_BREAK.split(text[: head.start])[-1], text[head.end :]
    if _governs("wh", lead) or frames("asked_after", tail):
        return None if frames("exclaimed", lead) else Tone.PLAIN
    if _governs("request", lead):
        plain = questioning or frames("for_me", text)
        return Tone.PLAIN if plain else None if frames("reporting", lead) else Tone.POSSIBLE
    predicate = re.split(r"\b(?:that|which|where|when)\b", tail)[0]
    if len(WORD.findall(text)) > _LONGEST_ELLIPSIS or _detours(lead, 0):
        return None
    if frames("yes_or_no", lead) or frames("predicate", f"{lead} {predicate}"):
        return None
    return Tone.PLAIN if questioning or frames("polite", tail) else Tone.POSSIBLE if addressed else None


def _unnamed_head(text: str) -> Head | None:
    if generic := [*ASKING.pattern("frames", "any_id").finditer(text)]:
        word = generic[-1][0].split()[-1]
        return Head(None, generic[-1].end() - len(word), generic[-1].end())
    if when := ASKING.pattern("frames", "when").search(text):
        return Head(Kind.TIME_WINDOW, *when.span(), implied=True)
    fragment = FRAGMENT.search(text)
    return Head(None, fragment.start(), fragment.start()) if fragment else None


def _governs(frame: str, lead: str) -> bool:
    """Whether a cue opens the clause, and the noun phrase at the end of `lead` is its object."""
    cues = ASKING.pattern("frames", frame).finditer(lead)
    return any(_opens(lead[: cue.start()]) and not _detours(lead, cue.end()) for cue in cues)


def _opens(before: str) -> bool:
    for frame in ("lead_in", "request"):
        before = ASKING.pattern("frames", frame).sub("", before)
    return not WORD.search(before)


def _detours(lead: str, start: int) -> bool:
    return ASKING.pattern("frames", "detour").search(lead, start) is not None


def _in_a_name(word: re.Match[str]) -> bool:
    """As "server" is in `api-server`."""
    before, after = word.string[: word.start()][-1:], word.string[word.end() : word.end() + 2]
    return word[0].isascii() and (before in ("-", "_") or re.match(r"[-_]\w", after) is not None)
