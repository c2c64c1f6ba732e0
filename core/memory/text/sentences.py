"""Tells what a message asks from what it states, with or without a question mark."""

import re

from core.memory.text.lexicon import Lexicon
from core.memory.text.spelling import with_apostrophes
from core.memory.text.words import HAN, VOCABULARY

_FORMS = Lexicon(__package__, "sentences.yml")
_PASTED = re.compile(r"```.*?(?:```|$)", re.DOTALL)
# A mark inside a name or a link ends nothing.
_SENTENCE = re.compile(r"(?:[^.!?\n。！？]|\.(?=\w)|\?(?=\w{1,40}=))++[?？]?")
_AFTER_A_CLAUSE = re.compile(
    r"(?<=[,;.!?] )|(?<=[,;])(?=[^\s\d])|(?<=[，；。！？\n])|(?<= - )"
    # Chinese chat has a space for a comma, but also one after a subject. The word beside it tells which.
    rf"|(?<=[了啦吧吗呢啊哈] )(?= ?[{HAN}]{{2}})|(?<=[{HAN}] )(?=我|但|因为|所以|回头|记得)"
)
_OR_BEFORE_AND = re.compile(rf"{_AFTER_A_CLAUSE.pattern}|(?<= )(?=and )")
_TURN = re.compile(r",? but |，?但是?|; |[；\n]", re.IGNORECASE)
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
    return [trimmed(it) for statement in statements(text) for it in split_clauses(statement)]


def split_clauses(text: str, *, at_and: bool = False) -> list[str]:
    """Questions too, each with its marks. Joined, they are the text again."""
    return (_OR_BEFORE_AND if at_and else _AFTER_A_CLAUSE).split(text)


def split_at_turns(text: str) -> list[str]:
    """Where a denial ends: at "but", a semicolon or the line's end."""
    return [it.strip() for it in _TURN.split(text) if it.strip()]


def trimmed(clause: str) -> str:
    return clause.strip(_BETWEEN_CLAUSES)


def without_pastes(text: str) -> str:
    return _PASTED.sub("\n", text)


def _sentences(text: str) -> list[str]:
    return [it.strip() for it in _SENTENCE.findall(without_pastes(text))]


def _stated_in(sentence: str) -> str:
    """What comes before the first clause that asks, and any prohibition among the rest."""
    marked = sentence.endswith(("?", "？"))
    if len(sentence) > _LONGEST_UNMARKED:
        return "" if marked else sentence
    pieces = split_clauses(sentence)
    for at, clause in enumerate(pieces):
        before = "".join(pieces[:at])
        if _asks(clause, opens_sentence=not _bare(before)):
            is_stated = _bare(before) and not _FORMS.has("cues", "condition", before)
            stated = before if is_stated else "".join(filter(_forbids, pieces[:at]))
            return stated + "".join(filter(_forbids, pieces[at + 1 :]))
    return "".join(filter(_forbids, pieces[:-1])) if marked else sentence


def _asks(clause: str, *, opens_sentence: bool) -> bool:
    words = _bare(clause)
    if _FORMS.has("cues", "only_looks_like_one", words):
        return False
    asks = _FORMS.has("cues", "question", words) or (
        opens_sentence and _FORMS.has("cues", "opening_question", words)
    )
    return asks and (clause.endswith(("?", "？")) or not _forbids(clause))


def _forbids(clause: str) -> bool:
    """ "Do not restart until you tell me why" does, and "why can't we restart" asks about it."""
    words = _bare(clause)
    ban = VOCABULARY.pattern("stances", "prohibition").search(words)
    if ban is None or _FORMS.has("cues", "particle", words) or (ban.start() and clause.endswith(("?", "？"))):
        return False
    return not _FORMS.has("cues", "questions_a_ban", words[: ban.end()])


def _bare(clause: str) -> str:
    return _FORMS.pattern("lead_in").sub("", with_apostrophes(clause)).strip(f"{_BETWEEN_CLAUSES}?？")
