"""Holds the model's answer against the built-in report: it agrees, dissents or, with evidence, overrules."""

from collections import Counter
from dataclasses import replace

from core.counsel.checks import Claim
from core.counsel.dossier import Dossier
from core.counsel.look_ups import OpenTrace
from core.counsel.meter import Meter
from core.counsel.model import ModelError, Trouble
from core.counsel.opinion import Opinion, in_words, say
from core.counsel.panel import ModelPanel
from core.diagnosis.experts.panelist import COMPARABLE
from core.diagnosis.hypotheses import Hypothesis, dependencies
from core.diagnosis.panel import CONVINCING, MOST_CANDIDATES, report_of
from core.diagnosis.report import Expert, Report, Verdict
from core.diagnosis.review import CrossReview, Outcome

MAJORITY = 2
"""One expert's word is only in the trail."""


def is_open_to_review(report: Report) -> bool:
    """With no suspect in the telemetry, there is nothing that a claim could cite."""
    return bool(report.trail)


async def second_opinion(
    report: Report, dossier: Dossier, meter: Meter, open_trace: OpenTrace
) -> tuple[Opinion, Report | None]:
    """Also the report that takes the built-in one's place, if the model has earned that."""
    try:
        panel = ModelPanel(dossier, meter, open_trace)
        await panel.run()
    except ModelError as error:
        return _unheard(meter, error.trouble), None
    trouble, trail = next(iter(panel.troubles), None), tuple(panel.debate.trail)
    cited = dict.fromkeys(finding for entry in trail for finding in entry.evidence)
    findings = tuple(replace(dossier.findings[it], series=None) for it in cited)
    opinion = replace(
        _unheard(meter, trouble or Trouble.NONSENSE), trouble=trouble, trail=trail, findings=findings
    )
    claim = _of_the_majority(panel)
    if claim is None:
        is_split = len(panel.claims) >= MAJORITY
        return (replace(opinion, line=say("split")) if is_split else opinion), None
    answer = claim.hypothesis
    if agrees := _is_answer_of(report, answer):
        opinion = replace(opinion, line=say("agrees"))
    else:
        line = say("dissents", statement=answer.statement, evidence=[it.id for it in claim.cites])
        opinion = replace(opinion, line=line, differs=True)
    is_news = not (agrees and report.verdict is Verdict.FOUND)
    if is_news and _is_settled(panel) and _holds(answer, report, dossier):
        return opinion, _overruling(answer, panel, report, dossier)
    return opinion, None


def _unheard(meter: Meter, trouble: Trouble) -> Opinion:
    line = say("stands", trouble=in_words(trouble))
    return Opinion(
        model=meter.counsel.model.name,
        tokens=meter.spent,
        incident_tokens=meter.earlier + meter.spent,
        budget=meter.counsel.incident_tokens,
        line=line,
        trouble=trouble,
    )


def _of_the_majority(panel: ModelPanel) -> Claim | None:
    backers = Counter(it.hypothesis for it in panel.claims.values())
    return next((it for it in panel.claims.values() if backers[it.hypothesis] >= MAJORITY), None)


def _is_answer_of(report: Report, hypothesis: Hypothesis) -> bool:
    return (hypothesis.service, hypothesis.failure_type) == (report.candidates[0], report.failure_type)


def _is_settled(panel: ModelPanel) -> bool:
    """All three hold one answer, which was reviewed, and every call was answered."""
    answer, *others = set(panel.debate.answers.values())
    was_reviewed = any(target is answer for _, target in panel.reviews)
    is_whole = len(panel.claims) == len(Expert) and not panel.troubles
    return is_whole and not others and was_reviewed and not panel.objections_to(answer)


def _holds(answer: Hypothesis, report: Report, dossier: Dossier) -> bool:
    """Whether code can confirm it from the findings, whatever the model's reasons were."""
    evidence, hypotheses = dossier.evidence, dossier.hypotheses
    built_in = next((it for it in hypotheses if _is_answer_of(report, it)), None)
    if built_in is None or answer not in hypotheses or answer.support < CONVINCING:
        return False
    if answer.support * answer.prior < COMPARABLE * built_in.support * built_in.prior:
        return False
    if not CrossReview(evidence, hypotheses).is_unopposed(answer):
        return False
    is_beneath = answer.service in dependencies(evidence.calls, built_in.service)
    return report.verdict is not Verdict.FOUND or is_beneath or answer.onset < built_in.onset


def _overruling(answer: Hypothesis, panel: ModelPanel, built_in: Report, dossier: Dossier) -> Report:
    outcome = Outcome(
        standing={answer: 1},
        proposed=panel.debate.proposed,
        final=panel.debate.answers,
        objections={answer: {}},
        trail=built_in.trail,
    )
    report = report_of(dossier.evidence, dossier.briefing, outcome, None)
    candidates = tuple(dict.fromkeys((answer.service, *built_in.candidates)))
    return replace(report, candidates=candidates[:MOST_CANDIDATES])
