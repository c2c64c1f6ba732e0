"""The three experts. Each has its own way to weigh a hypothesis, and one test that it puts to any."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from math import inf

from core.diagnosis.hypotheses import Hypothesis, dependencies, say
from core.diagnosis.report import Expert
from core.diagnosis.symptoms import nature, weight
from core.evidence.findings import Evidence, Finding, Signal, Symptom
from core.wording import Phrase

COMPARABLE = 0.5
"""A rival explanation needs this share of a hypothesis's weight: a wobble explains no outage."""
DEEPER_CAUSE_SIZE = 0.6
"""A rise by half. Less is what any busy process adds to its other resources."""
DEEPER_CAUSE_SHARE = 0.2
"""Of its symptom's size. A resource that doubles can make requests many times slower."""
AS_LARGE = 0.7
"""Of a symptom's size, for a cause that also comes by itself: a tenth more traffic does not triple CPU."""
SURE_SIZE = 1.0
"""A resource that has surely doubled can explain a caller's errors, however many times the usual they are."""
UPHELD_DISCOUNT = 0.4
"""What is left of a hypothesis once something else explains its symptoms."""
LATE_DISCOUNT = 0.7
"""Order in time is weaker evidence: a rarely called service shows its fault late."""
VICTIM_WEIGHT = 0.5
"""A caller's symptoms point at all its dependencies, so they count for less than a suspect's own."""
SLOWING = (Symptom.LATENCY, Symptom.CPU, Symptom.NETWORK)
"""These make callers wait, and give them no wrong answers."""
EVENT_SLACK = timedelta(seconds=1)
"""Clocks of different machines differ by about this much."""


@dataclass(frozen=True, slots=True)
class Objection:
    claim: Phrase
    cites: tuple[Finding, ...]
    discount: float
    favours: Hypothesis | None
    """Takes on the weight of the symptoms that it explains."""


class Panelist(ABC):
    name: Expert

    def __init__(self, evidence: Evidence, hypotheses: list[Hypothesis]) -> None:
        self.evidence, self.hypotheses = evidence, hypotheses
        self._below = cache(lambda service: dependencies(evidence.calls, service))
        self._mapped = {service for call in evidence.calls for service in call}

    @abstractmethod
    def weigh(self, hypothesis: Hypothesis) -> float: ...

    @abstractmethod
    def propose(self, hypothesis: Hypothesis) -> Phrase: ...

    @abstractmethod
    def object_to(self, hypothesis: Hypothesis) -> Objection | None: ...

    @abstractmethod
    def accept(self, hypothesis: Hypothesis) -> Phrase:
        """What it checked, when it has no objection."""


class Sentinel(Panelist):
    """Says when. A cause comes before its effects."""

    name = Expert.SENTINEL

    def weigh(self, hypothesis: Hypothesis) -> float:
        return weight(hypothesis.deciding)

    def propose(self, hypothesis: Hypothesis) -> Phrase:
        claim = say("propose_when", at=hypothesis.onset, statement=hypothesis.statement)
        summary = self.evidence.summary
        return say("and_then", first=claim, second=summary) if summary else claim

    def object_to(self, hypothesis: Hypothesis) -> Objection | None:
        own = _first_sign(hypothesis)
        # A leak logs its first error long after it began.
        began = min(own.at, hypothesis.onset)
        earlier = [
            rival
            for rival in self.hypotheses
            if rival.service != hypothesis.service
            and rival.support * rival.prior >= COMPARABLE * hypothesis.support * hypothesis.prior
            and self._may_touch(rival.service, hypothesis.service)
            and _first_sign(rival).at < began - _uncertainty(own)
        ]
        if not earlier:
            return None
        rival = min(earlier, key=lambda rival: _first_sign(rival).at)
        first = _first_sign(rival)
        claim = say(
            "object_late", service=hypothesis.service, at=began, rival=rival.service, earlier=first.at
        )
        kind = nature(first.symptom)
        explains = own.symptom in kind.spreads | kind.descends
        return Objection(claim, (own, first), LATE_DISCOUNT, rival if explains else None)

    def accept(self, hypothesis: Hypothesis) -> Phrase:
        return say("accept_when", service=hypothesis.service)

    def _may_touch(self, one: str, other: str) -> bool:
        """The order of two services that never meet says nothing."""
        return not {one, other} <= self._mapped or one in self._below(other) or other in self._below(one)


class Diagnoser(Panelist):
    """Says what. The deeper failure explains the shallower symptoms."""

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
        claim = say("object_symptom", symptom=hypothesis.deciding.sentence, cause=rival.deciding.sentence)
        return Objection(claim, (hypothesis.deciding, rival.deciding), UPHELD_DISCOUNT, rival)

    def accept(self, hypothesis: Hypothesis) -> Phrase:
        return say("accept_what", service=hypothesis.service)


class Detective(Panelist):
    """Says where. Slowness and errors spread from a service to its callers."""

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
        kind, symptom = nature(cause.deciding.symptom), effect.deciding.symptom
        # Unlike slowness and errors, a used-up resource stays in the service that has the fault.
        is_local = cause.deciding.symptom not in (*kind.spreads, *kind.descends)
        needed = min(COMPARABLE * effect.deciding.size, SURE_SIZE if is_local else inf)
        if cause.service == effect.service or cause.deciding.size < needed:
            return False
        if effect.deciding.is_logic and cause.deciding.symptom in SLOWING:
            return False
        if effect.service not in self._mapped:
            # It may depend on anything, but of two services that are merely slow, either may be the caller.
            return is_local and symptom in kind.spreads
        is_below = cause.service in self._below(effect.service)
        is_above = effect.service in self._below(cause.service)
        return is_below != is_above and symptom in (kind.spreads if is_below else kind.descends)


def _produces(cause: Finding, effect: Finding) -> bool:
    kind = nature(cause.symptom)
    if effect.symptom not in kind.causes | kind.may_cause:
        return False
    share = DEEPER_CAUSE_SHARE if effect.symptom in kind.causes else AS_LARGE
    return cause.size >= max(DEEPER_CAUSE_SIZE, share * effect.size)


def _first_sign(hypothesis: Hypothesis) -> Finding:
    """The earliest sizeable finding of the deciding symptom."""
    deciding = hypothesis.deciding
    alike = (
        it
        for it in hypothesis.findings
        if it.symptom is deciding.symptom and it.size >= COMPARABLE * deciding.size
    )
    return min(alike, key=lambda finding: finding.at)


def _uncertainty(finding: Finding) -> timedelta:
    """A metric shows a change up to two samples late: one to be scraped, one to fill its averaging window."""
    if finding.signal is not Signal.METRICS or not finding.series or len(finding.series.times) < 2:
        return EVENT_SLACK
    times = finding.series.times
    return max(2 * (times[-1] - times[0]) / (len(times) - 1), timedelta(seconds=30))
