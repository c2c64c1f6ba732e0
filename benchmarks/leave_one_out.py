"""Would constants chosen without a system do as well on it? The rules themselves stay as they are."""

import random
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import replace
from statistics import fmean
from unittest.mock import patch

from benchmarks.labelled import print_header, print_row, run
from bot.offline.labels import Answer
from core.diagnosis import complaint, hypotheses, panel, priors
from core.diagnosis.briefing import Briefing
from core.diagnosis.experts import detective, diagnoser, sentinel
from core.diagnosis.intent import read_intent
from core.evidence.gather import gather_evidence
from core.evidence.thresholds import Thresholds
from integrations.telemetry.folder import FolderSource

THRESHOLDS = "sigmas min_change lasting_seconds sure_log_odds min_span_delay_ms min_rate_ratio"
CONSTANTS = """
    COMPARABLE DEEPER_CAUSE_SIZE DEEPER_CAUSE_SHARE AS_LARGE SURE_SIZE UPHELD_DISCOUNT LATE_DISCOUNT
    VICTIM_WEIGHT OUT_OF_REACH OTHER_COMPLAINT BACKGROUND CORROBORATION NOTABLE NOTABLE_SLOWDOWN RELAY
"""
MODULES = (sentinel, diagnoser, detective, complaint, hypotheses, panel, priors)
THRESHOLD_DRAWS, CONSTANT_DRAWS, CHOSEN = 4, 10, 4
MOST_FACTOR = 1.5


async def main(labelled):
    """The defaults are never among the draws, since they were chosen with every system in view."""
    faulty, chance = [it for it in labelled if not it.label.healthy], random.Random(1)

    def moved(value):
        return value * MOST_FACTOR ** chance.uniform(-1, 1)

    draws, usual = [], Thresholds()
    for _ in range(THRESHOLD_DRAWS):
        thresholds = replace(usual, **{name: moved(getattr(usual, name)) for name in THRESHOLDS.split()})
        evidence = [gathered(it.case, thresholds) for it in faulty]
        for _ in range(CONSTANT_DRAWS):
            with ExitStack() as stack:
                for name in CONSTANTS.split():
                    users = [module for module in MODULES if hasattr(module, name)]
                    value = moved(getattr(users[0], name))
                    for module in users:
                        stack.enter_context(patch.object(module, name, value))
                draws.append(shares(faulty, evidence))
    print_header("System", "Chosen without it", "Mean of all draws", "Worst draw")
    for system in draws[0]:
        best = sorted(draws, key=lambda it: it[system] - sum(it.values()))[:CHOSEN]
        own = [it[system] for it in draws]
        print_row(system, *(f"{it:.0%}" for it in (fmean(it[system] for it in best), fmean(own), min(own))))


def gathered(case, thresholds):
    intent = read_intent(case.question, asked_at=case.asked_at, zone=case.asked_at.tzinfo)
    return gather_evidence(FolderSource(case.folder), intent.period, thresholds)


def shares(faulty, evidence):
    correct = defaultdict(list)
    for it, own in zip(faulty, evidence, strict=True):
        report = panel.diagnose(own, Briefing(question=it.case.question))
        correct[it.system].append(it.label.judge(Answer.of(report))["correct"])
    return {system: fmean(each) for system, each in correct.items()}


if __name__ == "__main__":
    run(main, __doc__)
