"""What each symptom suggests, and what it explains."""

from dataclasses import dataclass
from functools import cache

from core.datafiles import read_data
from core.diagnosis.report import FailureType
from core.evidence.findings import Finding, Symptom


@dataclass(frozen=True, slots=True)
class Nature:
    weight: float
    failure_type: FailureType | None
    causes: frozenset[Symptom]
    may_cause: frozenset[Symptom]
    spreads: frozenset[Symptom]
    descends: frozenset[Symptom]


@cache
def nature(symptom: Symptom) -> Nature:
    entry = read_data("core.diagnosis", "symptoms.yml")[symptom]
    return Nature(
        entry["weight"],
        FailureType(entry["type"]) if entry["type"] else None,
        *(
            frozenset(map(Symptom, entry.get(it, [])))
            for it in ("causes", "may_cause", "spreads", "descends")
        ),
    )


def weight(finding: Finding) -> float:
    return finding.size * nature(finding.symptom).weight
