"""Reads "rolled back, still failing" for what was tried in vain. In doubt, nothing was."""

from collections.abc import Iterator, Sequence

from core.diagnosis.remarks import actions_in
from core.experience.steps import deeds_in
from core.experience.vocabulary import expression, has
from core.memory.changes import CUES
from core.memory.text.sentences import split_at_turns, split_clauses, statements, trimmed
from core.memory.text.spelling import with_apostrophes
from core.memory.text.words import VOCABULARY

LONGEST_ACCOUNT = 500
"""Characters. Anything longer is a paste."""
# The most telling first.
_SIGNS = ("in_vain", "did_not_work", "no_better", "persisting")


def failed_deeds(text: str, said_before: Sequence[str] = ()) -> Iterator[str]:
    """The words that name each. Empty for a "that didn't help" that follows no deed."""
    if len(text) > LONGEST_ACCOUNT or not _sign_in(with_apostrophes(text)):
        return
    earlier: list[str] = []
    for clause in _clauses(text):
        if sign := _sign_in(clause):
            yield from _meant_by(clause, sign, earlier, said_before)
            earlier = []
        else:
            earlier.append(clause)


def finished_deeds(text: str) -> Iterator[str]:
    """The clauses that say of something that it has been done."""
    for clause in _clauses(text):
        is_pending = CUES.has("cues", "not_yet", clause) or has("not_done", clause)
        if has("carried_out", clause) and not (
            is_pending or VOCABULARY.has("stances", "prohibition", clause)
        ):
            yield clause


def _meant_by(clause: str, sign: str, earlier: list[str], said_before: Sequence[str]) -> list[str]:
    subject, *_, rest = expression(sign).split(clause)
    if has("not_done", subject) or has("supposed", rest):
        return []
    is_named = _is_a_deed(subject) or (sign != "persisting" and actions_in(subject))
    if is_named and not has("only_points", subject):
        return [subject]
    if has("names_the_deed", rest) and actions_in(rest):
        return [rest.strip()]
    if sign == "persisting":
        return list(filter(_is_a_deed, earlier))
    if not has("only_points", " ".join((*earlier, subject))):
        deeds = [] if has("another_subject", subject) else list(filter(_is_a_deed, earlier))
        return deeds or ([clause] if sign == "in_vain" else [])
    latest = next((it for text in reversed(said_before) for it in _clauses(text) if _is_a_remedy(it)), "")
    was_tried = latest or sign != "no_better" or any(map(_is_a_deed, earlier))
    return [latest] if was_tried else []


def _sign_in(text: str) -> str | None:
    return next((it for it in _SIGNS if has(it, text)), None)


def _is_a_deed(clause: str) -> bool:
    was_done = has("attempted", clause) or bool(actions_in(clause) and deeds_in([clause]))
    return was_done and not has("not_done", clause)


def _is_a_remedy(clause: str) -> bool:
    return bool(actions_in(clause)) and _is_a_deed(clause)


def _clauses(text: str) -> list[str]:
    stated = statements(with_apostrophes(text[:LONGEST_ACCOUNT]))
    return [trimmed(it) for part in split_at_turns("\n".join(stated)) for it in split_clauses(part)]
