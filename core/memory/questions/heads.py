"""Finds what a sentence is about: the kind of identifier that its main noun phrase names."""

import re
from dataclasses import dataclass, replace

from core.memory.text.entities import MERE_NAMES, Kind
from core.memory.text.lexicon import Lexicon
from core.memory.text.words import VOCABULARY, blanked, is_within
from core.wording import language_of

ASKING = Lexicon(__package__, "asking.yml")
FRAGMENT = re.compile(r"(?<![\w-])(?=[a-f-]*\d)(?!\d{1,5}\b(?!-))[0-9a-f][0-9a-f-]{3,}(?![\w-])", re.A | re.I)
"""Part of an id. A short number is a status or a count."""

_COMPOUND_GAP = re.compile(r"(?:'s)?\s?(?:的 ?)?")


@dataclass(frozen=True, slots=True)
class Head:
    kind: Kind | None
    """None for "the id" or "which one"."""
    start: int
    end: int
    implied: bool = False
    """No word names it: "when…?" implies a time window."""
    via: "Head | None" = None
    """Another kind that leads to it, as the trace does in "which error did the first trace have?"."""

    def marked(self, text: str) -> str:
        """With `<>` where the head stood, as the patterns of asking.yml expect."""
        return f"{text[: self.start]}<>{text[self.end :]}"


def frames(name: str, text: str) -> bool:
    """Whether the text has one of the turns of phrase that asking.yml lists under that name."""
    return ASKING.has("frames", name, text)


def without_frame(name: str, text: str) -> str:
    return blanked(text, (it.span() for it in ASKING.pattern("frames", name).finditer(text)))


def head_of(text: str) -> Head | None:
    """The kind that a question word governs. Failing that the first, or in Chinese the last."""
    words = VOCABULARY.find("kinds", text) + ASKING.find("loose_kinds", text)
    found = [Head(Kind(name), *it.span()) for name, it in words if not is_in_a_name(it)]
    found = [
        it
        for it in found
        if not any(is_within((it.start, it.end), (other.start, other.end)) for other in found)
    ]
    found = sorted(set(found), key=lambda it: (it.start, str(it.kind)))
    questioned = [it for it in found if frames("questioned", it.marked(text))]
    found = [it for it in found if it.kind not in MERE_NAMES or it in questioned]
    found = [it for it in found if not _modifies_another(it, found, text)]
    found = [it for it in found if text[it.start : it.end].lower() != "what"] or found
    if not found:
        return _unnamed_head(text)
    chinese = language_of(text) == "zh"
    # "The eu region's trace" and "the trace on that host" are both traces.
    traces = [it for it in found if it.kind is Kind.TRACE and not frames("leads_on", it.marked(text))]
    chosen = [it for it in found if it in questioned] or traces or found
    head = chosen[-1] if chinese else chosen[0]
    others = (it for it in found if it.kind not in (head.kind, *MERE_NAMES))
    return replace(head, via=next(others, None))


def _modifies_another(head: Head, found: list[Head], text: str) -> bool:
    """As "pod" does in "the pod ip"."""
    return any(it.start >= head.end and _COMPOUND_GAP.fullmatch(text, head.end, it.start) for it in found)


def _unnamed_head(text: str) -> Head | None:
    if generic := [*ASKING.pattern("frames", "any_id").finditer(text)]:
        word = generic[-1][0].rpartition(" ")[2]
        return Head(None, generic[-1].end() - len(word), generic[-1].end())
    if fragment := FRAGMENT.search(text):
        return Head(None, fragment.start(), fragment.start())
    if when := ASKING.pattern("frames", "when").search(text):
        return Head(Kind.TIME_WINDOW, *when.span(), implied=True)
    if error := ASKING.pattern("frames", "trouble").search(text):
        return Head(Kind.ERROR, *error.span(), implied=True)
    return None


def is_in_a_name(word: re.Match[str]) -> bool:
    """As "server" is in `api-server`."""
    before, after = word.string[: word.start()][-1:], word.string[word.end() : word.end() + 2]
    return word[0].isascii() and (before in ("-", "_") or re.match(r"[-_]\w", after) is not None)
