"""One diagnosis outside any thread, and its report line."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, tzinfo
from functools import cache
from pathlib import Path
from typing import Any
from uuid import uuid4

from pydantic import TypeAdapter, ValidationError

from bot.app import Library, now, open_library
from bot.cli.output import emit
from bot.settings import Settings
from bot.sources import telemetry_source
from bot.terminal.room import CHANNEL
from bot.terminal.screen import Screen
from core.conversation.card import card_of, trail_of
from core.conversation.model_opinions import review
from core.conversation.records import FiledReport, Inquiry
from core.conversation.replies import Reply
from core.counsel.meter import Meter
from core.counsel.verdict import is_open_to_review
from core.diagnosis.briefing import Briefing
from core.diagnosis.intent import read_intent
from core.diagnosis.report import TrailEntry
from core.errors import InputError
from core.evidence.supplements import Supplements
from core.masking.redaction import redact
from core.messages import ThreadRef
from core.ports import CountTokens, Scope, TelemetrySource
from core.wording import Phrase, Style, language_of
from integrations.models.tokenizer import Tokenizer
from integrations.telemetry.supplemented import SupplementedSource
from integrations.telemetry.unconfigured import NoSource


@dataclass(frozen=True)
class Diagnosed:
    filed: FiledReport
    zone: tzinfo
    seconds: float

    def line(self) -> dict[str, Any]:
        report, precedent, opinion = self.filed.report, self.filed.precedent, self.filed.opinion
        return {
            "verdict": report.verdict,
            "candidates": report.candidates,
            "failure_type": report.failure_type,
            "onset": report.onset and self._iso(report.onset),
            "headline": self.text(report.headline),
            "mitigation": report.mitigation and self.text(report.mitigation),
            "not_checked": [self.text(gap) for gap in report.not_checked],
            "files": [self.text(line) for line in self.filed.file_summary],
            "window": [self._iso(report.period.start), self._iso(report.period.end)],
            "precedent": precedent and self.text(precedent.cause),
            "trail": self._trail(report.trail),
            "model": opinion
            and {
                "name": opinion.model,
                "says": self.text(opinion.line),
                "tokens": opinion.tokens,
                "trouble": opinion.trouble,
                "trail": self._trail(opinion.trail),
            },
            "findings": [
                {"id": it.id, "service": it.service, "signal": it.signal, "at": self._iso(it.at)}
                | {"sentence": self.text(it.sentence), "query": it.query, "url": it.url}
                for it in self.filed.cited
            ],
            "seconds": round(self.seconds, 3),
        }

    def text(self, phrase: Phrase) -> str:
        return Style(self.zone).render(phrase, self.filed.inquiry.language)

    def _trail(self, trail: Sequence[TrailEntry]) -> list[dict[str, Any]]:
        return [
            {"expert": it.expert, "step": it.step, "about": it.about}
            | {"claim": self.text(it.claim), "evidence": it.evidence}
            for it in trail
        ]

    def _iso(self, moment: datetime) -> str:
        return moment.astimezone(self.zone).isoformat()


def in_askers_zone(moment: datetime, settings: Settings) -> datetime:
    """The zone that is set, or else the moment's own offset, or else this machine's."""
    if moment.tzinfo is None:
        return moment.replace(tzinfo=settings.zone)
    return moment.astimezone(settings.timezone) if settings.timezone else moment


async def ask(
    library: Library,
    source: TelemetrySource,
    question: str,
    asked_at: datetime,
    *,
    cross_review: bool = True,
    before_the_model: Callable[[Diagnosed], None] | None = None,
) -> Diagnosed:
    """Times in the question are read in the zone of `asked_at`."""
    started = time.perf_counter()
    zone, question = asked_at.tzinfo or library.settings.zone, redact(question)
    inquiry = Inquiry(
        report_id=uuid4().hex[:16],
        thread=ThreadRef(CHANNEL, ""),
        asker="",
        asked_at=asked_at,
        question=question,
        language=language_of(question),
        intent=read_intent(question, asked_at=asked_at, zone=zone),
    )
    briefing = Briefing(cross_review=cross_review)
    investigator = library.investigator(source)
    filed = await investigator.investigate(inquiry, briefing, Scope(channel=CHANNEL))
    if (counsel := library.counsel) and investigator.dossiers and is_open_to_review(filed.report):
        if before_the_model:
            before_the_model(Diagnosed(filed, zone, time.perf_counter() - started))
        meter = Meter(counsel, _token_counter(library.settings.tokenizer_model))
        reviewed = await review(filed, investigator.dossiers[filed.id], meter, investigator)
        filed = reviewed.successor_of(filed) or replace(filed, opinion=reviewed.opinion)
    return Diagnosed(filed, zone, time.perf_counter() - started)


@cache
def _token_counter(model: str) -> CountTokens:
    tokenizer = Tokenizer(model)
    # Without its vocabulary it estimates, on the safe side.
    with suppress(OSError):
        tokenizer.load()
    return tokenizer.count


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
        emit(diagnosed.line())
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
