"""The order of a cross-review, and its trail. Built-in experts and a model's both speak through it."""

from collections.abc import Iterable, Iterator, Mapping

from core.diagnosis.hypotheses import Hypothesis, say
from core.diagnosis.report import Expert, Step, TrailEntry
from core.evidence.findings import Finding
from core.wording import Phrase


class Debate:
    def __init__(self) -> None:
        self.proposed: dict[Expert, Hypothesis] = {}
        self.answers: dict[Expert, Hypothesis] = {}
        self.heard: set[tuple[Expert, Hypothesis]] = set()
        """Each critic, with an answer that it has spoken on."""
        self.trail: list[TrailEntry] = []
        self._speakers: list[Expert] = []

    def propose(self, expert: Expert, answer: Hypothesis, claim: Phrase, cites: Iterable[Finding]) -> None:
        self.proposed[expert] = self.answers[expert] = answer
        self._speakers.append(expert)
        self.record(expert, Step.PROPOSAL, claim, cites)

    def rounds(self, most: int) -> Iterator[list[tuple[Expert, Expert]]]:
        """Each round's critics and authors. Every critique is to be given, and then the revisions."""
        for _ in range(most):
            if not self._speakers:
                return
            yield [(critic, author) for author in self._speakers for critic in self._others(author)]

    def critique(self, critic: Expert, author: Expert, claim: Phrase, cites: Iterable[Finding]) -> None:
        self.heard.add((critic, self.answers[author]))
        self.record(critic, Step.CRITIQUE, claim, cites, author)

    def revise(self, answers: Mapping[Expert, Hypothesis]) -> None:
        """An answer that is new to a critic is reviewed in the next round."""
        changed = [expert for expert, before in self.answers.items() if answers[expert] is not before]
        for expert, before in self.answers.items():
            after = answers[expert]
            if after.answer != before.answer:
                claim = say("revises", before=before.beside(after), after=after.statement)
                self.record(expert, Step.REVISION, claim, [after.deciding])
            elif expert in changed or expert in self._speakers:
                self.record(expert, Step.REVISION, say("keeps", statement=after.statement), [after.deciding])
        self.answers = dict(answers)
        self._speakers = [
            expert
            for expert in changed
            if any((critic, answers[expert]) not in self.heard for critic in self._others(expert))
        ]

    def record(
        self, expert: Expert, step: Step, claim: Phrase, cites: Iterable[Finding], about: Expert | None = None
    ) -> None:
        ids = tuple(finding.id for finding in cites)
        self.trail.append(TrailEntry(expert=expert, step=step, claim=claim, evidence=ids, about=about))

    def _others(self, expert: Expert) -> list[Expert]:
        return [other for other in self.answers if other is not expert]
