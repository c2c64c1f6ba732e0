"""Diagnoses past incidents in order, against a store that is thrown away."""

from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.progress import Progress

from bot.app import Library, open_library
from bot.cli.output import emit, printable
from bot.offline.cases import Case, read_cases
from bot.offline.diagnosis import Diagnosed, ask
from bot.offline.learning import confirm_outcome
from bot.settings import Settings
from core.errors import InputError
from integrations.telemetry.folder import FolderSource


async def replay_cases(settings: Settings, root: Path, *, learn: bool, json: bool) -> None:
    cases = read_cases(root, settings, with_outcomes=learn)
    console = Console(stderr=True)
    progress = Progress(
        console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal
    )
    with TemporaryDirectory(prefix="firstlight-replay-") as scratch, progress:
        async with open_library(settings.model_copy(update={"data_dir": Path(scratch)})) as library:
            for case in progress.track(cases, description="Diagnosing"):
                diagnosed = await _diagnose(library, case)
                progress.stop()
                _print(case, diagnosed, json=json)
                progress.start()
                if case.outcome:
                    await confirm_outcome(library, diagnosed.filed, **case.outcome.model_dump())


async def _diagnose(library: Library, case: Case) -> Diagnosed:
    try:
        return await ask(library, FolderSource(case.folder), case.question, case.asked_at)
    except InputError as error:
        raise InputError(f"{case.folder.name}: {error.phrase}") from None


def _print(case: Case, diagnosed: Diagnosed, *, json: bool) -> None:
    if json:
        emit({"case": case.folder.name, **diagnosed.line()})
    else:
        report = diagnosed.filed.report
        print(printable(f"{case.folder.name}  {report.verdict:<12}  {diagnosed.text(report.headline)}"))
