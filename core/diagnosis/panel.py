"""From evidence to a report: the panel's verdict, and the card that states it."""

from dataclasses import replace

from core.diagnosis.briefing import Briefing
from core.diagnosis.complaint import Complaint
from core.diagnosis.hypotheses import Hypothesis, cited, hypotheses_from, say
from core.diagnosis.pasted import PastedError, pasted_errors
from core.diagnosis.playbooks import check_of, mitigation_for
from core.diagnosis.priors import briefed_hypotheses
from core.diagnosis.remarks import says
from core.diagnosis.report import Report, Verdict
from core.diagnosis.review import MOST_ROUNDS, CrossReview, Outcome
from core.diagnosis.review_line import review_line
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
MOST_AGAINST = 2
MOST_SUPPORTING = 3
"""More do not fit a phone's screen."""


def diagnose(evidence: Evidence, briefing: Briefing) -> Report:
    complaint = Complaint(evidence, briefing)
    pasted = next(pasted_errors(briefing, evidence.services), None)
    hypotheses = briefed_hypotheses(evidence, briefing)
    if any(_is_notable(it, evidence, complaint) for it in hypotheses):
        outcome = CrossReview(evidence, hypotheses).run(MOST_ROUNDS if briefing.cross_review else 0)
        return report_of(evidence, briefing, outcome, pasted)
    if any(_is_notable(it, evidence, complaint) for it in hypotheses_from(evidence)):
        return _without_suspect(evidence, Verdict.INCONCLUSIVE, say("headline_exhausted"), say("check_wider"))
    return _lead_from_thread(evidence, pasted) if pasted else _nothing_abnormal(evidence, briefing)


def _is_notable(hypothesis: Hypothesis, evidence: Evidence, complaint: Complaint) -> bool:
    """Slowness says little about the cause, but a system that has become slow is not healthy.

    Nor is one whose metrics have jumped, if none of their names could be understood. Less is enough if the
    complaint is borne out: the service asked about really was slow or failing.
    """
    deciding, least = hypothesis.deciding, NOTABLE if complaint.spell else NOTABLE_SLOWDOWN
    if deciding.is_slow:
        return deciding.size >= NOTABLE or complaint.names(hypothesis)
    is_obscure = deciding.metric is not None and all(it is Symptom.OTHER for _, it in evidence.measured)
    is_telling = deciding.symptom is Symptom.LATENCY or is_obscure
    return hypothesis.support >= NOTABLE or (is_telling and deciding.size >= least)


def _lead_from_thread(evidence: Evidence, pasted: PastedError) -> Report:
    services = tuple(sorted(pasted.services))[:MOST_CANDIDATES]
    service = services[0] if services else say("that_service")
    headline = say("headline_pasted", statement=say(f"failing_{pasted.failure_type}", service=service))
    return replace(
        _without_suspect(evidence, Verdict.INCONCLUSIVE, headline, check_of(pasted.failure_type, service)),
        candidates=services,
        failure_type=pasted.failure_type,
        supporting=(pasted.sentence,),
        against=(say("not_in_telemetry"),) if evidence.judged else (),
    )


def _nothing_abnormal(evidence: Evidence, briefing: Briefing) -> Report:
    if not evidence.judged:
        return _without_suspect(evidence, Verdict.INCONCLUSIVE, say("headline_no_data"), say("check_sources"))
    if any(gap.kind is not GapKind.NO_DATA for gap in evidence.gaps):
        return _without_suspect(evidence, Verdict.INCONCLUSIVE, say("headline_partial"), say("check_sources"))
    signals = [_signal_name(signal) for signal in evidence.judged]
    # The verdict is on the telemetry. Whoever has seen trouble must not be told that all is well.
    if all(says("check_up", line) for line in briefing.question.splitlines() if line.strip()):
        headline, check = say("headline_healthy", signals=signals), say("check_wider")
    else:
        headline, check = say("headline_unexplained", signals=signals), say("check_elsewhere")
    only, *others = evidence.services
    compared = (
        say("services_compared", count=1 + len(others)) if others else say("service_compared", service=only)
    )
    return replace(_without_suspect(evidence, Verdict.HEALTHY, headline, check), supporting=(compared,))


def _without_suspect(evidence: Evidence, verdict: Verdict, headline: Phrase, check: Phrase) -> Report:
    return Report(
        verdict=verdict,
        period=evidence.period,
        headline=headline,
        check=check,
        not_checked=_not_checked(evidence),
    )


def report_of(evidence: Evidence, briefing: Briefing, outcome: Outcome, pasted: PastedError | None) -> Report:
    best, *others = outcome.standing
    rival = next((it for it in others if it.service != best.service), None)
    close = rival if rival and outcome.standing[best] < CLEAR_LEAD * outcome.standing[rival] else None
    convincing = best.support >= CONVINCING
    found = convincing and not close
    against = [(objection.claim, objection.cites) for objection in outcome.objections[best].values()]
    supporting = _supporting(best, [finding for _, cites in against for finding in cites])
    against += [(say("also", sentence=cited(close.deciding)), (close.deciding,))] if close else []
    against += [] if convincing else [(_doubt(best.deciding), (best.deciding,))]
    # Whatever today's cause is, something that will soon be full must not go unsaid.
    pressing = (it.deciding for it in others if it.deciding.is_slow and it.support >= CONVINCING)
    told = [*supporting, *(finding for _, cites in against for finding in cites)]
    against += [(say("also", sentence=cited(it)), (it,)) for it in pressing if it not in told]
    ids = [finding.id for finding in supporting]
    ids += [finding.id for _, cites in against for finding in cites]
    ids += [finding_id for entry in outcome.trail for finding_id in entry.evidence]
    agrees = pasted and pasted.failure_type is best.failure_type
    heard = (pasted.sentence,) if pasted else ()
    check = check_of(best.kind, best.service)
    by_id = {finding.id: finding for finding in evidence.findings}
    return Report(
        verdict=Verdict.FOUND if found else Verdict.INCONCLUSIVE,
        period=evidence.period,
        headline=say(
            "headline_found" if found else "headline_lead",
            statement=best.statement,
            since=best.since(evidence.period, "time"),
        ),
        candidates=tuple(dict.fromkeys(it.service for it in outcome.standing))[:MOST_CANDIDATES],
        failure_type=best.failure_type,
        onset=best.onset,
        supporting=(*map(_placed, supporting), *(heard if agrees else ())),
        against=(*(claim for claim, _ in against), *(() if agrees else heard))[:MOST_AGAINST],
        not_checked=_not_checked(evidence),
        check=say("check_apart", check=check, rival=close.service) if close else check,
        mitigation=mitigation_for(best, briefing, evidence.services) if found else None,
        review=review_line(outcome, best),
        trail=outcome.trail,
        findings=tuple(replace(by_id[finding_id], series=None) for finding_id in dict.fromkeys(ids)),
        chart=_chart(best),
    )


def _placed(finding: Finding) -> Phrase:
    """Every service has the same metrics, so one that names no instance says whose it is."""
    is_unplaced = finding.metric and "instance" not in finding.sentence.values
    return cited(finding) if is_unplaced else finding.sentence


def _doubt(deciding: Finding) -> Phrase:
    if not deciding.is_slow:
        return say("little_changed" if deciding.is_near_limit else "weak")
    return say("not_pressing" if deciding.has_room else "nothing_new")


def _supporting(best: Hypothesis, objections: list[Finding]) -> list[Finding]:
    """What shows the failure itself, then its effects, and last its trigger, which is never left out."""
    deciding, *others = best.explained
    changes = [it for it in others if it.symptom is Symptom.CHANGE]
    signs = [it for it in others if it not in changes + objections and weight(it) >= NOTABLE / 2]
    signs.sort(key=lambda it: it.symptom is not deciding.symptom)
    return [deciding, *signs][: MOST_SUPPORTING - len(changes)] + changes


def _chart(best: Hypothesis) -> Series | None:
    """A metric shows how a failure built up, where a log shows only its end."""
    gauges = [
        it for it in best.explained if (it.symptom, it.signal) == (best.deciding.symptom, Signal.METRICS)
    ]
    return next((it.series for it in (*gauges, *best.explained) if it.series), None)


def _not_checked(evidence: Evidence) -> tuple[Phrase, ...]:
    return tuple(say("gap", signal=_signal_name(gap.signal), reason=gap.reason) for gap in evidence.gaps)


def _signal_name(signal: Signal) -> Phrase:
    return say(f"signal_{signal}")
