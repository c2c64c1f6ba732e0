"""Reads "the real cause was a lock, fixed by killing the job" for what was wrong and what was done."""

from collections.abc import Collection
from dataclasses import dataclass

from core.diagnosis.remarks import actions_in, named_services
from core.experience.vocabulary import expression, has
from core.memory.text.entities import Kind, find_entities
from core.memory.text.sentences import split_at_turns, split_clauses, statements
from core.memory.text.words import ends_like_a_service
from core.wording import language_of

LONGEST_CLAIM = 2000
"""Characters. Anything longer is a pasted log."""
_PUNCTUATION = " .!,;:->→，；："


@dataclass(frozen=True, slots=True, kw_only=True)
class Claim:
    """In the person's own words. Either text may be empty."""

    cause: str = ""
    fix: str = ""
    is_explicit: bool = False
    """It speaks of a cause, where "found it: …" may be of anything."""
    overrules: bool = False
    """It calls its cause the real one, as against the one suspected so far."""


def claim_in(text: str) -> Claim:
    if "```" in text or len(text) > LONGEST_CLAIM:
        return Claim()
    sentences = statements(expression("emoji").sub("", text))
    for number, sentence in enumerate(sentences):
        cause, rest = _cause_in(sentence)
        if cause:
            # The fix is read without the cause, whose words might deny it or pass for it.
            others = [*sentences[:number], rest, *sentences[number + 1 :]]
            return Claim(
                cause=cause,
                fix=_fix_in("\n".join(others)),
                is_explicit=has("says_cause", sentence) or has("overrules", sentence),
                overrules=has("overrules", sentence),
            )
    return Claim(fix=_fix_in("\n".join(sentences)))


def service_in(cause: str, known: Collection[str]) -> str:
    """Where the cause lies: in "a job holding locks on orders-db", the database. Else the first named."""
    places = {it[1] for it in expression("located").finditer(cause)}
    # Any word with a hyphen looks like a service, and "long-running" is none.
    unknown = {
        it.value
        for it in find_entities(cause)
        if it.kind is Kind.SERVICE
        and (it.value in places or ends_like_a_service(it.value) or language_of(cause) == "zh")
    }
    affirmed = expression("as_against").sub("", cause)
    names = sorted(named_services(affirmed, {*known, *unknown} - {""}))
    return min(names, key=lambda it: (it not in places, affirmed.lower().find(it.lower())), default="")


def _cause_in(sentence: str) -> tuple[str, str]:
    """The cause that it states, and the sentence without that."""
    named = expression("cause_precedes").search(sentence)
    if named and not has("unsure", sentence[: named.end()]) and not has("no_cause", named[1]):
        return named[1], f"{sentence[: named.start()]}\n{sentence[named.end() :].lstrip(_PUNCTUATION)}"
    opening = expression("cause_follows").search(sentence)
    if opening is None or has("unsure", sentence[: opening.start()]):
        return "", sentence
    cause, *clauses = split_clauses(sentence[opening.end() :], at_and=True)
    if fixing := expression("fix_follows").search(cause):
        cause, clauses = cause[: fixing.start()], [cause[fixing.start() :], *clauses]
    while clauses and not _turns_to_the_fix(clauses[0]):
        cause += clauses.pop(0)
    if has("no_cause", cause):
        return "", sentence
    rest = (sentence[: opening.start()], _bare("".join(clauses)))
    return cause.strip(_PUNCTUATION), "\n".join(rest)


def _turns_to_the_fix(clause: str) -> bool:
    clause = _bare(clause)
    if has("fixed_by", clause) or has("recovered", clause):
        return True
    return names_a_deed(clause) and not has("consequence", clause)


def _fix_in(text: str) -> str:
    if has("relapsed", text):
        return ""
    # In "the restart did nothing but the rollback fixed it", the denial ends at "but".
    sentences = [it for it in split_at_turns(text) if not has("not_fixed", it)]
    fix = _stated_fix(sentences) or _deed_beside_a_recovery(sentences)
    return "" if has("no_fix", fix) else fix


def _stated_fix(sentences: list[str]) -> str:
    for sentence in sentences:
        if claim := expression("fixed_by").search(sentence):
            return next(filter(None, claim.groups())).strip(_PUNCTUATION)
        # 扩容解决了 names a fix, and 问题解决了 only what is over.
        if (claim := expression("solved").search(sentence)) and names_a_deed(claim[1]):
            return claim[1].strip(_PUNCTUATION)
    return ""


def _deed_beside_a_recovery(sentences: list[str]) -> str:
    """As in "reverted it and we're back to normal"."""
    if not any(has("recovered", it) for it in sentences):
        return ""
    clauses = (it for sentence in sentences for it in split_clauses(sentence, at_and=True))
    for clause in map(_bare, clauses):
        after = expression("after").search(clause)
        deed = after[1] if after else clause if has("did", clause) else ""
        if names_a_deed(deed):
            return deed
    return ""


def _bare(clause: str) -> str:
    return clause.strip(_PUNCTUATION).removeprefix("and ")


def names_a_deed(text: str) -> bool:
    return bool(actions_in(text)) or has("remedy", text)
