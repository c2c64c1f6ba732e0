"""What each symptom suggests, and what it explains."""

from dataclasses import dataclass
from functools import cache

from core.datafiles import read_data
from core.diagnosis.report import FailureType
from core.evidence.findings import Finding, Symptom


@dataclass(frozen=True, slots=True)
class Nature:
    """`symptoms.yml` explains each field."""

    weight: float
    failure_type: FailureType | None
    causes: frozenset[Symptom]
    may_cause: frozenset[Symptom]
    spreads: frozenset[Symptom]
    descends: frozenset[Symptom]


@cache
def nature(symptom: Symptom) -> Nature:
    entry = read_data("core.diagnosis", "symptoms.yml")[symptom]

    def listed(key: str) -> frozenset[Symptom]:
        return frozenset(map(Symptom, entry.get(key, [])))

    return Nature(
        weight=entry["weight"],
        failure_type=FailureType(entry["type"]) if entry["type"] else None,
        causes=listed("causes"),
        may_cause=listed("may_cause"),
        spreads=listed("spreads"),
        descends=listed("descends"),
    )


def weight(finding: Finding) -> float:
    return finding.size * nature(finding.symptom).weight
