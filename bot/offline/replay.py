"""Diagnoses past incidents in order, against a store that is thrown away, and scores the reports."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from bot.app import Library, open_library
from bot.cli.output import complain, emit, printable
from bot.offline.ablation import diagnose_case
from bot.offline.cases import Case, case_folders, read_cases
from bot.offline.diagnosis import Diagnosed
from bot.offline.labels import Answer, Label, read_labels
from bot.offline.learning import confirm_outcome
from bot.offline.parts import Part
from bot.offline.report_line import report_line
from bot.offline.scores import Score, outcome_word, score_lines, tally
from bot.settings import Settings
from core.errors import InputError

MOST_NAMED = 3


@asynccontextmanager
async def scratch_library(settings: Settings) -> AsyncIterator[Library]:
    with TemporaryDirectory(prefix="firstlight-replay-") as scratch:
        elsewhere = {"data_dir": Path(scratch), "database_url": None, "chroma_url": None}
        async with open_library(settings.model_copy(update=elsewhere)) as library:
            yield library


async def replay_cases(
    settings: Settings,
    root: Path,
    *,
    labels_file: Path | None,
    without: Collection[Part],
    learn: bool,
    json: bool,
) -> None:
    folders = case_folders(root)
    labels = _labels_of(folders, labels_file) if labels_file else {}
    cases, unread = read_cases(folders, settings, with_outcomes=learn and Part.EXPERIENCE not in without)
    # A case that gets no report stays a miss.
    judged = {name: label.judge(Answer()) for name, label in labels.items()}
    async with scratch_library(settings) as library:
        with _progress_bar() as progress:
            for case in progress.track(cases, description="Diagnosing"):
                try:
                    diagnosed = await diagnose_case(library, case, without)
                except InputError as error:
                    unread.append(f"{case.name}: {error.phrase}")
                    continue
                if label := labels.get(case.name):
                    judged[case.name] = label.judge(Answer.of(diagnosed.filed.report))
                progress.stop()
                _print_report(case, diagnosed, judged.get(case.name), json=json)
                progress.start()
                if case.outcome:
                    await confirm_outcome(library, diagnosed.filed, **case.outcome.model_dump())
    if labels:
        _print_scores(tally(judged.values()), json=json)
    _fail_if_any(unread, len(folders))


def _labels_of(folders: list[Path], path: Path) -> dict[str, Label]:
    labels, names = read_labels(path), {folder.name for folder in folders}
    if names.isdisjoint(labels):
        raise InputError(f'No label in {path} fits these cases. "case" is a folder\'s name, as {min(names)}.')
    for strays, lack in ((names - labels.keys(), "no label"), (labels.keys() - names, "no case folder")):
        if strays:
            more = f" and {len(strays) - MOST_NAMED} more" if len(strays) > MOST_NAMED else ""
            complain(f"Not scored, with {lack}: {', '.join(sorted(strays)[:MOST_NAMED])}{more}.")
    return {name: label for name, label in labels.items() if name in names}


def _progress_bar() -> Progress:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    return Progress(
        *columns, console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal
    )


def _print_report(case: Case, diagnosed: Diagnosed, checks: dict[str, bool] | None, *, json: bool) -> None:
    if json:
        emit({"case": case.name, **report_line(diagnosed)} | ({"checks": checks} if checks else {}))
    else:
        report, mark = diagnosed.filed.report, f"{outcome_word(checks):<11}  " if checks else ""
        print(printable(f"{case.name}  {mark}{report.verdict:<12}  {diagnosed.text(report.headline)}"))


def _print_scores(scores: dict[str, Score], *, json: bool) -> None:
    if json:
        emit({"scores": {name: score._asdict() for name, score in scores.items()}})
    else:
        print("", *score_lines(scores), sep="\n")


def _fail_if_any(unread: list[str], total: int) -> None:
    if len(unread) == 1:
        raise InputError(unread[0])
    for problem in unread:
        complain(problem)
    if unread:
        raise InputError(f"{len(unread)} of {total} cases could not be read.")
