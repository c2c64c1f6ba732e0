"""What `firstlight diagnose` does."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from bot.app import now, open_library
from bot.cli.output import emit
from bot.offline.diagnosis import Diagnosed, ask, in_askers_zone
from bot.offline.report_line import report_line
from bot.settings import Settings
from bot.sources import telemetry_source
from bot.terminal.screen import Screen
from core.conversation.records import FiledReport
from core.conversation.replies import Reply
from core.conversation.reports.card import card_of
from core.conversation.reports.trail import trail_of
from core.errors import InputError
from core.evidence.supplements import Supplements
from core.ports import TelemetrySource
from integrations.telemetry.supplemented import SupplementedSource
from integrations.telemetry.unconfigured import NoSource


async def diagnose_once(
    settings: Settings, question: str, *, at: str | None, files: Sequence[Path], trail: bool, json: bool
) -> None:
    source: TelemetrySource = telemetry_source(settings)
    if isinstance(source, NoSource) and not files:
        raise InputError(
            "There is no telemetry to read. Give --telemetry DIR or --file FILE, or set up a source."
        )
    asked_at = in_askers_zone(_read_moment(at), settings) if at else now().astimezone(settings.zone)
    if files:
        named = tuple((path.name, path) for path in files)
        source = SupplementedSource(
            source, Supplements(files=named, zone=asked_at.tzinfo or UTC, now=asked_at)
        )
        source.refuse_unreadable()
    shown: list[FiledReport] = []

    def show_first(built_in: Diagnosed) -> None:
        Screen(built_in.zone).show(card_of(built_in.filed, policy=None))
        shown.append(built_in.filed)

    async with open_library(settings) as library:
        diagnosed = await ask(
            library, source, question, asked_at, before_the_model=None if json else show_first
        )
    if json:
        emit(report_line(diagnosed))
        return
    filed, screen = diagnosed.filed, Screen(diagnosed.zone)
    blank = Reply(key="", thread=filed.thread, language=filed.inquiry.language)
    if filed.opinion and filed.id == shown[0].id:
        screen.show(replace(blank, lines=(filed.opinion.line,)))
    else:
        screen.show(card_of(filed, policy=None))
    if trail:
        screen.show(replace(blank, lines=trail_of(filed)))


def _read_moment(text: str) -> datetime:
    try:
        return TypeAdapter(datetime).validate_python(text.strip())
    except ValidationError:
        raise InputError(f"Cannot read --at {text}. Write it like 2027-01-02T14:30+08:00.") from None
