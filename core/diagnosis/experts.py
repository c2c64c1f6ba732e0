"""The three experts. Each has its own way to weigh a hypothesis, and one test that it puts to any."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import timedelta
from functools import cache

from core.diagnosis.hypotheses import Hypothesis, dependencies, say
from core.diagnosis.report import Expert
from core.diagnosis.symptoms import nature, weight
from core.evidence.findings import Evidence, Finding, Signal
from core.wording import Phrase

COMPARABLE = 0.5
"""A rival explanation needs this share of a hypothesis's weight: a wobble explains no outage."""
DEEPER_CAUSE_SIZE = 0.6
"""A rise by half. Less is what any busy process adds to its other resources."""
DEEPER_CAUSE_SHARE = 0.2
"""Of its symptom's size. A resource that doubles can make requests many times slower."""
UPHELD_DISCOUNT = 0.4
"""What is left of a hypothesis once something else explains its symptoms."""
LATE_DISCOUNT = 0.7
"""Order in time is weaker evidence: a rarely called service shows its fault late."""
VICTIM_WEIGHT = 0.5
"""A caller's symptoms point at all its dependencies, so they count for less than a suspect's own."""
EVENT_SLACK = timedelta(seconds=1)
"""Clocks of different machines differ by about this much."""


@dataclass(frozen=True, slots=True)
class Objection:
    claim: Phrase
    cites: tuple[Finding, ...]
    discount: float
    favours: Hypothesis
    """Takes on the weight of the symptoms that it explains."""


class Panelist(ABC):
    name: Expert

    def __init__(self, evidence: Evidence, hypotheses: list[Hypothesis]) -> None:
        self.evidence, self.hypotheses = evidence, hypotheses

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
        return say("propose_when", at=hypothesis.onset, statement=hypothesis.statement)

    def object_to(self, hypothesis: Hypothesis) -> Objection | None:
        own = _first_sign(hypothesis)
        # A leak logs its first error long after it began.
        began = min(own.at, hypothesis.onset)
        earlier = [
            rival
            for rival in self.hypotheses
            if rival.service != hypothesis.service
            and rival.support >= COMPARABLE * hypothesis.support
            and _first_sign(rival).at < began - _uncertainty(own)
        ]
        if not earlier:
            return None
        rival = min(earlier, key=lambda rival: _first_sign(rival).at)
        first = _first_sign(rival)
        claim = say(
            "object_late", service=hypothesis.service, at=began, rival=rival.service, earlier=first.at
        )
        return Objection(claim, (own, first), LATE_DISCOUNT, rival)

    def accept(self, hypothesis: Hypothesis) -> Phrase:
        return say("accept_when", service=hypothesis.service)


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
            if rival.service == hypothesis.service
            and hypothesis.deciding.symptom in nature(rival.deciding.symptom).causes
            and rival.deciding.size >= DEEPER_CAUSE_SIZE
            and rival.deciding.size >= DEEPER_CAUSE_SHARE * hypothesis.deciding.size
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
        self._below = cache(lambda service: dependencies(evidence.calls, service))

    def weigh(self, hypothesis: Hypothesis) -> float:
        """Its own symptoms, and those of each caller that it accounts for."""
        victims = {it.service: it for it in reversed(self.hypotheses) if self._explains(hypothesis, it)}
        spread = sum(min(it.support, hypothesis.support) for it in victims.values())
        return hypothesis.support + VICTIM_WEIGHT * spread

    def propose(self, hypothesis: Hypothesis) -> Phrase:
        return say("propose_where", statement=hypothesis.statement, service=hypothesis.service)

    def object_to(self, hypothesis: Hypothesis) -> Objection | None:
        below = [rival for rival in self.hypotheses if self._explains(rival, hypothesis)]
        if not below:
            return None
        rival = max(below, key=lambda rival: self.weigh(rival) * rival.prior)
        claim = say(
            "object_dependency",
            service=hypothesis.service,
            rival=rival.service,
            because=rival.deciding.sentence,
        )
        return Objection(claim, (hypothesis.deciding, rival.deciding), UPHELD_DISCOUNT, rival)

    def accept(self, hypothesis: Hypothesis) -> Phrase:
        return say("accept_where" if self.evidence.calls else "accept_no_graph", service=hypothesis.service)

    def _explains(self, cause: Hypothesis, effect: Hypothesis) -> bool:
        return (
            cause.service in self._below(effect.service)
            and effect.service not in self._below(cause.service)
            and effect.deciding.symptom in nature(cause.deciding.symptom).spreads
            and cause.deciding.size >= COMPARABLE * effect.deciding.size
        )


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
