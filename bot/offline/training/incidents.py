"""The incidents whose answer is known: confirmed ones in the store, or labelled case folders."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from bot.offline.cases import Case, case_folders, read_cases
from bot.offline.labels import Label, read_labels
from bot.settings import Settings
from core.counsel.dossier import Dossier
from core.diagnosis.briefing import Briefing
from core.diagnosis.intent import read_intent
from core.errors import InputError
from core.evidence.gather import gather_evidence
from core.experience.confirmation import failure_type_in
from core.experience.entry import Entry, Origin
from core.masking.redaction import redact
from integrations.telemetry.folder import FolderSource


@dataclass(frozen=True)
class Incident:
    label: Label
    dossier: Dossier


def confirmed_incidents(entries: Iterable[Entry], *, include_private: bool) -> list[Incident]:
    """The latest entry of each thread, so that no incident is both trained on and held out."""
    usable = (
        it
        for it in entries
        if it.origin is Origin.THREAD
        and it.recallable
        and it.component
        and it.findings
        and (include_private or not it.scope.private)
    )
    latest = {it.incident: it for it in sorted(usable, key=lambda it: (it.happened_at, it.id))}
    return [Incident(_label_of_entry(it), Dossier.of_entry(it)) for it in latest.values()]


def labelled_cases(
    settings: Settings, roots: Sequence[Path], label_files: Sequence[Path]
) -> list[tuple[Case, Label]]:
    """A label outranks the case's own outcome.json. Healthy cases are left out: no answer says "healthy"."""
    folders: dict[str, Path] = {}
    for folder in (it for root in roots for it in case_folders(root)):
        if folders.setdefault(folder.name, folder) != folder:
            raise InputError(f"{folders[folder.name]} and {folder} have one name. Rename one.")
    labels = {name: it for path in label_files for name, it in read_labels(path).items()}
    cases, problems = read_cases(list(folders.values()), settings, with_outcomes=True)
    if problems:
        raise InputError(problems[0])
    labelled = ((case, labels.get(case.name) or _label_of_outcome(case)) for case in cases)
    return [(case, label) for case, label in labelled if label and not label.healthy]


def incident_of(case: Case, label: Label, settings: Settings) -> Incident:
    question = redact(case.question)
    try:
        intent = read_intent(question, asked_at=case.asked_at, zone=case.asked_at.tzinfo or settings.zone)
        evidence = gather_evidence(FolderSource(case.folder), intent.period, settings.thresholds, ())
    except InputError as error:
        raise InputError(f"{case.name}: {error.phrase}") from None
    return Incident(label, Dossier(evidence, Briefing(question=question)))


def _label_of_entry(entry: Entry) -> Label:
    # The onset is the report's own, so it was confirmed only if the report was right.
    onset = None if entry.mistaken_for else entry.happened_at
    return Label(case=entry.id, component=[entry.component], failure_type=entry.failure_type, onset=onset)


def _label_of_outcome(case: Case) -> Label | None:
    if not (case.outcome and case.outcome.component):
        return None
    failure_type = failure_type_in(case.outcome.cause, case.outcome.component)
    return Label(case=case.name, component=[case.outcome.component], failure_type=failure_type)
