"""Applies the briefing: what is ruled out, what has failed, what people see, and what happened before."""

import re
from dataclasses import replace

from core.diagnosis.briefing import Briefing, FailedAttempt
from core.diagnosis.complaint import Complaint
from core.diagnosis.exclusions import Exclusions
from core.diagnosis.hypotheses import Hypothesis, hypotheses_from
from core.diagnosis.playbooks import untried_fixes
from core.diagnosis.precedents import with_precedent
from core.diagnosis.remarks import says
from core.diagnosis.slowness import with_likely_type
from core.evidence.findings import FELT, Evidence
from core.evidence.vocabulary import vocabulary

RELAY = 0.6
"""For the slowness or errors of a load balancer or proxy, which mirror what is behind it."""
FIX_FAILED = 0.5
"""A failed fix halves a hypothesis: a close rival overtakes it, and a distant one does not."""
NOT_YET = 0.25
"""For a disk or memory that still has room, beside trouble that is there now."""
HURTS = 0.6
"""The support of such trouble: about that of a service that has become three times as slow."""


def briefed_hypotheses(evidence: Evidence, briefing: Briefing) -> list[Hypothesis]:
    exclusions = Exclusions(briefing.ruled_out, evidence.services)
    evidence = replace(evidence, findings=tuple(filter(exclusions.keep, evidence.findings)))
    complaint = Complaint(evidence, briefing)
    hypotheses = []
    for it in filter(exclusions.allow, hypotheses_from(evidence)):
        # Neither elimination nor a precedent may bring back a type that is ruled out.
        if exclusions.allow(guessed := with_likely_type(it, evidence)):
            it = guessed
        if exclusions.allow(led := with_precedent(it, briefing.lead)):
            it = led
        prior = _after_failures(it, briefing) * complaint.fit(it) * (RELAY if _only_relays(it) else 1)
        if prior:
            hypotheses.append(replace(it, prior=it.prior * prior))
    return _harmless_last(hypotheses, complaint)


def _harmless_last(hypotheses: list[Hypothesis], complaint: Complaint) -> list[Hypothesis]:
    """A disk that will be full tonight is not why requests fail now, unless it is what was asked about."""
    if not any(it.support >= HURTS and not it.deciding.is_slow for it in hypotheses):
        return hypotheses
    return [
        replace(it, prior=it.prior * NOT_YET) if it.deciding.has_room and not complaint.names_type(it) else it
        for it in hypotheses
    ]


def _only_relays(hypothesis: Hypothesis) -> bool:
    is_relay = re.search(vocabulary("relay_words"), hypothesis.service, re.IGNORECASE)
    return bool(is_relay) and hypothesis.deciding.symptom in FELT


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
