"""Tells what a message asks from what it states, with or without a question mark."""

import re

from core.memory.text.lexicon import Lexicon
from core.memory.text.spelling import with_apostrophes

_FORMS = Lexicon(__package__, "sentences.yml")
_PASTED = re.compile(r"```.*?(?:```|$)", re.DOTALL)
# A mark inside a name or a link ends nothing.
_SENTENCE = re.compile(r"(?:[^.!?\n。！？]|\.(?=\w)|\?(?=\w{1,40}=))++[?？]?")
_AFTER_A_CLAUSE = re.compile(r"(?<=[,;] )|(?<=[，；])|(?<= - )")
_BETWEEN_CLAUSES = " ,;，；-"
# Characters. Without its mark, anything longer is an account or a line of a log.
_LONGEST_UNMARKED = 200


def is_question(text: str) -> bool:
    """Whether any of it asks."""
    return text.endswith(("?", "？")) or any(_stated_in(it) != it for it in _sentences(text))


def statements(text: str) -> list[str]:
    """Its sentences, without what they ask and without pastes. "It is down, who is on call" states one."""
    return [stated for it in _sentences(text) if (stated := _stated_in(it).rstrip(_BETWEEN_CLAUSES))]


def clauses(text: str) -> list[str]:
    """Those of its statements."""
    pieces = (it for statement in statements(text) for it in _AFTER_A_CLAUSE.split(statement))
    return [it.strip(_BETWEEN_CLAUSES) for it in pieces]


def without_pastes(text: str) -> str:
    return _PASTED.sub("\n", text)


def _sentences(text: str) -> list[str]:
    return [it.strip() for it in _SENTENCE.findall(without_pastes(text))]


def _stated_in(sentence: str) -> str:
    """What comes before the first clause that asks, and any order that follows it."""
    marked = sentence.endswith(("?", "？"))
    if len(sentence) > _LONGEST_UNMARKED:
        return "" if marked else sentence
    pieces = _AFTER_A_CLAUSE.split(sentence)
    for at, clause in enumerate(pieces):
        before = "".join(pieces[:at])
        if _asks(clause, opens_sentence=not _bare(before)):
            stated = before if _bare(before) and not _FORMS.has("cues", "condition", before) else ""
            return stated + "".join(it for it in pieces[at + 1 :] if _FORMS.has("cues", "order", _bare(it)))
    return "" if marked else sentence


def _asks(clause: str, *, opens_sentence: bool) -> bool:
    words = _bare(clause)
    if _FORMS.has("cues", "only_looks_like_one", words):
        return False
    return _FORMS.has("cues", "question", words) or (
        opens_sentence and _FORMS.has("cues", "opening_question", words)
    )


def _bare(clause: str) -> str:
    return _FORMS.pattern("lead_in").sub("", with_apostrophes(clause)).strip(f"{_BETWEEN_CLAUSES}?？")
