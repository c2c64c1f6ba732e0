"""Each expert's own task: what it is asked, what counts as right, and which incidents are held out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from bot.offline.labels import Answer, Label
from bot.offline.training.incidents import Incident
from core.counsel.answers import Proposal
from core.counsel.checks import check_proposal
from core.counsel.model import ModelError
from core.counsel.profiles import Profiles
from core.counsel.prompts import Prompt, Prompter
from core.diagnosis.hypotheses import Hypothesis
from core.diagnosis.report import Expert
from core.ids import derived_id
from core.ports import CountTokens

RIGHT = 5.0
"""On the judge's scale, so that the weight alone says how much each counts."""
HELD_OUT = 0.4
FEWEST_INCIDENTS = 5
"""Three to learn from and two to test on."""

_CHECKS = {Expert.SENTINEL: "onset", Expert.DIAGNOSER: "failure_type", Expert.DETECTIVE: "top1"}


@dataclass(frozen=True)
class Exercise:
    expert: Expert
    incident: Incident
    prompt: Prompt[Proposal]

    @property
    def name(self) -> str:
        return self.incident.label.case

    @property
    def digest(self) -> str:
        return derived_id(f"{self.prompt.messages}{self.incident.label.model_dump_json()}")

    def schema(self, reasoning_length: int | None) -> dict[str, Any]:
        schema = self.prompt.shape.model_json_schema()
        schema["additionalProperties"] = False
        if reasoning_length is not None:
            schema["properties"]["reasoning"]["maxLength"] = reasoning_length
        return schema

    def is_right(self, proposal: Proposal | None) -> bool:
        """Of what would be served: the claim that is left once the code has checked the answer."""
        if not (proposal and (claim := check_proposal(proposal, self.incident.dossier))):
            return False
        # The checks put a wrong type right, which is no credit to the expert whose task that is.
        if self.expert is Expert.DIAGNOSER and proposal.failure_type is not claim.hypothesis.failure_type:
            return False
        return self.accepts(_answer_of(claim.hypothesis))

    def accepts(self, answer: Answer) -> bool:
        return self.incident.label.judge(answer)[_CHECKS[self.expert]]


def exercises_of(
    expert: Expert, incidents: Iterable[Incident], budget: int, count_tokens: CountTokens, profiles: Profiles
) -> list[Exercise]:
    """Without incidents whose label says nothing of this task, or that have no finding to show."""
    exercises = []
    for incident in incidents:
        if _CHECKS[expert] in incident.label.judge(Answer()):
            try:
                prompt = Prompter(incident.dossier, budget, count_tokens, profiles).proposal(expert)
            except ModelError:
                continue
            exercises.append(Exercise(expert, incident, prompt))
    return exercises


def split(exercises: Iterable[Exercise]) -> tuple[list[Exercise], list[Exercise]]:
    """Those to learn from and those held out. The names alone decide, so no seed can pick a kind test."""
    ordered = sorted(exercises, key=lambda it: derived_id(it.name))
    held = round(len(ordered) * HELD_OUT)
    return ordered[held:], ordered[:held]


def majority_hits(learned: Sequence[Exercise], held_out: Sequence[Exercise]) -> int | None:
    """For always giving the commonest right answer of those learned from. Onsets have none."""
    if learned[0].expert is Expert.SENTINEL:
        return None
    answers = [answer for it in learned for answer in _right_answers(it.incident.label)]
    hits = Counter({answer: sum(it.accepts(answer) for it in learned) for answer in answers})
    return sum(it.accepts(hits.most_common(1)[0][0]) for it in held_out)


def read_proposal(text: str) -> Proposal | None:
    try:
        return Proposal.model_validate_json(text)
    except ValidationError:
        return None


def reward(is_right: bool, grade: float, judge_weight: float) -> float:
    return (1 - judge_weight) * RIGHT * is_right + judge_weight * grade


def _answer_of(hypothesis: Hypothesis) -> Answer:
    return Answer(None, (hypothesis.service,), hypothesis.failure_type, hypothesis.onset)


def _right_answers(label: Label) -> list[Answer]:
    return [Answer(None, (it,), label.failure_type) for it in label.component or [""]]
