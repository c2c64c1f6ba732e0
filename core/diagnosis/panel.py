"""From evidence to a report: the panel's verdict, and the card that states it."""

from dataclasses import replace

from core.diagnosis.briefing import Briefing
from core.diagnosis.hypotheses import Hypothesis, hypotheses_from, say
from core.diagnosis.playbooks import check_for, mitigation_for
from core.diagnosis.priors import briefed_hypotheses
from core.diagnosis.report import Expert, Report, Verdict
from core.diagnosis.review import MOST_ROUNDS, CrossReview, Outcome
from core.diagnosis.symptoms import weight
from core.evidence.findings import Evidence, Finding, GapKind, Series, Signal, Symptom
from core.wording import Phrase

NOTABLE = 0.5
"""Support below this is the everyday wobble of a healthy system."""
NOTABLE_SLOWDOWN = 0.8
"""In doublings: about three quarters slower."""
CONVINCING = 1.0
"""A cause is named on no less than a sure, lasting doubling, or its equal in smaller findings."""
CLEAR_LEAD = 1.25
"""How far the first service must stand above the second."""
MOST_CANDIDATES = 5
MOST_SUPPORTING = 3
"""More do not fit a phone's screen."""


def diagnose(evidence: Evidence, briefing: Briefing) -> Report:
    if not any(map(_is_notable, hypotheses_from(evidence))):
        return _nothing_abnormal(evidence)
    hypotheses = briefed_hypotheses(evidence, briefing)
    if not any(map(_is_notable, hypotheses)):
        return _without_suspect(evidence, Verdict.INCONCLUSIVE, say("headline_exhausted"), say("check_wider"))
    outcome = CrossReview(evidence, hypotheses).run(MOST_ROUNDS if briefing.cross_review else 0)
    return _card(evidence, briefing, outcome)


def _is_notable(hypothesis: Hypothesis) -> bool:
    """Slowness says little about where the cause is, but a system that has become slow is not healthy."""
    deciding = hypothesis.deciding
    return hypothesis.support >= NOTABLE or (
        deciding.symptom is Symptom.LATENCY and deciding.size >= NOTABLE_SLOWDOWN
    )


def _nothing_abnormal(evidence: Evidence) -> Report:
    if not evidence.judged:
        return _without_suspect(evidence, Verdict.INCONCLUSIVE, say("headline_no_data"), say("check_sources"))
    if any(gap.kind is not GapKind.NO_DATA for gap in evidence.gaps):
        return _without_suspect(evidence, Verdict.INCONCLUSIVE, say("headline_partial"), say("check_sources"))
    headline = say("headline_healthy", signals=[_signal_name(signal) for signal in evidence.judged])
    report = _without_suspect(evidence, Verdict.HEALTHY, headline, say("check_wider"))
    return replace(report, supporting=(say("services_compared", count=len(evidence.services)),))


def _without_suspect(evidence: Evidence, verdict: Verdict, headline: Phrase, check: Phrase) -> Report:
    return Report(
        verdict=verdict,
        period=evidence.period,
        headline=headline,
        check=check,
        not_checked=_not_checked(evidence),
    )


def _card(evidence: Evidence, briefing: Briefing, outcome: Outcome) -> Report:
    best, *others = outcome.standing
    rival = next((it for it in others if it.service != best.service), None)
    close = rival if rival and outcome.standing[best] < CLEAR_LEAD * outcome.standing[rival] else None
    convincing = best.support >= CONVINCING
    found = convincing and not close
    supporting = _supporting(best)
    against = [(objection.claim, objection.cites) for objection in outcome.objections[best]]
    against += [(say("also", sentence=close.deciding.sentence), (close.deciding,))] if close else []
    against += [] if convincing else [(say("weak"), (best.deciding,))]
    cited = [finding.id for finding in supporting]
    cited += [finding.id for _, cites in against for finding in cites]
    cited += [finding_id for entry in outcome.trail for finding_id in entry.evidence]
    by_id = {finding.id: finding for finding in evidence.findings}
    return Report(
        verdict=Verdict.FOUND if found else Verdict.INCONCLUSIVE,
        period=evidence.period,
        headline=say("headline_found" if found else "headline_lead", statement=best.statement, at=best.onset),
        candidates=tuple(dict.fromkeys(it.service for it in outcome.standing))[:MOST_CANDIDATES],
        failure_type=best.failure_type,
        onset=best.onset,
        supporting=tuple(finding.sentence for finding in supporting),
        against=tuple(claim for claim, _ in against[:2]),
        not_checked=_not_checked(evidence),
        check=say("check_apart", check=check_for(best), rival=close.service) if close else check_for(best),
        mitigation=mitigation_for(best, briefing, evidence.services) if found else None,
        review=_review_line(outcome, best),
        trail=outcome.trail,
        findings=tuple(replace(by_id[finding_id], series=None) for finding_id in dict.fromkeys(cited)),
        chart=_chart(best),
    )


def _supporting(best: Hypothesis) -> list[Finding]:
    """What shows the failure itself, then its trigger, then its effects."""
    deciding, *others = best.explained
    others.sort(key=lambda it: (it.symptom is not deciding.symptom, it.symptom is not Symptom.CHANGE))
    return [deciding, *(it for it in others if weight(it) >= NOTABLE / 2)][:MOST_SUPPORTING]


def _chart(best: Hypothesis) -> Series | None:
    """A metric shows how a failure built up, where a log shows only its end."""
    gauges = [
        it for it in best.explained if (it.symptom, it.signal) == (best.deciding.symptom, Signal.METRICS)
    ]
    return next((it.series for it in (*gauges, *best.explained) if it.series), None)


def _not_checked(evidence: Evidence) -> tuple[Phrase, ...]:
    return tuple(say("gap", signal=_signal_name(gap.signal), reason=gap.reason) for gap in evidence.gaps)


def _review_line(outcome: Outcome, best: Hypothesis) -> Phrase:
    agreeing = [expert for expert, answer in outcome.final.items() if answer is best]
    clauses = []
    if len(agreeing) == len(Expert):
        clauses.append(say("review_unanimous"))
    elif len(agreeing) == 2:
        clauses.append(say("review_agree", first=_expert_name(agreeing[0]), second=_expert_name(agreeing[1])))
    for before in dict.fromkeys(outcome.proposed[expert] for expert in agreeing):
        if before is not best:
            experts = [_expert_name(expert) for expert in agreeing if outcome.proposed[expert] is before]
            clauses.append(say("review_changed", experts=experts, before=before.statement))
    clauses += [
        say("review_dissents", expert=_expert_name(expert), statement=answer.statement)
        for expert, answer in outcome.final.items()
        if answer is not best
    ]
    return say("review", clauses=clauses)


def _signal_name(signal: Signal) -> Phrase:
    return say(f"signal_{signal}")


def _expert_name(expert: Expert) -> Phrase:
    return say(f"expert_{expert.name.lower()}")
