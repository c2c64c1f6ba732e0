"""The review trail behind a card: what each expert said, and the evidence that it cited."""

from collections.abc import Iterable, Iterator, Sequence

from core.conversation.context import say
from core.conversation.records import FiledReport
from core.counsel.opinion import say as say_of_model
from core.counsel.profiles import key_of
from core.diagnosis.report import Expert, Step, TrailEntry
from core.evidence.findings import Finding
from core.experience.reflection import Lesson
from core.wording import Phrase


def trail_of(filed: FiledReport, *, with_evidence: bool = True) -> tuple[Phrase, ...]:
    recalled = filed.precedent.lessons if filed.precedent and filed.precedent.similarity else ()
    lines = [*_lesson_lines(say("trail.lessons"), recalled), *_trail_lines(filed.report.trail)]
    if it := filed.opinion:
        used = {"tokens": it.tokens, "total": it.incident_tokens, "budget": it.budget}
        lines.append(say_of_model("trail.title", model=it.model, **used))
        lines += [*_trail_lines(it.trail), it.line]
    if filed.reflection:
        lines += _lesson_lines(say_of_model("trail.reflection"), filed.reflection.lessons)
    return (*lines, *(_evidence_lines(filed.cited) if with_evidence else ())) or (say("trail.empty"),)


def expert_name(expert: Expert) -> Phrase:
    return say(f"expert.{key_of(expert)}")


def _lesson_lines(heading: Phrase, lessons: Sequence[Lesson]) -> Iterator[Phrase]:
    if lessons:
        yield heading
    for it in lessons:
        yield say("trail.uncited", who=expert_name(it.expert), claim=it.sentence)


def _trail_lines(trail: Iterable[TrailEntry]) -> Iterator[Phrase]:
    step: Step | None = None
    for entry in trail:
        if entry.step is not step:
            step = entry.step
            yield say(f"trail.{step}")
        yield _trail_line(entry)


def _evidence_lines(findings: Sequence[Finding]) -> Iterator[Phrase]:
    if findings:
        yield say("trail.evidence")
    for it in findings:
        yield say(
            "trail.finding",
            id=it.id,
            at=it.at,
            service=it.service,
            sentence=it.sentence,
            query=it.query,
            url=it.url or "",
        )


def _trail_line(entry: TrailEntry) -> Phrase:
    who = expert_name(entry.expert)
    if entry.about:
        who = say("trail.reviewer", expert=who, other=expert_name(entry.about))
    key = "trail.cited" if entry.evidence else "trail.uncited"
    return say(key, who=who, claim=entry.claim, evidence=entry.evidence)
