"""The built-in experts' cross-review: how each weighs the hypotheses, and what an objection costs."""

from dataclasses import dataclass

from core.diagnosis.debate import Debate
from core.diagnosis.experts.detective import Detective
from core.diagnosis.experts.diagnoser import Diagnoser
from core.diagnosis.experts.panelist import Objection, Panelist
from core.diagnosis.experts.sentinel import Sentinel
from core.diagnosis.hypotheses import Hypothesis
from core.diagnosis.report import Expert, TrailEntry
from core.evidence.findings import Evidence

MOST_ROUNDS = 4
"""Enough to follow a fault down a chain of calls. Answers nearly always settle in two."""


@dataclass(frozen=True, kw_only=True)
class Outcome:
    standing: dict[Hypothesis, float]
    """The panel's mean weight for each hypothesis. The highest that an expert holds comes first."""
    proposed: dict[Expert, Hypothesis]
    final: dict[Expert, Hypothesis]
    objections: dict[Hypothesis, dict[Expert, Objection]]
    trail: tuple[TrailEntry, ...]


class CrossReview:
    def __init__(self, evidence: Evidence, hypotheses: list[Hypothesis]) -> None:
        self._hypotheses = hypotheses
        self._panel = {
            expert.name: expert(evidence, hypotheses) for expert in (Sentinel, Diagnoser, Detective)
        }
        self._tests = {
            (name, it): expert.object_to(it) for name, expert in self._panel.items() for it in hypotheses
        }
        self._debate = Debate()

    def run(self, rounds: int) -> Outcome:
        """With no rounds, each expert's answer is its best alone."""
        debate, answers = self._debate, self._answers()
        for name, expert in self._panel.items():
            debate.propose(name, answers[name], expert.propose(answers[name]), answers[name].explained)
        for pairs in debate.rounds(rounds):
            for critic, author in pairs:
                self._critique(critic, author)
            debate.revise(self._answers())
        weights = [self._weights(expert) for expert in self._panel.values()]
        standing = {it: sum(each[it] for each in weights) / len(weights) for it in self._hypotheses}
        # Everyone's second choice can have the highest mean, but a report needs someone to stand behind it.
        best = max(debate.answers.values(), key=standing.__getitem__)
        return Outcome(
            standing=dict(sorted(standing.items(), key=lambda pair: (pair[0] is not best, -pair[1]))),
            proposed=debate.proposed,
            final=debate.answers,
            objections={it: self._known(None, it) for it in self._hypotheses},
            trail=tuple(debate.trail),
        )

    def is_unopposed(self, hypothesis: Hypothesis) -> bool:
        return not any(self._tests[name, hypothesis] for name in self._panel)

    def _known(self, expert: Panelist | None, hypothesis: Hypothesis) -> dict[Expert, Objection]:
        """An expert knows the result of its own test, and whatever has been said aloud."""
        return {
            critic.name: objection
            for critic in self._panel.values()
            if (objection := self._tests[critic.name, hypothesis])
            and (critic is expert or (critic.name, hypothesis) in self._debate.heard)
        }

    def _weights(self, expert: Panelist) -> dict[Hypothesis, float]:
        """An objection discounts its target, and what explains the target inherits the part that it lost."""
        worth = {it: expert.weigh(it) for it in self._hypotheses}
        kept, inherited = dict.fromkeys(worth, 1.0), dict.fromkeys(worth, 0.0)
        for hypothesis in worth:
            for objection in self._known(expert, hypothesis).values():
                kept[hypothesis] *= objection.discount
                if heir := objection.favours:
                    inherited[heir] = max(inherited[heir], worth[hypothesis] * (1 - objection.discount))
        return {it: (worth[it] + inherited[it]) * kept[it] * it.prior for it in worth}

    def _answers(self) -> dict[Expert, Hypothesis]:
        return {
            expert.name: max(self._hypotheses, key=self._weights(expert).__getitem__)
            for expert in self._panel.values()
        }

    def _critique(self, critic: Expert, author: Expert) -> None:
        answer = self._debate.answers[author]
        if objection := self._tests[critic, answer]:
            self._debate.critique(critic, author, objection.claim, objection.cites)
        else:
            self._debate.critique(critic, author, self._panel[critic].accept(answer), [answer.deciding])
