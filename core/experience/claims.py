"""Reads "fixed it by rolling back" for what was done."""

from core.diagnosis.remarks import named
from core.experience.vocabulary import expression, has, sentences_of

_AROUND_A_FIX = " .!,，"


def claimed_fix(text: str) -> str | None:
    if "```" in text or has("relapsed", text):
        return None
    sentences = [it for it in sentences_of(expression("emoji").sub("", text)) if not has("not_fixed", it)]
    if claim := next(filter(None, map(expression("fixed_by").search, sentences)), None):
        return next(filter(None, claim.groups())).strip(_AROUND_A_FIX) or None
    if not any(has("recovered", it) for it in sentences):
        return None
    # "Reverted it and we're back to normal" gives the deed and the recovery side by side.
    clauses = (
        it.strip(_AROUND_A_FIX) for sentence in sentences for it in expression("clause_end").split(sentence)
    )
    for clause in clauses:
        after = expression("after").search(clause)
        deed = after[1] if after else clause if has("did", clause) else ""
        if named("actions", deed) or has("remedy", deed):
            return deed
    return None
