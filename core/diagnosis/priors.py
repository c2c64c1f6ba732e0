"""Applies the briefing: what is ruled out, what has failed, what people see, and what happened before."""

from dataclasses import replace
from datetime import timedelta

from core.diagnosis.briefing import Briefing, FailedAttempt
from core.diagnosis.hypotheses import Hypothesis, dependencies, hypotheses_from
from core.diagnosis.playbooks import untried_fixes
from core.diagnosis.precedents import with_precedent
from core.diagnosis.remarks import before_turn, named, named_services, says, without_services
from core.diagnosis.report import FailureType
from core.diagnosis.symptoms import nature
from core.evidence.findings import Evidence, Finding, Symptom

OUT_OF_REACH = 0.5
"""For a service that the one asked about does not depend on."""
OTHER_COMPLAINT = 0.4
"""For a failure that does not produce the symptom that people describe."""
BACKGROUND = 0.3
"""For slowness or errors that were there while the service asked about was still well."""
SPREADING_TIME = timedelta(minutes=2)
"""Two scrapes at the commonest interval."""
MENTIONED = 1.1
"""Only breaks ties: people name the victim as often as the cause."""
FIX_FAILED = 0.5
"""A failed fix halves a hypothesis: a close rival overtakes it, and a distant one does not."""


def briefed_hypotheses(evidence: Evidence, briefing: Briefing) -> list[Hypothesis]:
    ruled_out = [before_turn(statement) for statement in briefing.ruled_out]
    if any(says("changes", statement) for statement in ruled_out):
        evidence = replace(
            evidence, findings=tuple(it for it in evidence.findings if it.symptom is not Symptom.CHANGE)
        )
    asked_about = named_services(briefing.question, evidence.services)
    in_reach = asked_about.union(*(dependencies(evidence.calls, service) for service in asked_about))
    thread = "\n".join([briefing.question, *briefing.remarks])
    mentioned = named_services(thread, evidence.services)
    complaints = named("symptoms", briefing.question) or named("symptoms", thread)
    felt = [it for it in evidence.findings if it.service in asked_about and it.symptom in complaints]
    hypotheses = []
    for it in hypotheses_from(evidence):
        if any(_rules_out(statement, it, evidence) for statement in ruled_out):
            continue
        prior = _after_failures(it, briefing)
        prior *= OUT_OF_REACH if in_reach > asked_about and it.service not in in_reach else 1
        prior *= MENTIONED if it.service in mentioned else 1
        produces = {it.deciding.symptom, *nature(it.deciding.symptom).causes}
        prior *= OTHER_COMPLAINT if complaints and not complaints & produces else 1
        prior *= BACKGROUND if _predates(it, felt) else 1
        if prior:
            hypotheses.append(replace(it, prior=prior))
    return with_precedent(hypotheses, briefing.lead)


def _predates(hypothesis: Hypothesis, felt: list[Finding]) -> bool:
    """A leak takes time to hurt, but a caller feels a dependency's slowness or errors at once."""
    deciding = hypothesis.deciding
    if not felt or deciding.symptom not in (Symptom.LATENCY, Symptom.ERRORS):
        return False
    strongest = max(felt, key=lambda finding: finding.size)
    return deciding.at < strongest.at - SPREADING_TIME


def _rules_out(statement: str, hypothesis: Hypothesis, evidence: Evidence) -> bool:
    """ "Not cart's memory" rules out one pair; "not cart" and "not memory" rule out all of theirs."""
    services = named_services(statement, evidence.services)
    types = named("types", without_services(statement, services))
    if services:
        # In "not the orders-db database", the type only describes the service.
        types -= {FailureType.DATABASE} if says("database_names", hypothesis.service) else set()
        return hypothesis.service in services and (not types or hypothesis.failure_type in types)
    is_database = says("database_names", hypothesis.service.replace("_", " "))
    return hypothesis.failure_type in types or (FailureType.DATABASE in types and is_database)


def _after_failures(hypothesis: Hypothesis, briefing: Briefing) -> float:
    prior = 1.0
    for attempt in briefing.failed:
        if (attempt.component, attempt.failure_type) == (hypothesis.service, hypothesis.failure_type):
            prior *= _after_failure(attempt) if untried_fixes(hypothesis, briefing) else 0
    return prior


def _after_failure(attempt: FailedAttempt) -> float:
    if says("fix_at_fault", attempt.reason):
        return 1
    return 0 if says("cause_at_fault", attempt.reason) else FIX_FAILED
