"""What each expert takes from a confirmed incident: the symptoms that it watches, and what to conclude."""

from dataclasses import dataclass

from core.diagnosis.hypotheses import cited
from core.diagnosis.report import Expert
from core.evidence.findings import Finding, Symptom
from core.experience.entry import Entry, say
from core.wording import Phrase, verbatim

# The embedding model reads about 128 tokens.
MOST_SYMPTOMS = 3


@dataclass(frozen=True, slots=True)
class Lesson:
    expert: Expert
    symptoms: tuple[Phrase, ...]
    conclusion: Phrase

    @property
    def sentence(self) -> Phrase:
        return (
            say("lesson", symptoms=self.symptoms, conclusion=self.conclusion)
            if self.symptoms
            else self.conclusion
        )


def lessons_of(entry: Entry) -> tuple[Lesson, ...]:
    signs = [it for it in entry.findings if it.symptom is not Symptom.CHANGE]
    own = [it for it in signs if it.service == entry.component]
    if not signs:
        written = entry.guide.symptoms + entry.guide.error_codes if entry.guide else ()
        return (Lesson(Expert.DIAGNOSER, tuple(map(verbatim, written)), _what(entry)),)
    return (
        _when(entry, own or signs),
        Lesson(Expert.DIAGNOSER, _sentences(own or signs), _what(entry)),
        _where(entry, signs),
    )


def _when(entry: Entry, signs: list[Finding]) -> Lesson:
    first = min(signs, key=lambda finding: finding.at)
    changes = [
        it.at for it in entry.findings if (it.symptom, it.service) == (Symptom.CHANGE, entry.component)
    ]
    if before := [at for at in changes if at <= first.at]:
        minutes = round((first.at - max(before)).total_seconds() / 60)
        conclusion = say("lesson.after_change", minutes=minutes, service=entry.component)
    else:
        conclusion = say("lesson.first_sign")
    return Lesson(Expert.SENTINEL, (cited(first),), conclusion)


def _what(entry: Entry) -> Phrase:
    if entry.mistaken_for:
        return say("lesson.corrected", cause=entry.cause, mistake=entry.mistaken_for, fix=entry.fix)
    return say("lesson.cause", cause=entry.cause, fix=entry.fix)


def _where(entry: Entry, signs: list[Finding]) -> Lesson:
    loudest = {it.service: it for it in reversed(signs) if it.service != entry.component}
    if not loudest:
        return Lesson(Expert.DETECTIVE, _sentences(signs[:1]), say("lesson.alone", service=entry.component))
    conclusion = say("lesson.elsewhere", service=entry.component, others=sorted(loudest)[:MOST_SYMPTOMS])
    return Lesson(Expert.DETECTIVE, _sentences(list(loudest.values())), conclusion)


def _sentences(findings: list[Finding]) -> tuple[Phrase, ...]:
    return tuple(cited(it) for it in sorted(findings, key=lambda it: -it.size)[:MOST_SYMPTOMS])
