"""The explanations that the findings allow, for the experts to choose among."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from core.diagnosis.report import FailureType
from core.diagnosis.symptoms import nature, weight
from core.evidence.findings import FOOT_SLACK, Evidence, Finding, Link, Symptom, shared_onset
from core.period import Period
from core.wording import Phrase, Phrasebook, verbatim

say = Phrasebook("core.diagnosis")

CORROBORATION = 0.3
"""A further symptom adds only this much of its weight, since symptoms of one fault are not independent."""
LONG_AGO = timedelta(hours=12)
"""An onset this long before the window needs its date."""


@dataclass(frozen=True, eq=False)
class Hypothesis:
    """One service failing in one way."""

    service: str
    failure_type: FailureType | None
    deciding: Finding
    """The weightiest finding that suggests this type."""
    findings: tuple[Finding, ...]
    """All of the service's, the weightiest first."""
    onset: datetime
    prior: float = 1.0
    """What the thread and experience add or take away."""
    is_guess: bool = False
    """Its type was reached by elimination."""

    @cached_property
    def explained(self) -> tuple[Finding, ...]:
        """The deciding finding, then the weightiest of each other kind that this failure accounts for."""
        if self.deciding.has_room:
            latest = self.deciding.at + FOOT_SLACK
            own = (it for it in self.findings if it.symptom is Symptom.CHANGE and it.at <= latest)
            return (self.deciding, *own)
        causes = nature(self.deciding.symptom).causes | nature(self.deciding.symptom).may_cause
        fitting = (
            finding
            for finding in self.findings
            if not finding.has_room
            and (
                finding.symptom in causes or nature(finding.symptom).failure_type in (None, self.failure_type)
            )
        )
        return _one_of_each([self.deciding, *fitting])

    @cached_property
    def support(self) -> float:
        return _combined(self.explained)

    @property
    def kind(self) -> str:
        """Its key among the phrases and the playbooks."""
        is_pool = self.failure_type is FailureType.DATABASE and self.deciding.is_pool
        return "pool" if is_pool else self.failure_type or "unknown"

    @property
    def answer(self) -> tuple[str, FailureType | None]:
        """Two hypotheses can come to one answer from different findings."""
        return self.service, self.failure_type

    @property
    def statement(self) -> Phrase:
        if self.is_guess:
            return say("slow_from", service=self.service, cause=say(f"cause_{self.failure_type}"))
        if self.deciding.is_slow and self.deciding.symptom is Symptom.DISK:
            return say("disk_filling" if self.deciding.is_gradual else "disk_full", service=self.service)
        if self.deciding.has_room:
            return say("memory_growing", service=self.service)
        return say(f"failing_{self.kind}", service=self.service)

    def since(self, period: Period, precision: str) -> Phrase:
        if any(it.began_earlier and it.at == self.onset for it in self.findings):
            return say("since_before", at=self.onset)
        return say(
            "since_datetime" if period.start - self.onset > LONG_AGO else f"since_{precision}", at=self.onset
        )

    def beside(self, other: "Hypothesis") -> Phrase:
        """The fewest words that tell it from another."""
        if self.service != other.service:
            return verbatim(self.service)
        return say(f"cause_{self.failure_type or 'unknown'}")


def _one_of_each(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    kinds: dict[tuple[str, str], Finding] = {}
    for finding in findings:
        kinds.setdefault((finding.symptom, finding.signal), finding)
    return tuple(kinds.values())


def _combined(findings: tuple[Finding, ...]) -> float:
    """The first finding in full. No other counts for more than it does."""
    first, *others = map(weight, findings)
    return first + CORROBORATION * sum(min(other, first) for other in others)


def hypotheses_from(evidence: Evidence) -> list[Hypothesis]:
    by_service = defaultdict(list)
    for finding in sorted(evidence.findings, key=weight, reverse=True):
        by_service[finding.service].append(finding)
    hypotheses = []
    for service, findings in by_service.items():
        deciding: dict[FailureType | None, Finding] = {}
        symptoms = [finding for finding in findings if finding.symptom is not Symptom.CHANGE]
        for finding in symptoms:
            deciding.setdefault(nature(finding.symptom).failure_type, finding)
        onset = evidence.onsets.get(service) or shared_onset(
            [it for it in symptoms if not it.is_slow] or symptoms
        )
        hypotheses += [
            Hypothesis(service, kind, finding, tuple(findings), _onset(finding, symptoms, onset))
            for kind, finding in deciding.items()
        ]
    return hypotheses


def _onset(deciding: Finding, findings: list[Finding], shared: datetime) -> datetime:
    """A leak begins at the foot of its ramp, long before most symptoms do."""
    if deciding.is_slow:
        return deciding.at
    ramps = [it.at for it in findings if it.is_gradual and it.symptom is deciding.symptom]
    return min([shared, *ramps[:1]])


def cited(finding: Finding) -> Phrase:
    """Its sentence, for where its service has not just been named."""
    return say("of_service", service=finding.service, sentence=finding.sentence)


def dependencies(calls: frozenset[Link], service: str) -> set[str]:
    """Everything that a service calls, directly or through others."""
    reached, frontier = {service}, {service}
    while frontier:
        frontier = {callee for caller, callee in calls if caller in frontier} - reached
        reached |= frontier
    return reached - {service}
