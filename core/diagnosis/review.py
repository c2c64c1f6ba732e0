"""Cross-review: each expert proposes, tests the others' proposals, and revises. The trail records it."""

from collections.abc import Iterable
from dataclasses import dataclass

from core.diagnosis.experts import Detective, Diagnoser, Objection, Panelist, Sentinel
from core.diagnosis.hypotheses import Hypothesis, say
from core.diagnosis.report import Expert, Step, TrailEntry
from core.evidence.findings import Evidence, Finding
from core.wording import Phrase

MOST_ROUNDS = 4
"""Enough to follow a fault down a chain of calls. Answers nearly always settle in two."""


@dataclass(frozen=True, kw_only=True)
class Outcome:
    standing: dict[Hypothesis, float]
    """The panel's mean weight for each hypothesis, the highest first."""
    proposed: dict[Expert, Hypothesis]
    final: dict[Expert, Hypothesis]
    objections: dict[Hypothesis, dict[Expert, Objection]]
    trail: tuple[TrailEntry, ...]


class CrossReview:
    def __init__(self, evidence: Evidence, hypotheses: list[Hypothesis]) -> None:
        self._hypotheses = hypotheses
        self._panel = [expert(evidence, hypotheses) for expert in (Sentinel, Diagnoser, Detective)]
        self._tests = {(expert.name, it): expert.object_to(it) for expert in self._panel for it in hypotheses}
        self._heard: set[tuple[Expert, Hypothesis]] = set()
        self._trail: list[TrailEntry] = []

    def run(self, rounds: int) -> Outcome:
        """With no rounds, each expert's answer is its best alone."""
        answers = proposed = self._answers()
        for expert in self._panel:
            answer = answers[expert.name]
            self._record(expert, Step.PROPOSAL, expert.propose(answer), answer.explained)
        speakers = self._panel
        for _ in range(rounds):
            for author in speakers:
                self._critique(author, answers[author.name])
            earlier, answers = answers, self._answers()
            changed = [expert for expert in self._panel if answers[expert.name] is not earlier[expert.name]]
            for expert in self._panel:
                if expert in speakers or expert in changed:
                    self._revise(expert, earlier[expert.name], answers[expert.name])
            speakers = [
                expert
                for expert in changed
                if any(
                    (other.name, answers[expert.name]) not in self._heard for other in self._others(expert)
                )
            ]
        weights = [self._weights(expert) for expert in self._panel]
        standing = {it: sum(each[it] for each in weights) / len(weights) for it in self._hypotheses}
        return Outcome(
            standing=dict(sorted(standing.items(), key=lambda pair: -pair[1])),
            proposed=proposed,
            final=answers,
            objections={it: self._known(None, it) for it in self._hypotheses},
            trail=tuple(self._trail),
        )

    def _others(self, expert: Panelist) -> list[Panelist]:
        return [other for other in self._panel if other is not expert]

    def _known(self, expert: Panelist | None, hypothesis: Hypothesis) -> dict[Expert, Objection]:
        """An expert knows the result of its own test, and whatever has been said aloud."""
        return {
            critic.name: objection
            for critic in self._panel
            if (objection := self._tests[critic.name, hypothesis])
            and (critic is expert or (critic.name, hypothesis) in self._heard)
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
            for expert in self._panel
        }

    def _critique(self, author: Panelist, answer: Hypothesis) -> None:
        for critic in self._others(author):
            self._heard.add((critic.name, answer))
            if objection := self._tests[critic.name, answer]:
                self._record(critic, Step.CRITIQUE, objection.claim, objection.cites, author.name)
            else:
                self._record(critic, Step.CRITIQUE, critic.accept(answer), [answer.deciding], author.name)

    def _revise(self, expert: Panelist, before: Hypothesis, after: Hypothesis) -> None:
        if before is after:
            claim = say("keeps", statement=after.statement)
        else:
            claim = say("revises", before=before.beside(after), after=after.statement)
        self._record(expert, Step.REVISION, claim, [after.deciding])

    def _record(
        self,
        expert: Panelist,
        step: Step,
        claim: Phrase,
        cites: Iterable[Finding],
        about: Expert | None = None,
    ) -> None:
        ids = tuple(finding.id for finding in cites)
        self._trail.append(TrailEntry(expert=expert.name, step=step, claim=claim, evidence=ids, about=about))
