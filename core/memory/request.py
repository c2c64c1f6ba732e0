"""Decides whether a sentence asks for the thing that it is about, and how plainly."""

import re
from enum import IntEnum

from core.memory.heads import ASKING, FRAGMENT, Head, frames
from core.memory.words import WORD
from core.wording import language_of

_CLAUSE_BREAK = re.compile(r"[,;:.!?]\s|[，。；：！？]|\s(?:[-—]|and|but|so)\s")
_RELATIVE = re.compile(r"\b(?:that|which|where|when|with|\w+ed|i|we|you|whose)\b|@|^ the ", re.IGNORECASE)


class Tone(IntEnum):
    POSSIBLE = 1
    """A request only if it was put to the bot."""
    LIKELY = 2
    """A request if what it describes is in the thread."""
    PLAIN = 3
    """Unmistakably a request, even to a listener who was not addressed."""


def tone_of(text: str, head: Head, *, addressed: bool) -> Tone | None:
    """None if the text does not ask for its head."""
    marked = head.marked(text)
    if frames("new_work", text) or frames("compound", marked):
        return None
    questioning = "?" in text or "？" in text
    if head.implied:
        tone: Tone | None = (
            Tone.LIKELY
            if questioning or head.start == 0 < head.end or frames("chinese", text)
            else Tone.POSSIBLE
        )
    elif frames("open_question", text[head.start : head.end]):
        tone = Tone.LIKELY
    elif FRAGMENT.search(text) and frames("completion", text):
        tone = Tone.PLAIN
    elif language_of(text) == "zh":
        tone = _in_chinese(marked, addressed=addressed, questioning=questioning)
    else:
        tone = _in_english(marked, questioning=questioning)
    if tone and frames("deliberation", text):
        # "Which trace should I cite?" asks for one. "Should we restart the pod?" does not.
        return min(tone, Tone.LIKELY) if frames("questioned", marked) or frames("wanted", marked) else None
    if tone and frames("hoping", text) and not frames("looking_back", text):
        return min(tone, Tone.LIKELY)
    return tone


def _in_chinese(marked: str, *, addressed: bool, questioning: bool) -> Tone | None:
    if frames("chinese_telling", marked):
        return Tone.POSSIBLE if addressed and frames("chinese", marked) else None
    if frames("chinese_asks", marked):
        return Tone.PLAIN
    if frames("why", marked) or frames("chinese_state", marked):
        return None
    if frames("chinese", marked) or frames("chinese_bare", marked) or questioning:
        return Tone.LIKELY
    return None if frames("chinese_statement", marked) else Tone.POSSIBLE


def _in_english(marked: str, *, questioning: bool) -> Tone | None:
    before, _, tail = marked.partition("<>")
    lead = _CLAUSE_BREAK.split(before)[-1]
    clause = f"{lead}<>{tail}"
    if frames("exclaimed", lead):
        return None
    if _governs("wh", lead) or frames("asked_after", tail):
        return Tone.PLAIN
    if frames("questioned", clause):
        return Tone.POSSIBLE if frames("musing", lead) else Tone.PLAIN if questioning else Tone.LIKELY
    if _governs("request", lead):
        if questioning or frames("for_me", marked):
            return Tone.PLAIN
        return None if frames("reporting", lead) else Tone.LIKELY
    if _governs("existence", lead) or frames("wanted", marked):
        return Tone.LIKELY
    if frames("yes_or_no", lead) or frames("action", clause):
        return None
    rest = _RELATIVE.split(_CLAUSE_BREAK.split(tail)[0])[0]
    if frames("statement", clause) or (frames("later_verb", rest) and not questioning):
        return None if frames("about_it", clause) and not questioning else Tone.POSSIBLE
    if _detours(lead, 0):
        return Tone.LIKELY if questioning and not frames("wh", lead) else Tone.POSSIBLE
    return Tone.PLAIN if frames("polite", tail) else Tone.LIKELY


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
