"""Everything that the model's experts may know about one incident."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from core.counsel.vetting import Known
from core.diagnosis.briefing import Briefing
from core.diagnosis.hypotheses import Hypothesis
from core.diagnosis.priors import briefed_hypotheses
from core.diagnosis.symptoms import weight
from core.evidence.findings import Evidence, Finding
from core.experience.entry import Entry
from core.experience.reflection import Lesson
from core.period import Period


@dataclass(frozen=True)
class Dossier:
    evidence: Evidence
    briefing: Briefing
    lessons: tuple[Lesson, ...] = ()

    @classmethod
    def of_entry(cls, entry: Entry) -> "Dossier":
        """What was seen in a confirmed incident, without its answer."""
        moments = [it.at for it in entry.findings] or [entry.happened_at]
        evidence = Evidence(
            period=Period(min(moments), max(*moments, entry.happened_at)),
            findings=entry.findings,
            gaps=(),
            services=frozenset(it.service for it in entry.findings),
        )
        return cls(evidence, Briefing())

    @cached_property
    def hypotheses(self) -> list[Hypothesis]:
        """Without those that the thread has ruled out."""
        return briefed_hypotheses(self.evidence, self.briefing)

    @cached_property
    def findings(self) -> dict[str, Finding]:
        """By id, the most telling first. Each repeat counts for less, so that others get room."""
        seen: Counter[object] = Counter()
        worth = {}
        for it in sorted(self.evidence.findings, key=weight, reverse=True):
            seen.update([it.service, (it.service, it.symptom)])
            worth[it.id] = weight(it) / seen[it.service] ** 0.5 / seen[it.service, it.symptom]
        return {it.id: it for it in sorted(self.evidence.findings, key=lambda it: (-worth[it.id], it.at))}

    @cached_property
    def known(self) -> Known:
        """Lessons are left out: an identifier from an earlier incident is not one of today's."""
        briefing = self.briefing
        return Known(
            *self.evidence.services,
            *(f"{it.id} {it.at:%H:%M:%S} {it.sentence} {it.trace_id or ''}" for it in self.evidence.findings),
            briefing.question,
            *briefing.remarks,
            *briefing.ruled_out,
            *briefing.traces,
        )
