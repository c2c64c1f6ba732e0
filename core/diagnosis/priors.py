"""Applies the briefing: what is ruled out, what has failed, what people see, and what happened before."""

import re
from dataclasses import replace

from core.diagnosis.briefing import Briefing, FailedAttempt
from core.diagnosis.complaint import Complaint
from core.diagnosis.hypotheses import Hypothesis, hypotheses_from
from core.diagnosis.playbooks import untried_fixes
from core.diagnosis.precedents import with_precedent
from core.diagnosis.remarks import before_turn, is_database, named, named_services, says, without_services
from core.diagnosis.report import FailureType
from core.diagnosis.slowness import likely_type
from core.evidence.findings import FELT, Evidence, Symptom
from core.evidence.vocabulary import vocabulary

RELAY = 0.6
"""For the slowness or errors of a load balancer or proxy, which mirror what is behind it."""
FIX_FAILED = 0.5
"""A failed fix halves a hypothesis: a close rival overtakes it, and a distant one does not."""


def briefed_hypotheses(evidence: Evidence, briefing: Briefing) -> list[Hypothesis]:
    ruled_out = [before_turn(statement) for statement in briefing.ruled_out]
    if any(says("changes", statement) for statement in ruled_out):
        evidence = replace(
            evidence, findings=tuple(it for it in evidence.findings if it.symptom is not Symptom.CHANGE)
        )

    def is_open(hypothesis: Hypothesis) -> bool:
        return not any(_rules_out(statement, hypothesis, evidence) for statement in ruled_out)

    complaint = Complaint(evidence, briefing)
    hypotheses = []
    for it in filter(is_open, hypotheses_from(evidence)):
        if kind := likely_type(it, evidence):
            guess = replace(it, failure_type=kind, is_guess=True)
            it = guess if is_open(guess) else it
        if prior := _after_failures(it, briefing) * complaint.fit(it) * (RELAY if _only_relays(it) else 1):
            hypotheses.append(replace(it, prior=prior))
    return with_precedent(hypotheses, briefing.lead)


def _only_relays(hypothesis: Hypothesis) -> bool:
    is_relay = re.search(vocabulary("relay_words"), hypothesis.service, re.IGNORECASE)
    return bool(is_relay) and hypothesis.deciding.symptom in FELT


def _rules_out(statement: str, hypothesis: Hypothesis, evidence: Evidence) -> bool:
    """ "Not cart's memory" rules out one pair; "not cart" and "not memory" rule out all of theirs."""
    services = named_services(statement, evidence.services)
    types = named("types", without_services(statement, services))
    if services:
        # In "not the orders-db database", the type only describes the service.
        types -= {FailureType.DATABASE} if is_database(hypothesis.service) else set()
        return hypothesis.service in services and (not types or hypothesis.failure_type in types)
    return hypothesis.failure_type in types or (
        FailureType.DATABASE in types and is_database(hypothesis.service)
    )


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
