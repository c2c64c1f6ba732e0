"""A report's fix, and whether a saved one still means the same on another day."""

from core.datafiles import read_data
from core.diagnosis.report import Report
from core.experience.entry import Entry
from core.experience.vocabulary import expression
from core.memory.text.entities import MERE_NAMES, Kind, find_entities
from core.wording import Phrase

_LASTING = MERE_NAMES | {Kind.CLUSTER, Kind.REGION, Kind.ERROR, Kind.LINK, Kind.TICKET, Kind.TIME_WINDOW}
"""Kinds of identifier that mean the same in the next incident."""


def fix_of(report: Report) -> Phrase | None:
    """The card's, unless it only says to call the service's owners."""
    escalation = read_data("core.diagnosis", "playbooks.yml")["escalate"]["en"]
    return report.mitigation if report.mitigation and report.mitigation.en != escalation else None


def particulars_of(entry: Entry) -> list[str]:
    """The versions, machines and ids that tie its fix to the day on which it was made."""
    fix = " ".join(part for step in entry.steps for part in (str(step.text), *step.commands))
    identifiers = [
        it.value for it in find_entities(fix) if it.kind not in _LASTING and it.value != entry.component
    ]
    others = [it[0] for it in expression("particular").finditer(fix)]
    return list(dict.fromkeys(identifiers or others))
