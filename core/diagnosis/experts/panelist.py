"""What every expert does: weigh a hypothesis in its own way, and put its one test to any."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cache

from core.diagnosis.hypotheses import Hypothesis, dependencies
from core.diagnosis.report import Expert
from core.evidence.findings import Evidence, Finding
from core.wording import Phrase

COMPARABLE = 0.5
"""A rival explanation needs this share of a hypothesis's weight: a wobble explains no outage."""
UPHELD_DISCOUNT = 0.4
"""What is left of a hypothesis once something else explains its symptoms."""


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
        """The services that are in the call graph."""

    @abstractmethod
    def weigh(self, hypothesis: Hypothesis) -> float: ...

    @abstractmethod
    def propose(self, hypothesis: Hypothesis) -> Phrase: ...

    @abstractmethod
    def object_to(self, hypothesis: Hypothesis) -> Objection | None: ...

    @abstractmethod
    def accept(self, hypothesis: Hypothesis) -> Phrase:
        """What it checked, when it has no objection."""
