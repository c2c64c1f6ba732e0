"""Adds up the checks of labelled cases."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.offline.labels import RANKS

TITLES = {
    "correct": "Correct",
    "partial": "Partial",
    **{f"top{rank}": f"Top-{rank}" for rank in RANKS},
    "failure_type": "Failure type",
    "onset": "Onset",
    "found": "Found",
    "right_when_found": "Right when found",
    "false_alarm": "False alarms",
    "said_healthy": "Said healthy",
}


class Score(NamedTuple):
    hits: int
    cases: int

    @property
    def share(self) -> float:
        return self.hits / self.cases


def tally(judged: Iterable[dict[str, bool]]) -> dict[str, Score]:
    """Each check is out of the cases whose labels allow it."""
    judged = list(judged)
    results = {name: [checks[name] for checks in judged if name in checks] for name in TITLES}
    return {name: Score(sum(hits), len(hits)) for name, hits in results.items() if hits}


def score_lines(scores: dict[str, Score]) -> list[str]:
    return [f"{TITLES[name]:<17}{it.share:>5.0%}  {it.hits}/{it.cases}" for name, it in scores.items()]


def outcome_word(checks: dict[str, bool]) -> str:
    if "false_alarm" in checks:
        return "false alarm" if checks["false_alarm"] else "no alarm"
    return "correct" if checks["correct"] else "partial" if checks["partial"] else "wrong"
