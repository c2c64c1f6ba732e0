"""The answers that cross-review fixed and broke, against each expert alone and against no review."""

from collections import defaultdict
from dataclasses import replace

from benchmarks.labelled import fixed_and_broke, print_header, print_row, run
from bot.offline.labels import Answer
from bot.settings import load_settings
from core.diagnosis.briefing import Briefing
from core.diagnosis.intent import read_intent
from core.diagnosis.panel import diagnose
from core.diagnosis.priors import briefed_hypotheses
from core.diagnosis.report import Expert
from core.diagnosis.review import CrossReview
from core.evidence.gather import gather_evidence
from integrations.telemetry.folder import FolderSource

REVIEWED, UNREVIEWED = "The report", "The panel, with the review off"


async def main(labelled):
    thresholds, judged = load_settings().thresholds, defaultdict(list)
    faulty = [it for it in labelled if not it.label.healthy]
    for it in faulty:
        for name, answer in answers(it.case, thresholds).items():
            judged[name].append(it.label.judge(answer))
    print_header("Answer", f"Correct, of {len(faulty)}", "Review fixed", "Review broke")
    for name, checks in judged.items():
        print_row(name, sum(it["correct"] for it in checks), *fixed_and_broke(checks, judged[REVIEWED]))


def answers(case, thresholds):
    """All rest on the same evidence. Where no panel sits, each is the report's own answer."""
    intent = read_intent(case.question, asked_at=case.asked_at, zone=case.asked_at.tzinfo)
    evidence = gather_evidence(FolderSource(case.folder), intent.period, thresholds)
    briefing = Briefing(question=case.question)
    report = diagnose(evidence, briefing)
    alone = dict.fromkeys(Expert, Answer.of(report))
    if report.trail:
        proposed = CrossReview(evidence, briefed_hypotheses(evidence, briefing)).run(0).proposed
        alone = {
            expert: Answer(report.verdict, [it.service], it.failure_type, it.onset)
            for expert, it in proposed.items()
        }
    return {f"{expert} alone": answer for expert, answer in alone.items()} | {
        UNREVIEWED: Answer.of(diagnose(evidence, replace(briefing, cross_review=False))),
        REVIEWED: Answer.of(report),
    }


if __name__ == "__main__":
    run(main, __doc__)
