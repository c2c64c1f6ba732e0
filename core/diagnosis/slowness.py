"""The likeliest type of a failure that shows only as slowness, by elimination."""

import re
from dataclasses import replace

from core.diagnosis.hypotheses import Hypothesis
from core.diagnosis.remarks import is_database
from core.diagnosis.report import FailureType
from core.diagnosis.symptoms import nature
from core.evidence.findings import Evidence, Signal, Symptom
from core.evidence.vocabulary import vocabulary

HINT_SIZE = 0.3
"""A resource that moved this much is too small a finding to stand alone, but the best sign that there is."""


def with_likely_type(hypothesis: Hypothesis, evidence: Evidence) -> Hypothesis:
    kind = _likely_type(hypothesis, evidence)
    return replace(hypothesis, failure_type=kind, is_guess=True) if kind else hypothesis


def _likely_type(hypothesis: Hypothesis, evidence: Evidence) -> FailureType | None:
    """None if its own type stands, or if the telemetry could not have told one cause from another."""
    deciding = hypothesis.deciding
    operations = [it.operation for it in hypothesis.findings if it.operation and it.size >= deciding.size / 2]
    computing = [it for it in operations if not re.search(vocabulary("statement"), it, re.IGNORECASE)]
    cpu_stirred = any(it.symptom is Symptom.CPU for it in hypothesis.findings)
    cpu_is_calm = (hypothesis.service, Symptom.CPU) in evidence.measured and not cpu_stirred
    if deciding.symptom is Symptom.NETWORK:
        # A starved process is late to pick requests up, but a slow network does not slow its work.
        return FailureType.CPU if deciding.signal is Signal.SPANS and computing and not cpu_is_calm else None
    if deciding.symptom is not Symptom.LATENCY:
        return None
    for finding in hypothesis.findings:
        is_hint = Symptom.LATENCY in nature(finding.symptom).causes and finding.size >= HINT_SIZE
        if is_hint and not finding.is_slow and not (finding.symptom is Symptom.NETWORK and computing):
            return nature(finding.symptom).failure_type
    if is_database(hypothesis.service) or (operations and not computing):
        return FailureType.DATABASE
    if computing:
        # Starved threads slow every operation, and slow code only its own.
        is_widespread = len(computing) > 1 or any(it.symptom is Symptom.NETWORK for it in hypothesis.findings)
        return FailureType.CPU if is_widespread and not cpu_is_calm else FailureType.CODE
    return FailureType.NETWORK if cpu_is_calm and deciding.signal is Signal.METRICS else None
