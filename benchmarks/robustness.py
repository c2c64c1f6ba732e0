"""Accuracy when the same incidents are recorded differently: other names, units, rates and dirt."""

from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.disguises import DISGUISES, alias, rename_in, renamed_services, services_of
from benchmarks.labelled import Comparison, judge_all, run
from core.evidence.findings import Signal
from core.period import Period
from integrations.telemetry.folder import FolderSource

REACH = timedelta(days=2)
"""Copied on each side of the question: more than a diagnosis reads by default."""


async def main(labelled):
    table = Comparison(labelled, baseline := await judge_all(labelled))
    table.add("As recorded", baseline)
    for name, disguise in DISGUISES.items():
        with TemporaryDirectory() as scratch:
            copies = [disguised(it, disguise, Path(scratch, it.system, it.case.name)) for it in labelled]
            table.add(name, await judge_all(copies))


def disguised(labelled, disguise, folder):
    """Goes through files, so that the reader meets the disguise too."""
    case, label = labelled.case, labelled.label
    telemetry = FolderSource(case.folder).read(Period(case.asked_at - REACH, case.asked_at + REACH))
    tables = {signal: telemetry[signal] for signal in Signal}
    folder.mkdir(parents=True)
    for signal, table in disguise(tables).items():
        if len(table):
            table.write_parquet(folder / f"{signal}.parquet")
    if disguise is renamed_services:
        case = replace(case, question=rename_in(case.question, services_of(tables)))
        label = label.model_copy(update={"component": [*map(alias, label.component)]})
    return replace(labelled, case=replace(case, folder=folder), label=label)


if __name__ == "__main__":
    run(main, __doc__)
