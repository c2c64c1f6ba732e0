"""The `firstlight` program. Each command imports what it needs when it runs, so `--help` is quick."""

import logging
import sys
from typing import NoReturn

import typer

from bot.cli import backup, chat, demo, diagnose, doctor, experience, replay, serve, stats, train, tune
from bot.cli.output import complain

UNEXPECTED, USER_MISTAKE, INTERRUPTED = 1, 2, 130

app = typer.Typer(
    help="Finds the root cause of an incident, and remembers what fixed it.",
    add_completion=False,
    rich_markup_mode=None,
)
for command in (
    serve.serve,
    demo.demo,
    chat.chat,
    diagnose.diagnose,
    replay.replay,
    stats.stats,
    tune.tune,
    train.train,
    backup.backup,
    backup.restore,
    doctor.doctor,
):
    app.command()(command)
app.add_typer(experience.app, name="experience")


def main() -> None:
    from core.errors import InputError

    try:
        sys.exit(app(sys.argv[1:] or ["--help"], prog_name="firstlight", standalone_mode=False))
    except InputError as error:
        _fail(str(error.phrase), USER_MISTAKE)
    except typer.TyperException as error:
        _fail(f"{error.format_message()} See `firstlight --help`.", USER_MISTAKE)
    except typer.Abort:
        sys.exit(INTERRUPTED)
    except Exception as error:
        logging.getLogger(__name__).debug("unexpected failure", exc_info=True)
        kind = type(error).__name__
        _fail(f"Failed unexpectedly ({kind}). Set FIRSTLIGHT_LOG_LEVEL=debug for details.", UNEXPECTED)


def _fail(message: str, status: int) -> NoReturn:
    complain(message)
    sys.exit(status)
