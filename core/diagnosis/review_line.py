"""The card's account of the review: who agrees, who changed their answer, and who still objects."""

from collections.abc import Iterable, Mapping

from core.diagnosis.hypotheses import Hypothesis, say
from core.diagnosis.report import Expert
from core.diagnosis.review import Outcome
from core.wording import Phrase


def review_line(outcome: Outcome, best: Hypothesis) -> Phrase:
    backing = [expert for expert, it in outcome.final.items() if it.answer == best.answer]
    objecting = [expert for expert in backing if expert in outcome.objections[best]]
    agreeing = [_name(expert) for expert in backing if expert not in objecting]
    clauses = []
    if len(agreeing) == len(Expert):
        clauses.append(say("review_unanimous"))
    elif len(agreeing) == 2:
        clauses.append(say("review_agree", first=agreeing[0], second=agreeing[1]))
    elif agreeing:
        clauses.append(say("review_alone", expert=agreeing[0]))
    clauses += [say("review_objects", expert=_name(expert)) for expert in objecting]
    for before, experts in _other_suspects(outcome.proposed, backing, best):
        clauses.append(say("review_changed", experts=experts, before=before))
    for suspect, (first, *others) in _other_suspects(outcome.final, outcome.final, best):
        clauses.append(
            say("review_both_dissent", first=first, second=others[0], suspect=suspect)
            if others
            else say("review_dissents", expert=first, suspect=suspect)
        )
    return say("review", clauses=clauses)


def _other_suspects(
    answers: Mapping[Expert, Hypothesis], experts: Iterable[Expert], best: Hypothesis
) -> list[tuple[Phrase, list[Phrase]]]:
    """Each answer other than the report's, with the experts who gave it."""
    suspects: dict[str, tuple[Phrase, list[Phrase]]] = {}
    for expert in experts:
        if answers[expert].answer != best.answer:
            suspect = answers[expert].beside(best)
            suspects.setdefault(str(suspect), (suspect, []))[1].append(_name(expert))
    return list(suspects.values())


def _name(expert: Expert) -> Phrase:
    return say(f"expert_{expert.name.lower()}")
