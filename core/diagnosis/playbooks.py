"""The check and the mitigation for a hypothesis."""

from typing import Any

from core.datafiles import read_data
from core.diagnosis.briefing import Briefing
from core.diagnosis.hypotheses import Hypothesis
from core.diagnosis.remarks import named, named_services, says
from core.evidence.findings import Symptom
from core.wording import Phrase, phrase

Fix = tuple[Phrase, set[str]]
"""A mitigation, and the actions that it involves."""


def check_for(hypothesis: Hypothesis) -> Phrase:
    return phrase(_entry(hypothesis.failure_type)["check"], service=hypothesis.service)


def mitigation_for(hypothesis: Hypothesis, briefing: Briefing, services: frozenset[str]) -> Phrase:
    for fix, actions in untried_fixes(hypothesis, briefing):
        if not any(_forbids(it, actions, hypothesis.service, services) for it in briefing.prohibitions):
            return fix
    return phrase(_entry("escalate"), service=hypothesis.service)


def untried_fixes(hypothesis: Hypothesis, briefing: Briefing) -> list[Fix]:
    service = hypothesis.service
    fixes = [
        (phrase(it, service=service), set(it["does"])) for it in _entry(hypothesis.failure_type)["fixes"]
    ]
    undo = _entry("undo_change")
    for change in hypothesis.findings:
        if change.symptom is Symptom.CHANGE:
            # Any other rollback would be the same fix in other words.
            others = [fix for fix in fixes if "rollback" not in fix[1]]
            fixes = [(phrase(undo, service=service, at=change.at), set(undo["does"])), *others]
    tried = [attempt.mitigation for attempt in briefing.failed]
    return [fix for fix in fixes if fix[0] not in tried]


def _forbids(prohibition: str, actions: set[str], service: str, services: frozenset[str]) -> bool:
    """One that names no known service holds for all of them."""
    about = named_services(prohibition, services)
    if about and service not in about:
        return False
    return says("hands_off", prohibition) or bool(actions & named("actions", prohibition))


def _entry(name: str | None) -> Any:
    return read_data("core.diagnosis", "playbooks.yml")[name or "unknown"]
