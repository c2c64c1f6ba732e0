"""The Root Detective says where. Slowness and errors spread from a service to its callers."""

from math import inf

from core.diagnosis.experts.panelist import COMPARABLE, UPHELD_DISCOUNT, Objection, Panelist
from core.diagnosis.hypotheses import Hypothesis, say
from core.diagnosis.report import Expert
from core.diagnosis.symptoms import nature
from core.evidence.findings import Evidence, Symptom
from core.wording import Phrase

SURE_SIZE = 1.0
"""A resource that has surely doubled can explain a caller's errors, however many times the usual they are."""
VICTIM_WEIGHT = 0.5
"""A caller's symptoms point at all its dependencies, so they count for less than a suspect's own."""
SLOWING = (Symptom.LATENCY, Symptom.CPU, Symptom.NETWORK)
"""These make callers wait, and give them no wrong answers."""


class Detective(Panelist):
    name = Expert.DETECTIVE

    def __init__(self, evidence: Evidence, hypotheses: list[Hypothesis]) -> None:
        super().__init__(evidence, hypotheses)
        self._weights = {it: self._with_victims(it) for it in hypotheses}

    def weigh(self, hypothesis: Hypothesis) -> float:
        return self._weights[hypothesis]

    def _with_victims(self, hypothesis: Hypothesis) -> float:
        """Its own symptoms, and those of each caller that it accounts for."""
        victims = {it.service: it for it in reversed(self.hypotheses) if self._explains(hypothesis, it)}
        spread = sum(min(it.support, hypothesis.support) for it in victims.values())
        return hypothesis.support + VICTIM_WEIGHT * spread

    def propose(self, hypothesis: Hypothesis) -> Phrase:
        path = next((it.path for it in hypothesis.explained if len(it.path) > 1), None)
        claim = say("propose_where", statement=hypothesis.statement)
        return say("on_path", claim=claim, path=" → ".join(path)) if path else claim

    def object_to(self, hypothesis: Hypothesis) -> Objection | None:
        below = [rival for rival in self.hypotheses if self._explains(rival, hypothesis)]
        if not below:
            return None
        rival = max(below, key=lambda rival: self.weigh(rival) * rival.prior)
        if rival.service in self._below(hypothesis.service):
            wording = "object_dependency"
        else:
            wording = "object_caller" if hypothesis.service in self._mapped else "object_unmapped"
        claim = say(wording, service=hypothesis.service, rival=rival.service, because=rival.deciding.sentence)
        return Objection(claim, (hypothesis.deciding, rival.deciding), UPHELD_DISCOUNT, rival)

    def accept(self, hypothesis: Hypothesis) -> Phrase:
        return say("accept_where" if self.evidence.calls else "accept_no_graph", service=hypothesis.service)

    def _explains(self, cause: Hypothesis, effect: Hypothesis) -> bool:
        kind = nature(cause.deciding.symptom)
        # A slow dependency drains its callers' pools.
        symptom = Symptom.LATENCY if effect.deciding.is_pool else effect.deciding.symptom
        # Unlike slowness and errors, a used-up resource stays in the service that has the fault.
        is_local = cause.deciding.symptom not in (*kind.spreads, *kind.descends)
        needed = min(COMPARABLE * effect.deciding.size, SURE_SIZE if is_local else inf)
        if cause.service == effect.service or cause.deciding.size < needed or cause.deciding.has_room:
            return False
        if effect.deciding.is_logic and cause.deciding.symptom in SLOWING:
            return False
        if effect.service not in self._mapped:
            both_pools = cause.deciding.is_pool and effect.deciding.is_pool
            # It may depend on anything, but of two services that are merely slow, either may be the caller.
            return is_local and symptom in kind.spreads and not both_pools
        is_below = cause.service in self._below(effect.service)
        is_above = effect.service in self._below(cause.service)
        return is_below != is_above and symptom in (kind.spreads if is_below else kind.descends)
