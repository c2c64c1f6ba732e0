"""What a confirmed incident adds to today's hypotheses."""

from dataclasses import replace

from core.diagnosis.briefing import Lead
from core.diagnosis.hypotheses import Hypothesis

EACH_INCIDENT = 1.5
"""One confirmation may be a slip, so it decides close calls and no others. Each that agrees adds as much."""
MOST_INCIDENTS = 4


def with_precedent(hypothesis: Hypothesis, lead: Lead | None) -> Hypothesis:
    if lead is None or lead.component != hypothesis.service:
        return hypothesis
    # A confirmed type is better than none, or than one reached by elimination.
    open_question = hypothesis.failure_type is None or hypothesis.is_guess
    if not open_question and lead.failure_type not in (None, hypothesis.failure_type):
        return hypothesis
    prior = hypothesis.prior * EACH_INCIDENT ** min(lead.strength, MOST_INCIDENTS)
    return replace(hypothesis, prior=prior, failure_type=lead.failure_type or hypothesis.failure_type)
