"""One diagnosis outside any thread."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, tzinfo
from functools import cache
from uuid import uuid4

from bot.app import Library
from bot.settings import Settings
from bot.terminal.room import CHANNEL
from core.conversation.model.opinions import review
from core.conversation.records import FiledReport, Inquiry
from core.counsel.meter import Meter
from core.counsel.verdict import is_open_to_review
from core.diagnosis.briefing import Briefing
from core.diagnosis.intent import read_intent
from core.masking.redaction import redact
from core.messages import ThreadRef
from core.ports import CountTokens, Scope, TelemetrySource
from core.wording import Phrase, Style, language_of
from integrations.models.tokenizer import Tokenizer


@dataclass(frozen=True)
class Diagnosed:
    filed: FiledReport
    zone: tzinfo
    seconds: float

    def text(self, phrase: Phrase) -> str:
        return Style(self.zone).render(phrase, self.filed.inquiry.language)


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
