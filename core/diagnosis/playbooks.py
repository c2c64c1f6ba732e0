"""The check and the mitigation for a hypothesis."""

from collections.abc import Iterable
from typing import Any

from core.datafiles import read_data
from core.diagnosis.briefing import Briefing
from core.diagnosis.hypotheses import Hypothesis
from core.diagnosis.remarks import actions_in, hands_off, named_services, says
from core.diagnosis.report import FailureType
from core.evidence.findings import Finding, Symptom
from core.wording import Phrase, phrase

Fix = tuple[Phrase, set[str]]
"""A mitigation, and the actions that it involves."""


def check_of(kind: str, service: str | Phrase) -> Phrase:
    return phrase(_entry(kind)["check"], service=service)


def mitigation_for(hypothesis: Hypothesis, briefing: Briefing, services: frozenset[str]) -> Phrase:
    for fix, actions in untried_fixes(hypothesis, briefing):
        deed = in_words(fix, hypothesis.findings)
        if not any(forbids(it, deed, actions, hypothesis.service, services) for it in briefing.prohibitions):
            return fix
    return phrase(_entry("escalate"), service=hypothesis.service)


def untried_fixes(hypothesis: Hypothesis, briefing: Briefing) -> list[Fix]:
    service = hypothesis.service
    fixes = [(phrase(it, service=service), set(it["does"])) for it in _entry(hypothesis.kind)["fixes"]]
    undo = _entry("undo_change")
    for change in hypothesis.findings:
        if change.symptom is Symptom.CHANGE:
            # Any other rollback would be the same fix in other words.
            others = [fix for fix in fixes if "rollback" not in fix[1]]
            fixes = [(phrase(undo, service=service, at=change.at), set(undo["does"])), *others]
    tried = [attempt.mitigation for attempt in briefing.failed]
    spent = _spent_actions(service, briefing)
    return [(fix, actions) for fix, actions in fixes if fix not in tried and actions not in spent]


def _spent_actions(service: str, briefing: Briefing) -> list[set[str]]:
    """A restart or a rollback is the same act, whichever playbook words it."""
    tried = {it.mitigation.en for it in briefing.failed if it.mitigation and it.component == service}
    kinds = ("unknown", "pool", *FailureType)
    fixes = [_entry("undo_change"), *(fix for kind in kinds for fix in _entry(kind)["fixes"])]
    return [
        set(fix["does"]) for fix in fixes if fix["en"] in tried and fix["does"] in (["restart"], ["rollback"])
    ]


def in_words(fix: Phrase, findings: Iterable[Finding]) -> str:
    """With the change that it undoes, since rolling that back touches whatever the change did."""
    changes = (it for it in findings if it.symptom is Symptom.CHANGE)
    undone = (it for it in changes if fix == phrase(_entry("undo_change"), service=it.service, at=it.at))
    return " ".join((str(fix), *(str(it.sentence.values["description"]) for it in undone)))


def forbids(prohibition: str, deed: str, actions: set[str], service: str, services: frozenset[str]) -> bool:
    if spares(prohibition, service, services):
        return False
    is_covered, rest = hands_off(prohibition, f"{deed} {service}", services)
    return is_covered or bool(actions & actions_in(rest))


def spares(prohibition: str, service: str, services: frozenset[str]) -> bool:
    """One that names no known service holds for all of them."""
    about = named_services(prohibition, services)
    return bool(about) and service not in about and not says("everything", prohibition)


def _entry(name: str) -> Any:
    return read_data("core.diagnosis", "playbooks.yml")[name]
