"""What confirmed outcomes do to accuracy: `python -m benchmarks.learning INCIDENTS`.

INCIDENTS holds, for each system, a folder of cases and `<system>.labels.jsonl`.
"""

import asyncio
import json
import random
import sys
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.app import open_library
from bot.offline.cases import read_cases
from bot.offline.diagnosis import ask
from bot.offline.learning import confirm_outcome
from bot.settings import Settings
from integrations.telemetry.folder import FolderSource

SPOILED_EVERY = 5


def cause_of(label):
    return label["component"][0], label.get("failure_type")


def is_right(report, label):
    named = (
        report.verdict != "healthy" and report.candidates[:1] and report.candidates[0] in label["component"]
    )
    return bool(named) and label.get("failure_type", report.failure_type) == report.failure_type


async def replay(cases, labels, outcomes):
    """Whether each case was right, and the cause offered as its precedent."""
    results = []
    with TemporaryDirectory() as scratch:
        async with open_library(Settings(data_dir=Path(scratch))) as library:
            for case, label, outcome in zip(cases, labels, outcomes, strict=True):
                filed = (await ask(library, FolderSource(case.folder), case.question, case.asked_at)).filed
                results.append(
                    (is_right(filed.report, label), filed.precedent and str(filed.precedent.cause))
                )
                if outcome:
                    await confirm_outcome(
                        library, filed, component=outcome[0], cause=words(outcome), fix="fixed"
                    )
    return results


def words(cause):
    return f"{cause[1] or 'a fault'} in {cause[0]}"


def spoiled(causes, offset):
    chance = random.Random(offset)
    return [
        chance.choice(sorted(set(causes) - {cause}, key=str)) if number % SPOILED_EVERY == offset else cause
        for number, cause in enumerate(causes)
    ]


async def main(root):
    curve = defaultdict(lambda: [0, 0, 0])
    print("| System | Cases | Plain | Learning | One in five wrong | Repeat misses removed", end="")
    print(" | Right precedent on repeats | Wrong precedent |\n" + "|---" * 8 + "|")
    for path in sorted(root.glob("*.labels.jsonl")):
        system = path.name.split(".")[0]
        by_case = {
            it["case"]: it for it in map(json.loads, path.read_text().splitlines()) if "component" in it
        }
        cases = [
            it
            for it in read_cases(root / system, Settings(), with_outcomes=False)
            if it.folder.name in by_case
        ]
        if not cases:
            continue
        labels = [by_case[case.folder.name] for case in cases]
        causes = [cause_of(label) for label in labels]
        plain = [right for right, _ in await replay(cases, labels, [None] * len(cases))]
        learned, offered = zip(*await replay(cases, labels, causes), strict=True)
        misled = [await replay(cases, labels, spoiled(causes, offset)) for offset in range(SPOILED_EVERY)]
        earlier = [causes[:number].count(cause) for number, cause in enumerate(causes)]
        repeats = [number for number, count in enumerate(earlier) if count]
        missed = [number for number in repeats if not plain[number]]
        row = [
            *(
                system,
                len(cases),
                sum(plain),
                sum(learned),
                min(sum(right for right, _ in it) for it in misled),
            ),
            f"{sum(learned[it] for it in missed)} of {len(missed)}",
            f"{sum(offered[it] == words(causes[it]) for it in repeats)} of {len(repeats)}",
            sum(it not in (None, words(cause)) for it, cause in zip(offered, causes, strict=True)),
        ]
        print("|", " | ".join(map(str, row)), "|", flush=True)
        for count, *rights in zip(earlier, plain, learned, strict=True):
            for column, value in enumerate((1, *rights)):
                curve[min(count, 3)][column] += value
    print("\n| Earlier cases of the same cause | Cases | Plain | Learning |\n" + "|---" * 4 + "|")
    for count, row in sorted(curve.items()):
        print(f"| {count}{' or more' * (count == 3)} |", " | ".join(map(str, row)), "|")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
