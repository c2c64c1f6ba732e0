"""One expert's run, from its first step or its checkpoint to the test on held-out incidents."""

import asyncio
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

import torch

from bot.offline.training.plan import Plan, option_name
from bot.offline.training.tasks import Exercise, read_proposal, reward, split
from core.counsel.answers import Proposal
from core.counsel.profiles import key_of
from core.errors import InputError
from integrations.training.checkpoint import Checkpoint
from integrations.training.judge import Judge
from integrations.training.policy import Policy
from integrations.training.trainer import Trainer


class Run:
    """Making one loads no model, and refuses a checkpoint that was made in another way."""

    def __init__(
        self, plan: Plan, exercises: Sequence[Exercise], judge: Judge | None, task: str, out: Path
    ) -> None:
        self.plan, self.judge, self.task = plan, judge, task
        self.key = key_of(exercises[0].expert)
        self.adapter, self.path = out / self.key, out / f"{self.key}.checkpoint"
        pinned: dict[str, Any] = {"base model": plan.base}
        pinned |= {option_name(name): it for name, it in plan.recipe} | (judge.identity if judge else {})
        asked = Checkpoint(pinned, {it.name: it.digest for it in exercises})
        self.checkpoint = Checkpoint.read(self.path) if self.path.exists() else asked
        if change := _change(self.checkpoint, asked):
            raise InputError(f"Cannot resume {self.path}: {change}. Undo that, or give a new --out.")
        # Incidents confirmed since the run began would move others across the split.
        self.learned, self.held_out = split(it for it in exercises if it.name in self.checkpoint.incidents)

    def batch(self, step: int) -> list[Exercise]:
        """Goes round all the incidents, each time in a new order."""
        recipe, count = self.plan.recipe, len(self.learned)
        places = (divmod(at, count) for at in range(step * recipe.batch, (step + 1) * recipe.batch))
        return [random.Random(f"{recipe.seed} {lap}").sample(self.learned, count)[at] for lap, at in places]


@dataclass(frozen=True, slots=True)
class Marked:
    is_right: bool
    grade: float | None


class Learner:
    def __init__(self, run: Run) -> None:
        self._run, self._recipe = run, run.plan.recipe
        self.policy = Policy(run.plan.base, self._recipe.seed)
        self._trainer = Trainer(
            self.policy,
            learning_rate=self._recipe.learning_rate,
            kl_weight=self._recipe.kl_weight,
            epochs=self._recipe.epochs,
        )
        if run.checkpoint.trainer:
            self._trainer.restore(run.checkpoint.trainer)

    async def step(self) -> dict[str, float]:
        checkpoint, recipe = self._run.checkpoint, self._recipe
        step = len(checkpoint.curve)
        # Seeded by the step, so that a resumed run goes on exactly as an unbroken one would.
        torch.manual_seed(random.Random(f"{recipe.seed} step {step}").getrandbits(32))
        drafts, marks = [], []
        for it in self._run.batch(step):
            draft = self.policy.write(it.prompt.messages, it.schema(recipe.reasoning_length), recipe.answers)
            drafts.append(draft)
            marks.append([await self._mark(it, read_proposal(text)) for text in draft.texts])
        grades = [it.grade for group in marks for it in group if it.grade is not None]
        if not grades:
            raise InputError(
                "The judge gave no readable grades in a whole step. Use a server with JSON schemas."
            )
        # An answer that the judge failed on is neither better nor worse for it.
        usual = fmean(grades)
        scores = [
            [
                reward(it.is_right, usual if it.grade is None else it.grade, recipe.judge_weight)
                for it in group
            ]
            for group in marks
        ]
        point = {
            "step": step + 1,
            "reward": fmean(map(fmean, scores)),
            "accuracy": fmean(it.is_right for group in marks for it in group),
            **({"judge": usual} if self._run.judge else {}),
            "kl": self._trainer.learn(drafts, scores),
        }
        checkpoint.curve.append(point)
        checkpoint.trainer = self._trainer.state()
        checkpoint.write(self._run.path)
        # Ctrl-C takes effect only at an await, and without a judge there is no other.
        await asyncio.sleep(0)
        return point

    async def hits(self, exercises: Iterable[Exercise]) -> int:
        hits = 0
        for it in exercises:
            # The reasoning comes last, so it cannot change whether an answer is right.
            schema = it.schema(reasoning_length=0)
            [text] = self.policy.write(it.prompt.messages, schema, 1, greedy=True).texts
            hits += it.is_right(read_proposal(text))
            await asyncio.sleep(0)
        return hits

    async def _mark(self, exercise: Exercise, proposal: Proposal | None) -> Marked:
        judge, findings = self._run.judge, exercise.prompt.findings
        grade = await judge.grade(self._run.task, findings, proposal) if judge and proposal else 0.0
        return Marked(exercise.is_right(proposal), grade)


def _change(then: Checkpoint, now: Checkpoint) -> str | None:
    for name, was in then.pinned.items():
        if (is_now := now.pinned.get(name)) != was:
            return f"its {name} was {was}, and is now {is_now}"
    for name, digest in then.incidents.items():
        if now.incidents.get(name) != digest:
            return f"its incident {name} is gone, or has another label or prompt"
    return None
