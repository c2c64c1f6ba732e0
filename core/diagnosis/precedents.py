"""What a confirmed incident adds to today's hypotheses."""

from dataclasses import replace

from core.diagnosis.briefing import Lead
from core.diagnosis.hypotheses import Hypothesis

PRECEDENT = 0.5
"""The most that a confirmed incident adds, so that it decides close calls and no others."""


def with_precedent(hypotheses: list[Hypothesis], lead: Lead | None) -> list[Hypothesis]:
    if lead is None:
        return hypotheses
    return [
        replace(it, prior=it.prior * (1 + PRECEDENT * lead.similarity))
        if it.service == lead.component and lead.failure_type in (None, it.failure_type)
        else it
        for it in hypotheses
    ]
