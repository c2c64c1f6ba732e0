"""The card's account of the review: who agrees, who changed their answer, and who still objects."""

from core.diagnosis.hypotheses import Hypothesis, say
from core.diagnosis.report import Expert
from core.diagnosis.review import Outcome
from core.wording import Phrase


def review_line(outcome: Outcome, best: Hypothesis) -> Phrase:
    backing = [expert for expert, answer in outcome.final.items() if answer is best]
    objecting = [expert for expert in backing if expert in outcome.objections[best]]
    agreeing = [expert for expert in backing if expert not in objecting]
    clauses = []
    if len(agreeing) == len(Expert):
        clauses.append(say("review_unanimous"))
    elif len(agreeing) == 2:
        clauses.append(say("review_agree", first=_name(agreeing[0]), second=_name(agreeing[1])))
    clauses += [say("review_objects", expert=_name(expert)) for expert in objecting]
    for before in dict.fromkeys(outcome.proposed[expert] for expert in backing):
        if before is not best:
            experts = [_name(expert) for expert in backing if outcome.proposed[expert] is before]
            clauses.append(say("review_changed", experts=experts, before=before.beside(best)))
    clauses += [
        say("review_dissents", expert=_name(expert), suspect=answer.beside(best))
        for expert, answer in outcome.final.items()
        if answer is not best
    ]
    return say("review", clauses=clauses)


def _name(expert: Expert) -> Phrase:
    return say(f"expert_{expert.name.lower()}")
