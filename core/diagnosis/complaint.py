"""How well a hypothesis fits what people in the thread say that they see."""

from datetime import timedelta
from statistics import fmean

from core.diagnosis.briefing import Briefing
from core.diagnosis.hypotheses import Hypothesis, dependencies
from core.diagnosis.pasted import pasted_errors
from core.diagnosis.remarks import named, named_services, without_services
from core.diagnosis.symptoms import nature
from core.evidence.findings import FELT, Evidence, Finding
from core.period import Period

OUT_OF_REACH = 0.5
"""For a service that the one asked about does not depend on, or that a pasted trace never reached."""
OTHER_COMPLAINT = 0.4
"""For a failure that does not produce the symptom that people describe."""
BACKGROUND = 0.1
"""For slowness or errors that were there in full while the service asked about was well."""
SPREADING_TIME = timedelta(minutes=2)
"""Two scrapes at the commonest interval."""
MENTIONED = 1.1
"""Only breaks ties: people name the victim as often as the cause."""
PASTED = 1.5
"""For the failure that a pasted error spells out. It decides close calls and no others."""


class Complaint:
    def __init__(self, evidence: Evidence, briefing: Briefing) -> None:
        self._evidence = evidence
        self._asked_about = named_services(briefing.question, evidence.services)
        self._below = set().union(*(dependencies(evidence.calls, it) for it in self._asked_about))
        thread = "\n".join([briefing.question, *briefing.remarks])
        self._mentioned = named_services(thread, evidence.services)
        self._symptoms = named("symptoms", briefing.question) or named("symptoms", thread)
        self._types = named("types", without_services(briefing.question, self._asked_about))
        self._pasted = {it.failure_type for it in pasted_errors(briefing, evidence.services)}
        spells = [
            spell
            for (service, symptom), spell in evidence.spells.items()
            if service in self._asked_about and symptom in self._symptoms
        ]
        self.spell = Period(min(it.start for it in spells), max(it.end for it in spells)) if spells else None
        """When the metrics of the service asked about bear the complaint out."""

    def fit(self, hypothesis: Hypothesis) -> float:
        service, deciding, traced = hypothesis.service, hypothesis.deciding, self._evidence.traced
        is_aside = bool(self._below) and service not in self._below | self._asked_about
        produces = {deciding.symptom, *nature(deciding.symptom).causes}
        fit = OUT_OF_REACH if is_aside or (len(traced) > 1 and service not in traced) else 1
        fit *= MENTIONED if service in self._mentioned else 1
        fit *= PASTED if hypothesis.failure_type in self._pasted else 1
        fit *= OTHER_COMPLAINT if self._symptoms and not self._symptoms & produces else 1
        alike = (it for it in hypothesis.findings if it.symptom is deciding.symptom)
        in_step = max(it.size * (1 - self._background_share(it)) for it in alike)
        return fit * max(in_step / deciding.size, BACKGROUND)

    def names_type(self, hypothesis: Hypothesis) -> bool:
        """Whether the question or its alert names this kind of failure."""
        return hypothesis.failure_type in self._types

    def names(self, hypothesis: Hypothesis) -> bool:
        """Its service, or its kind of failure."""
        return hypothesis.service in self._asked_about or self.names_type(hypothesis)

    def _background_share(self, finding: Finding) -> float:
        """A leak takes time to hurt, but a caller feels a dependency's slowness or errors at once."""
        if not self.spell or finding.symptom not in FELT or not finding.series or finding.usual is None:
            return 0
        ill, well = [], []
        for time, value in zip(finding.series.times, finding.series.values, strict=True):
            if self.spell.start <= time <= self.spell.end:
                ill.append(abs(value - finding.usual))
            elif self._evidence.period.start <= time and not (
                self.spell.start - SPREADING_TIME < time < self.spell.end + SPREADING_TIME
            ):
                well.append(abs(value - finding.usual))
        return fmean(well) / fmean(ill) if well and any(ill) else 0
