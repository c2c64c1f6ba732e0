"""Diagnosis against fse-baro, templating against drain3, and a large case against reading its files."""

import argparse
import asyncio
import json
import resource
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl
from drain3 import TemplateMiner
from drain3.template_miner_config import TemplateMinerConfig

from benchmarks import large_case
from benchmarks.labelled import readable_cases
from benchmarks.timing import medians, report, side_by_side
from bot.offline.ablation import diagnose_case
from bot.offline.cases import Case
from bot.offline.replay import scratch_library
from bot.settings import load_settings
from core.evidence.logs.templates import template_ids
from core.evidence.thresholds import Thresholds

MOST_GB = 2


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baro", type=Path, metavar="PYTHON", help="a Python that has fse-baro and pyarrow")
    parser.add_argument("--cases", type=Path, nargs="+", default=[], help="folders of metrics-only cases")
    parser.add_argument("--detect", action="store_true", help="also time BARO's own, slow, onset detection")
    parser.add_argument("--logs", type=Path, nargs="+", default=[], help="folders of *.log or logs.parquet")
    parser.add_argument("--scale", type=float, default=1, help="of the large case; 0 skips it")
    options = parser.parse_args()
    if options.baro and options.baro.exists() and options.cases:
        asyncio.run(against_baro(options.baro, options.cases, options.detect))
    else:
        print("against fse-baro: skipped. It needs --baro and --cases: see docs/evaluation.md.")
    for folder in options.logs:
        against_drain(folder)
    if not options.logs:
        print("against drain3: skipped. It needs real logs, as --logs.")
    if options.scale:
        at_scale(options.scale)


async def against_baro(python, folders, detect):
    """Both sides are warm processes that go from the same Parquet files to a ranking."""
    command = [python, Path(__file__).with_name("baro_rival.py")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as rival:
        async with scratch_library(load_settings()) as library:
            for folder in folders:
                cases = readable_cases(folder)
                periods = [it.filed.report.period for it in await diagnose_all(library, cases)]
                ours = partial(diagnose_all, library, cases)
                seconds = await medians(ours, partial(ask_baro, rival, cases, periods, False), rounds=3)
                report(f"{folder.name}, {len(cases)} cases / BARO told the onset", *seconds, at_most=0.5)
                if detect:
                    (first,) = await medians(partial(diagnose_all, library, cases[:1]))
                    started = time.perf_counter()
                    ask_baro(rival, cases[:1], periods[:1], True)
                    theirs = time.perf_counter() - started
                    report(f"{folder.name}, 1 case / BARO finding the onset", first, theirs, at_most=0.5)


async def diagnose_all(library, cases):
    return [await diagnose_case(library, case) for case in cases]


def ask_baro(rival, cases, periods, detect):
    """The middle of the window stands in for the onset, since only the time taken is measured."""
    jobs = [
        (str(case.folder / "metrics.parquet"), (period.start + period.length / 2).isoformat())
        for case, period in zip(cases, periods, strict=True)
    ]
    print(json.dumps({"cases": jobs, "detect": detect}), file=rival.stdin, flush=True)
    if not rival.stdout.readline():
        sys.exit("fse-baro failed.")


def against_drain(folder):
    """Each file is templated on its own, from lines already in memory."""
    batches = [pl.read_parquet(path)["message"].drop_nulls() for path in sorted(folder.rglob("logs.parquet"))]
    batches += [pl.Series(path.read_text().splitlines()) for path in sorted(folder.rglob("*.log"))]
    if not batches:
        sys.exit(f"{folder} holds no *.log or logs.parquet.")
    lists = [batch.to_list() for batch in batches]

    def plain_drain():
        for lines in lists:
            miner = TemplateMiner(config=TemplateMinerConfig())
            for line in lines:
                miner.add_log_message(line)

    seconds = side_by_side(lambda: [template_ids(it, Thresholds()) for it in batches], plain_drain, rounds=3)
    name = f"{folder.name}, {sum(map(len, lists)):,} lines in {len(lists)} files: templating / plain drain3"
    report(name, *seconds, at_most=0.1)


def at_scale(scale):
    (small, _, _), (large, reading, gigabytes) = (generate_and_measure(it) for it in (scale / 10, scale))
    report(f"large case x{scale:g} / reading its files", large, reading, at_most=50)
    report(f"large case x{scale:g} / a tenth of it", large, small, at_most=12)
    limit = MOST_GB * scale
    print(f"peak memory: {gigabytes:.2f} GB (at most {limit:g}: {'met' if gigabytes <= limit else 'MISSED'})")


def generate_and_measure(scale):
    """Each step has a new process, so that the peak of memory is the diagnosis's own."""
    pool = ProcessPoolExecutor(1, mp_context=get_context("spawn"), max_tasks_per_child=1)
    with TemporaryDirectory() as scratch, pool:
        pool.submit(large_case.write_case, Path(scratch), scale).result()
        return pool.submit(measure, Path(scratch)).result()


def measure(folder):
    return asyncio.run(_measure(Case(folder, large_case.QUESTION, large_case.END, None)))


async def _measure(case):
    async with scratch_library(load_settings()) as library:
        first = (await diagnose_case(library, case)).filed.report
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        if first.candidates[:1] != (large_case.CULPRIT,) or first.not_checked:
            print(
                f"WRONG OR INCOMPLETE, with {large_case.CULPRIT} at fault:",
                first.headline,
                *first.not_checked,
            )
        seconds = await medians(
            partial(diagnose_case, library, case),
            lambda: [pl.read_parquet(path) for path in case.folder.glob("*.parquet")],
            rounds=3,
        )
    return *seconds, peak / 1e9


if __name__ == "__main__":
    main()
