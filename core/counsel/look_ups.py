"""The further reading that an expert may ask for. It changes nothing, and takes no query from the model."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from typing import TypeAlias

from core.counsel.dossier import Dossier
from core.counsel.lines import line
from core.counsel.prompts import finding_line
from core.evidence.findings import Finding
from core.wording import Phrase

OpenTrace: TypeAlias = Callable[[str], Awaitable[Sequence[Phrase]]]

MOST_OFFERED = 60
"""Of each kind. Each is a choice in the answer's schema, and servers limit those."""
MOST_LINES = 5


class LookUps:
    def __init__(self, dossier: Dossier, shown: Collection[Finding], open_trace: OpenTrace) -> None:
        self._dossier, self._shown, self._open_trace = dossier, {it.id for it in shown}, open_trace
        services = [*(it.service for it in dossier.findings.values()), *sorted(dossier.evidence.services)]
        traces = [*dossier.briefing.traces, *(it.trace_id for it in shown if it.trace_id)]
        self._traces = list(dict.fromkeys(traces))[:MOST_OFFERED]
        self.offered = [*list(dict.fromkeys(services))[:MOST_OFFERED], *self._traces]
        self.lines: dict[str, Finding | None] = {}
        """What has been read, each line with its finding if it is one."""
        self._done: set[str] = set()

    async def read(self, subject: str) -> None:
        if subject in self._done:
            return
        self._done.add(subject)
        if subject in self._traces:
            account = (await self._open_trace(subject))[:MOST_LINES]
            self.lines |= {line(trace=subject, shows=str(it)): None for it in account}
            return
        own = [it for it in self._dossier.findings.values() if it.service == subject]
        calls = sorted(self._dossier.evidence.calls)
        neighbours = line(
            service=subject,
            findings=len(own),
            calls=[callee for caller, callee in calls if caller == subject],
            called_by=[caller for caller, callee in calls if callee == subject],
        )
        unseen = [it for it in own if it.id not in self._shown][:MOST_LINES]
        self.lines |= {neighbours: None} | {finding_line(it): it for it in unseen}
