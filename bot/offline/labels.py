"""What really happened in each past case, and whether a report got it right."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Annotated, Self

from pydantic import AwareDatetime, BaseModel, BeforeValidator, Field, model_validator
from pydantic_core import PydanticCustomError

from bot.jsonfiles import read_json_lines
from core.diagnosis.report import FailureType, Report, Verdict
from core.errors import InputError

RANKS = (1, 3, 5)
ONSET_TOLERANCE_S = 60
"""People note an onset to the minute."""


@dataclass(frozen=True, slots=True)
class Answer:
    verdict: Verdict | None = None
    """None for a case that could not be read."""
    candidates: Sequence[str] = ()
    failure_type: FailureType | None = None
    onset: datetime | None = None

    @classmethod
    def of(cls, report: Report) -> Self:
        return cls(report.verdict, report.candidates, report.failure_type, report.onset)


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else [] if value is None else value


def _lowered(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


class Label(BaseModel, str_strip_whitespace=True, str_min_length=1, coerce_numbers_to_str=True):
    case: str
    healthy: bool = False
    component: Annotated[list[str], BeforeValidator(_listed)] = []
    """Any of these counts as right."""
    failure_type: Annotated[FailureType | None, BeforeValidator(_lowered)] = None
    onset: AwareDatetime | None = None
    tolerance_s: float = Field(ONSET_TOLERANCE_S, ge=0)

    @model_validator(mode="after")
    def _is_healthy_or_faulty(self) -> Self:
        if self.healthy == bool(self.component or self.failure_type or self.onset):
            raise PydanticCustomError(
                "label", 'Give either "healthy": true, or any of component, failure_type and onset'
            )
        return self

    def accepts(self, service: str) -> bool:
        return service.casefold() in map(str.casefold, self.component)

    def judge(self, answer: Answer) -> dict[str, bool]:
        """The checks that this label allows."""
        found = answer.verdict is Verdict.FOUND
        if self.healthy:
            return {"false_alarm": found, "said_healthy": answer.verdict is Verdict.HEALTHY}
        ranks = {f"top{rank}": any(map(self.accepts, answer.candidates[:rank])) for rank in RANKS}
        tasks = {"top1": ranks["top1"]} if self.component else {}
        if self.failure_type:
            tasks["failure_type"] = answer.failure_type is self.failure_type
        if self.onset:
            off_by = abs((answer.onset - self.onset).total_seconds()) if answer.onset else None
            tasks["onset"] = off_by is not None and off_by <= self.tolerance_s
        checks = {"correct": all(tasks.values()), "partial": any(tasks.values()), "found": found} | tasks
        checks |= ranks if self.component else {}
        return checks | ({"right_when_found": checks["correct"]} if found else {})


def read_labels(path: Path) -> dict[str, Label]:
    """By the name of the case's folder."""
    labels = read_json_lines(path, Label)
    if not labels:
        raise InputError(f"{path} holds no labels.")
    case, count = Counter(label.case for label in labels).most_common(1)[0]
    if count > 1:
        raise InputError(f"{path} labels the case {case} {count} times. Keep one.")
    return {label.case: label for label in labels}
