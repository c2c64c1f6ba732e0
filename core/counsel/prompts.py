"""What each expert is told, within a budget. What they share comes first, for servers to cache."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic

from core.counsel.answers import Answer, Critique, Proposal, narrowed
from core.counsel.dossier import Dossier
from core.counsel.lines import instruction, language_line, line
from core.counsel.model import ChatMessage, ModelError, Trouble
from core.counsel.profiles import Profiles
from core.diagnosis.report import Expert, FailureType
from core.evidence.findings import Finding
from core.ports import CountTokens
from core.wording import language_of

# Of the budget. The findings take what the others leave of the shared part.
_SHARED_SHARE = 0.6
_THREAD_SHARE = 0.12
_CALLS_SHARE = 0.08


@dataclass(frozen=True)
class Prompt(Generic[Answer]):
    messages: tuple[ChatMessage, ...]
    shape: type[Answer]
    findings: tuple[Finding, ...]
    """Those that fitted."""


def finding_line(it: Finding) -> str:
    return line(
        id=it.id,
        service=it.service,
        at=f"{it.at:%H:%M:%S}",
        size=round(it.size, 1),
        shows=str(it.sentence),
        trace=it.trace_id,
    )


class Page:
    """Takes each line that still fits."""

    def __init__(self, room: int, count_tokens: CountTokens) -> None:
        self.room, self._count_tokens = room, count_tokens
        self.lines: list[str] = []

    def add(self, heading: str, lines: Iterable[str], most: float = float("inf")) -> list[str]:
        taken: list[str] = []
        for text in lines:
            added = [text] if taken or not heading else [heading, text]
            cost = sum(self._count_tokens(f"{it}\n") for it in added)
            if cost <= min(self.room, most):
                self.room, most = self.room - cost, most - cost
                self.lines += added
                taken.append(text)
        return taken


class Prompter:
    """Raises ModelError if not even one finding fits the budget."""

    def __init__(self, dossier: Dossier, budget: int, count_tokens: CountTokens, profiles: Profiles) -> None:
        self._dossier, self._count_tokens, self._profiles = dossier, count_tokens, profiles
        self._rules = instruction("rules")
        shared = Page(int(budget * _SHARED_SHARE) - count_tokens(self._rules), count_tokens)
        self._room = budget - int(budget * _SHARED_SHARE)
        shared.add("# Thread", self._thread(), budget * _THREAD_SHARE)
        shared.add("# Calls", self._calls(), budget * _CALLS_SHARE)
        findings = {finding_line(it): it for it in dossier.findings.values()}
        self.shown = tuple(findings[it] for it in shared.add("# Findings", findings))
        self._shared = shared.lines
        self._room += shared.room
        if not self.shown:
            raise ModelError(Trouble.OVER_BUDGET, "no finding fits the prompt")

    def proposal(self, expert: Expert, look_ups: Sequence[str] = ()) -> Prompt[Proposal]:
        asks = [self._propose(), *([instruction("look_up")] if look_ups else [])]
        return self._prompt(Proposal, expert, asks, [], {}, look_ups)

    def critique(self, expert: Expert, answer: str, more: dict[str, Finding | None]) -> Prompt[Critique]:
        return self._prompt(Critique, expert, [instruction("critique")], [answer], more)

    def revision(
        self, expert: Expert, review: list[str], more: dict[str, Finding | None]
    ) -> Prompt[Proposal]:
        return self._prompt(Proposal, expert, [instruction("revise"), self._propose()], review, more)

    def _prompt(
        self,
        shape: type[Answer],
        expert: Expert,
        asks: list[str],
        review: list[str],
        more: dict[str, Finding | None],
        look_ups: Sequence[str] = (),
    ) -> Prompt[Answer]:
        """`more` has the lines that look-ups gave, each with its finding if it is one."""
        profile = self._profiles[expert]
        language = language_line(language_of(self._dossier.briefing.question))
        task = Page(self._room, self._count_tokens)
        needed = [instruction("role", name=profile.name, task=profile.task), *asks, language]
        if task.add("# Task", needed) != needed:
            raise ModelError(Trouble.OVER_BUDGET, "the task does not fit the prompt")
        own = Page(task.room, self._count_tokens)
        own.add("# Under review", review)
        looked_up = own.add("# Looked up", more, own.room / 2)
        lessons = (line(lesson=str(it.sentence)) for it in self._dossier.lessons if it.expert is expert)
        own.add("# Your lessons from a similar confirmed incident", lessons, own.room / 2)
        own.add(
            "# Method",
            [*profile.instructions, *(instruction("example", example=it) for it in profile.examples)],
        )
        findings = (*self.shown, *filter(None, (more[it] for it in looked_up)))
        text = "\n".join([*self._shared, *own.lines, *task.lines])
        choices = narrowed(
            shape,
            findings=[it.id for it in findings],
            services=sorted({it.service for it in findings}),
            look_ups=look_ups,
        )
        return Prompt((ChatMessage("system", self._rules), ChatMessage("user", text)), choices, findings)

    def _propose(self) -> str:
        return instruction("propose", types=", ".join([*FailureType, "or null"]))

    def _thread(self) -> list[str]:
        briefing = self._dossier.briefing
        return [
            *([line(question=briefing.question)] if briefing.question else []),
            *(line(ruled_out=it) for it in briefing.ruled_out),
            *(line(fix_failed_for=it.component, because=it.reason or None) for it in briefing.failed),
            *(line(said=it) for it in reversed(briefing.remarks) if it != briefing.question),
        ]

    def _calls(self) -> Iterable[str]:
        """Only those between services with findings, the most abnormal caller first."""
        abnormal = list(dict.fromkeys(it.service for it in self._dossier.findings.values()))
        for caller in abnormal:
            if callees := [it for it in abnormal if (caller, it) in self._dossier.evidence.calls]:
                yield line(service=caller, calls=callees)
