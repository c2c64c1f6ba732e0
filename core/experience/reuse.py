"""Puts a precedent's fix first, where today's diagnosis agrees with it."""

from dataclasses import replace

from core.diagnosis.briefing import Briefing
from core.diagnosis.report import Report, Verdict
from core.experience.entry import Instruction
from core.experience.precedent import Precedent
from core.experience.steps import is_forbidden


def with_confirmed_fix(report: Report, precedent: Precedent, briefing: Briefing) -> Report:
    """Only a playbook's fix carries over. A person's words, or a rollback, name things from that day."""
    fix = precedent.fix
    agrees = (report.candidates[:1], report.failure_type) == ((precedent.component,), precedent.failure_type)
    timeless = fix.values == {"service": precedent.component}
    # A change just before the onset is better evidence than what worked without one.
    undoes_a_change = report.mitigation is not None and "at" in report.mitigation.values
    usable = (
        report.verdict is Verdict.FOUND
        and precedent.trust >= 1
        and fix not in [attempt.mitigation for attempt in briefing.failed]
        and not is_forbidden(Instruction(fix), briefing.prohibitions, report.candidates)
    )
    return (
        replace(report, mitigation=fix) if agrees and timeless and usable and not undoes_a_change else report
    )
