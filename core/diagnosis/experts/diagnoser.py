"""The Failure Diagnoser says what. The deeper failure explains the shallower symptoms."""

from core.diagnosis.experts.panelist import UPHELD_DISCOUNT, Objection, Panelist
from core.diagnosis.hypotheses import Hypothesis, say
from core.diagnosis.report import Expert
from core.diagnosis.symptoms import nature
from core.evidence.findings import Finding, Symptom
from core.wording import Phrase

DEEPER_CAUSE_SIZE = 0.6
"""A rise by half. Less is what any busy process adds to its other resources."""
DEEPER_CAUSE_SHARE = 0.2
"""Of its symptom's size. A resource that doubles can make requests many times slower."""
AS_LARGE = 0.7
"""Of a symptom's size, for a cause that also comes by itself: a tenth more traffic does not triple CPU."""


class Diagnoser(Panelist):
    name = Expert.DIAGNOSER

    def weigh(self, hypothesis: Hypothesis) -> float:
        return hypothesis.support

    def propose(self, hypothesis: Hypothesis) -> Phrase:
        return say("propose_what", statement=hypothesis.statement, because=hypothesis.deciding.sentence)

    def object_to(self, hypothesis: Hypothesis) -> Objection | None:
        deeper = [
            rival
            for rival in self.hypotheses
            if rival.service == hypothesis.service and _produces(rival.deciding, hypothesis.deciding)
        ]
        if not deeper:
            return None
        rival = max(deeper, key=lambda rival: rival.support)
        claim = say("object_symptom", service=hypothesis.service, cause=rival.deciding.sentence)
        return Objection(claim, (hypothesis.deciding, rival.deciding), UPHELD_DISCOUNT, rival)

    def accept(self, hypothesis: Hypothesis) -> Phrase:
        return say("accept_what", service=hypothesis.service)


def _produces(cause: Finding, effect: Finding) -> bool:
    kind = nature(cause.symptom)
    is_direct = effect.symptom in kind.causes
    # Whatever holds requests up also drains a pool, but the pool is the better clue.
    is_possible = effect.symptom in kind.may_cause or (effect.is_pool and Symptom.LATENCY in kind.causes)
    if cause is effect or cause.has_room or not (is_direct or is_possible):
        return False
    share = DEEPER_CAUSE_SHARE if is_direct else AS_LARGE
    return cause.size >= max(DEEPER_CAUSE_SIZE, share * effect.size)
