"""What confirmed outcomes do to accuracy, and what wrongly confirmed ones do."""

import random
from collections import defaultdict

from benchmarks.labelled import print_header, print_row, run
from bot.offline.ablation import diagnose_case
from bot.offline.labels import Answer
from bot.offline.learning import confirm_outcome
from bot.offline.replay import scratch_library
from bot.settings import load_settings

SPOILED_EVERY = 5
CURVE_ENDS_AT = 3


def words(cause):
    component, failure_type = cause
    return f"{failure_type or 'a fault'} in {component}"


def spoiled(causes, offset):
    """Every fifth outcome becomes another that really occurs in this system."""
    chance = random.Random(offset)
    return [
        chance.choice(sorted(set(causes) - {cause}, key=str)) if number % SPOILED_EVERY == offset else cause
        for number, cause in enumerate(causes)
    ]


async def replay(labelled, outcomes):
    """Whether each case was right, and the cause offered as its precedent."""
    rights, offers = [], []
    async with scratch_library(load_settings()) as library:
        for it, outcome in zip(labelled, outcomes, strict=True):
            filed = (await diagnose_case(library, it.case, ())).filed
            rights.append(it.label.judge(Answer.of(filed.report))["correct"])
            offers.append(filed.precedent and str(filed.precedent.cause))
            if outcome:
                await confirm_outcome(library, filed, component=outcome[0], cause=words(outcome), fix="fixed")
    return rights, offers


async def main(labelled):
    systems, curve = defaultdict(list), defaultdict(list)
    for it in labelled:
        if it.label.component:
            systems[it.system].append(it)
    accuracy = ("Plain", "Learning", "One in five wrong", "Repeated misses removed")
    print_header("System", "Cases", *accuracy, "Right precedent on repeats", "Wrong precedent")
    for system, cases in systems.items():
        causes = [(it.label.component[0], it.label.failure_type) for it in cases]
        plain, _ = await replay(cases, [None] * len(cases))
        learned, offered = await replay(cases, causes)
        misled = [sum((await replay(cases, spoiled(causes, it)))[0]) for it in range(SPOILED_EVERY)]
        earlier = [causes[:number].count(cause) for number, cause in enumerate(causes)]
        repeats = [number for number, count in enumerate(earlier) if count]
        missed = [number for number in repeats if not plain[number]]
        print_row(
            *(system, len(cases), sum(plain), sum(learned), f"{min(misled)} to {max(misled)}"),
            f"{sum(learned[it] for it in missed)} of {len(missed)}",
            f"{sum(offered[it] == words(causes[it]) for it in repeats)} of {len(repeats)}",
            sum(it not in (None, words(cause)) for it, cause in zip(offered, causes, strict=True)),
        )
        for count, *rights in zip(earlier, plain, learned, strict=True):
            curve[min(count, CURVE_ENDS_AT)].append(rights)
    print()
    print_header("Earlier cases of the same cause", "Cases", "Plain", "Learning")
    for count, rights in sorted(curve.items()):
        print_row(
            f"{count}{'+' * (count == CURVE_ENDS_AT)}", len(rights), *map(sum, zip(*rights, strict=True))
        )


if __name__ == "__main__":
    run(main, __doc__)
