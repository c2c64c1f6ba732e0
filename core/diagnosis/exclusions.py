"""What people in the thread have ruled out."""

from collections.abc import Iterable
from dataclasses import dataclass

from core.diagnosis.hypotheses import Hypothesis
from core.diagnosis.remarks import before_turn, is_database, named, named_services, says, without_services
from core.diagnosis.report import FailureType
from core.evidence.findings import Finding, Symptom


class Exclusions:
    def __init__(self, statements: Iterable[str], services: frozenset[str]) -> None:
        self._each = [_read(before_turn(it), services) for it in statements]

    def keep(self, finding: Finding) -> bool:
        """A deploy that is ruled out is no longer evidence."""
        return finding.symptom is not Symptom.CHANGE or not any(
            it.is_about_changes and (not it.services or finding.service in it.services) for it in self._each
        )

    def allow(self, hypothesis: Hypothesis) -> bool:
        return not any(it.covers(hypothesis) for it in self._each)


@dataclass(frozen=True, slots=True)
class _Exclusion:
    services: set[str]
    types: set[str]
    is_about_changes: bool

    def covers(self, hypothesis: Hypothesis) -> bool:
        """Naming a service and a type rules out that pair. Naming only one rules out all of its pairs."""
        is_a_database = is_database(hypothesis.service)
        if not self.services:
            return hypothesis.failure_type in self.types or (
                FailureType.DATABASE in self.types and is_a_database
            )
        if hypothesis.service not in self.services:
            return False
        # In "not the orders-db database", the type only describes the service.
        if types := self.types - {FailureType.DATABASE} if is_a_database else self.types:
            return hypothesis.failure_type in types
        # "Not the cart deploy" leaves cart a suspect.
        return not self.is_about_changes


def _read(statement: str, services: frozenset[str]) -> _Exclusion:
    about = named_services(statement, services)
    rest = without_services(statement, about)
    return _Exclusion(about, named("types", rest), says("changes", rest))
