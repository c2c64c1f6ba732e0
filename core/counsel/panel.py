"""The model's three experts: side by side they propose, review each other and revise."""

import asyncio
from dataclasses import replace

from core.counsel.answers import Answer, Critique, Proposal
from core.counsel.checks import Claim, Review, check_critique, check_proposal
from core.counsel.dossier import Dossier
from core.counsel.lines import line
from core.counsel.look_ups import LookUps, OpenTrace
from core.counsel.meter import Meter
from core.counsel.model import ModelError, Trouble
from core.counsel.opinion import in_words, say
from core.counsel.prompts import Prompt, Prompter
from core.diagnosis.debate import Debate
from core.diagnosis.hypotheses import Hypothesis
from core.diagnosis.report import Expert, Step
from core.wording import Phrase

ANSWER_TOKENS = 300
"""Room for the longest reasoning in Chinese."""
MOST_ROUNDS = 1
"""Each costs up to nine calls."""


class ModelPanel:
    def __init__(self, dossier: Dossier, meter: Meter, open_trace: OpenTrace) -> None:
        counsel = meter.counsel
        self._dossier, self._meter = dossier, meter
        self._prompter = Prompter(dossier, counsel.prompt_tokens, meter.count_tokens, counsel.profiles)
        self._look_ups = LookUps(dossier, self._prompter.shown, open_trace)
        self._hypotheses: dict[object, Hypothesis] = {}
        self._curious: set[Expert] = set()
        self.debate = Debate()
        self.claims: dict[Expert, Claim] = {}
        self.reviews: dict[tuple[Expert, Hypothesis], Review] = {}
        self.troubles: list[Trouble] = []

    async def run(self) -> None:
        offered = self._look_ups.offered
        proposals = await asyncio.gather(
            *(self._ask(it, self._prompter.proposal(it, offered)) for it in Expert)
        )
        for expert, proposal in zip(Expert, proposals, strict=True):
            if claim := self._checked(expert, Step.PROPOSAL, proposal):
                said = _reasoned(claim.hypothesis.statement, claim.reasoning)
                self.debate.propose(expert, claim.hypothesis, said, claim.cites)
            if isinstance(proposal, Proposal) and proposal.look_up in offered:
                await self._look_up(expert, str(proposal.look_up))
        for pairs in self.debate.rounds(MOST_ROUNDS if self._dossier.briefing.cross_review else 0):
            await self._critique(pairs)
            await self._revise()

    def objections_to(self, answer: Hypothesis) -> list[Review]:
        return [it for (_, target), it in self.reviews.items() if target is answer and it.objects]

    async def _look_up(self, expert: Expert, subject: str) -> None:
        await self._look_ups.read(subject)
        self._curious.add(expert)
        self.debate.record(expert, Step.PROPOSAL, say("looked_up", subject=subject), ())

    async def _critique(self, pairs: list[tuple[Expert, Expert]]) -> None:
        """A critic is asked once about an answer that two experts share."""
        claims = {(critic, self.claims[author].hypothesis): self.claims[author] for critic, author in pairs}
        more = self._look_ups.lines
        asked = (
            self._ask(critic, self._prompter.critique(critic, _line(it), more))
            for (critic, _), it in claims.items()
        )
        critiques = dict(zip(claims, await asyncio.gather(*asked), strict=True))
        for critic, author in pairs:
            key = critic, self.claims[author].hypothesis
            critique = critiques[key]
            if isinstance(critique, Critique) and (review := check_critique(critique, self._dossier, more)):
                self.reviews[key] = review
                said = _reasoned(say("objects" if review.objects else "accepts"), review.reasoning)
                self.debate.critique(critic, author, said, review.cites)
            else:
                self._drop(critic, Step.CRITIQUE, critique, author)

    async def _revise(self) -> None:
        """An expert who has heard nothing new is not asked again."""
        answers = self.debate.answers
        is_split = len(set(answers.values())) > 1
        due = [it for it in answers if is_split or it in self._curious or self.objections_to(answers[it])]
        prompts = {it: self._prompter.revision(it, self._heard_by(it), self._look_ups.lines) for it in due}
        revisions = await asyncio.gather(*(self._ask(expert, it) for expert, it in prompts.items()))
        for expert, revision in zip(due, revisions, strict=True):
            self._checked(expert, Step.REVISION, revision)
        self.debate.revise({expert: it.hypothesis for expert, it in self.claims.items()})

    def _heard_by(self, expert: Expert) -> list[str]:
        own = self.claims[expert]
        objections = self.objections_to(own.hypothesis)
        return [
            _line(own, "yours"),
            *(line(objection=it.reasoning, evidence=[each.id for each in it.cites]) for it in objections),
            *(_line(it) for it in self.claims.values() if it.hypothesis is not own.hypothesis),
        ]

    def _checked(self, expert: Expert, step: Step, answer: Proposal | Trouble) -> Claim | None:
        more = self._look_ups.lines
        claim = check_proposal(answer, self._dossier, more) if isinstance(answer, Proposal) else None
        if claim is None:
            self._drop(expert, step, answer)
            return None
        # Answers are compared by identity, and each retyped one is a new object.
        it = claim.hypothesis
        same = self._hypotheses.setdefault((it.service, it.failure_type), it)
        self.claims[expert] = replace(claim, hypothesis=same)
        return self.claims[expert]

    def _drop(self, expert: Expert, step: Step, answer: object, about: Expert | None = None) -> None:
        failed = answer if isinstance(answer, Trouble) else None
        self.troubles.append(failed or Trouble.NONSENSE)
        said = say("no_answer", trouble=in_words(failed)) if failed else say("unsupported")
        self.debate.record(expert, step, said, (), about)

    async def _ask(self, expert: Expert, prompt: Prompt[Answer]) -> Answer | Trouble:
        try:
            return await self._meter.ask(prompt.messages, prompt.shape, ANSWER_TOKENS, expert)
        except ModelError as error:
            return error.trouble


def _reasoned(claim: Phrase, reasoning: str) -> Phrase:
    return say("reasoned", claim=claim, reasoning=reasoning) if reasoning else claim


def _line(claim: Claim, whose: str = "another expert's") -> str:
    return line(
        answer=whose,
        service=claim.hypothesis.service,
        failure_type=claim.hypothesis.failure_type,
        evidence=[it.id for it in claim.cites],
        reasoning=claim.reasoning or None,
    )
