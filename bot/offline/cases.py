"""Case folders: past incidents, each with its telemetry and the question that was asked."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from pydantic import BaseModel

from bot.jsonfiles import read_json
from bot.offline.diagnosis import in_askers_zone
from bot.settings import Settings
from core.errors import InputError


class Question(BaseModel):
    question: str
    asked_at: datetime


class Outcome(BaseModel, str_strip_whitespace=True):
    component: str
    cause: str
    fix: str


@dataclass(frozen=True, slots=True)
class Case:
    folder: Path
    question: str
    asked_at: datetime
    outcome: Outcome | None

    @property
    def name(self) -> str:
        return self.folder.name


def case_folders(root: Path) -> list[Path]:
    if not root.is_dir():
        raise InputError(f"{root} is not a folder.")
    folders = sorted(
        path.parent for pattern in ("case.json", "*/case.json") for path in root.resolve().glob(pattern)
    )
    if not folders:
        raise InputError(f"Neither {root} nor any folder in it holds a case.json.")
    return folders


def read_cases(
    folders: list[Path], settings: Settings, *, with_outcomes: bool
) -> tuple[list[Case], list[str]]:
    """The cases in the order of asking, and what is wrong with each folder that could not be read."""
    cases, problems = [], []
    for folder in folders:
        try:
            cases.append(_read_case(folder, settings, with_outcomes))
        except InputError as error:
            problems.append(str(error.phrase))
    return sorted(cases, key=lambda case: case.asked_at), problems


def _read_case(folder: Path, settings: Settings, with_outcome: bool) -> Case:
    asked, outcome = read_json(folder / "case.json", Question), folder / "outcome.json"
    return Case(
        folder,
        asked.question,
        in_askers_zone(asked.asked_at, settings),
        read_json(outcome, Outcome) if with_outcome and outcome.exists() else None,
    )
