"""Code has the last word: what is left of an expert's answer once it is held against the evidence."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from core.counsel.answers import MOST_CITED, Critique, Proposal
from core.counsel.dossier import Dossier
from core.diagnosis.hypotheses import Hypothesis
from core.diagnosis.report import FailureType
from core.diagnosis.symptoms import nature, weight
from core.evidence.findings import Finding, Signal, Symptom


@dataclass(frozen=True, slots=True)
class Claim:
    hypothesis: Hypothesis
    cites: tuple[Finding, ...]
    reasoning: str
    """Without the sentences that named something unknown, so it may be empty."""


@dataclass(frozen=True, slots=True)
class Review:
    objects: bool
    cites: tuple[Finding, ...]
    reasoning: str


def check_proposal(proposal: Proposal, dossier: Dossier, looked_up: Iterable[str] = ()) -> Claim | None:
    """None unless it cites a symptom of the service that it blames, which the thread has not ruled out."""
    cites = _cited(proposal.evidence, dossier)
    allowed = {_type(it.deciding): it for it in dossier.hypotheses if it.service == proposal.service}
    own = [
        it
        for it in cites
        if it.service == proposal.service and it.symptom is not Symptom.CHANGE and _type(it) in allowed
    ]
    if not own:
        return None
    fitting = [it for it in own if allowed[_type(it)].failure_type is proposal.failure_type]
    deciding = max(fitting or own, key=weight)
    hypothesis = allowed[_type(deciding)]
    # A log line can say more than the vocabulary reads in it. A metric says only what it measures.
    if proposal.failure_type and deciding.signal is Signal.LOGS and deciding.symptom is Symptom.ERRORS:
        retyped = replace(hypothesis, failure_type=proposal.failure_type, is_guess=False)
        hypothesis = retyped if _is_new(proposal, dossier) else hypothesis
    return Claim(hypothesis, cites, dossier.known.including(*looked_up).vetted(proposal.reasoning))


def check_critique(critique: Critique, dossier: Dossier, looked_up: Iterable[str] = ()) -> Review | None:
    """None unless it cites a finding that exists."""
    cites = _cited(critique.evidence, dossier)
    if not cites:
        return None
    return Review(critique.objects, cites, dossier.known.including(*looked_up).vetted(critique.reasoning))


def _cited(ids: list[str], dossier: Dossier) -> tuple[Finding, ...]:
    return tuple(dossier.findings[it] for it in dict.fromkeys(ids) if it in dossier.findings)[:MOST_CITED]


def _type(finding: Finding) -> FailureType | None:
    return nature(finding.symptom).failure_type


def _is_new(proposal: Proposal, dossier: Dossier) -> bool:
    """Whether no built-in hypothesis is the same, and the thread has excluded nothing that it may be."""
    briefing = dossier.briefing
    weighed = {(it.service, it.failure_type) for it in dossier.hypotheses}
    return (proposal.service, proposal.failure_type) not in weighed and not (
        briefing.ruled_out or briefing.failed
    )
