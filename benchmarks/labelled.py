"""Labelled cases for the accuracy benchmarks, and the tables that compare variants of a run."""

import argparse
import asyncio
import statistics
from dataclasses import dataclass
from pathlib import Path

from bot.offline.ablation import diagnose_case
from bot.offline.cases import Case, case_folders, read_cases
from bot.offline.labels import Answer, Label, read_labels
from bot.offline.replay import scratch_library
from bot.offline.scores import tally
from bot.settings import load_settings
from core.errors import InputError

LABELS_SUFFIX = ".labels.jsonl"


@dataclass(frozen=True)
class Labelled:
    system: str
    case: Case
    label: Label


def run(main, description):
    """Calls `main` with the cases that the command line names."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(
        "cases", type=Path, help=f"case folders; or, alone, NAME/ and NAME{LABELS_SUFFIX} pairs"
    )
    parser.add_argument("labels", type=Path, nargs="?")
    options = parser.parse_args()
    try:
        asyncio.run(main(read_labelled(options.cases, options.labels)))
    except InputError as error:
        parser.error(str(error.phrase))


def read_labelled(root, labels_file=None):
    systems = {root: labels_file} if labels_file else systems_in(root)
    labelled = []
    for folder, path in systems.items():
        labels = read_labels(path)
        cases = readable_cases(folder)
        labelled += [Labelled(folder.name, case, labels[case.name]) for case in cases if case.name in labels]
    if not labelled:
        raise InputError(f"{root} holds no labelled case.")
    return labelled


def systems_in(root):
    paths = sorted(root.glob(f"*{LABELS_SUFFIX}"))
    return {root / path.name.removesuffix(LABELS_SUFFIX): path for path in paths}


def readable_cases(folder):
    cases, problems = read_cases(case_folders(folder), load_settings(), with_outcomes=False)
    if problems:
        raise InputError(problems[0])
    return cases


async def judge_all(labelled, without=()):
    async with scratch_library(load_settings()) as library:
        return [
            it.label.judge(Answer.of((await diagnose_case(library, it.case, without)).filed.report))
            for it in labelled
        ]


class Comparison:
    """Prints a Markdown table: Correct for each system, with a row for each variant as it finishes."""

    def __init__(self, labelled, baseline):
        self.labelled, self.baseline = labelled, baseline
        self.systems = list(dict.fromkeys(it.system for it in labelled if not it.label.healthy))
        print_header("Variant", *self.systems, "Mean", "Fixed", "Broke", "False alarms")

    def add(self, name, judged):
        pairs = list(zip(self.labelled, judged, strict=True))
        shares = [
            tally(checks for it, checks in pairs if it.system == system)["correct"].share
            for system in self.systems
        ]
        shares += [statistics.mean(shares)] if shares else [0]
        alarms = tally(judged).get("false_alarm")
        print_row(
            name,
            *(f"{share:.0%}" for share in shares),
            *fixed_and_broke(self.baseline, judged),
            f"{alarms.hits}/{alarms.cases}" if alarms else "-",
        )


def fixed_and_broke(before, after):
    moves = [(old.get("correct"), new.get("correct")) for old, new in zip(before, after, strict=True)]
    return moves.count((False, True)), moves.count((True, False))


def print_header(*titles):
    print_row(*titles)
    print_row(*["---"] * len(titles))


def print_row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)
