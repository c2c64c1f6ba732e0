"""Accuracy with each signal and the review switched off, and with experience switched on."""

from itertools import groupby

from benchmarks.labelled import Comparison, judge_all, run
from bot.offline.ablation import diagnose_case
from bot.offline.labels import Answer
from bot.offline.learning import confirm_outcome
from bot.offline.parts import Part
from bot.offline.replay import scratch_library
from bot.settings import load_settings


async def main(labelled):
    table = Comparison(labelled, baseline := await judge_all(labelled))
    table.add("Defaults", baseline)
    for part in Part:
        if part is Part.EXPERIENCE:
            table.add("With experience", await judge_while_learning(labelled))
        elif part is Part.REVIEW or any(any(it.case.folder.glob(f"{part}*")) for it in labelled):
            table.add(f"Without {part}", await judge_all(labelled, [part]))


async def judge_while_learning(labelled):
    """Each system starts with no experience, and each label is confirmed once its case has been judged."""
    judged = []
    for _, cases in groupby(labelled, key=lambda it: it.system):
        async with scratch_library(load_settings()) as library:
            for it in cases:
                filed, label = (await diagnose_case(library, it.case)).filed, it.label
                judged.append(label.judge(Answer.of(filed.report)))
                if label.component:
                    component = next(filter(label.accepts, filed.report.candidates), label.component[0])
                    cause = f"{label.failure_type or 'a'} fault"
                    await confirm_outcome(library, filed, component=component, cause=cause, fix="repaired")
    return judged


if __name__ == "__main__":
    run(main, __doc__)
