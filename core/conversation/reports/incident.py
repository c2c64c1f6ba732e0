"""Answers a mention that asks about the incident: in one message, and with no new card."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from core.conversation.alerts import status
from core.conversation.context import say as say_common
from core.conversation.records import FiledReport
from core.conversation.replies import ReplyKind
from core.conversation.reports import answers, looks, reporting
from core.conversation.reports.answers import say
from core.conversation.reports.card import describe_period, source_of, title_of
from core.conversation.reports.fixes import actions_of, amounts_to, failures_in, proposed_at, rules_out
from core.conversation.reports.investigation import SAME_INCIDENT
from core.conversation.reports.topics import LONGEST, Asked, Topic, has_cue, read_topic
from core.conversation.reworded import Reworded
from core.conversation.turn import Turn, reply_to
from core.diagnosis.remarks import actions_in, is_database, named, without_services
from core.diagnosis.report import FailureType, Verdict
from core.evidence.findings import Signal, Symptom
from core.experience.entry import Entry
from core.memory.references.resolving import answer_reference
from core.memory.remembered import Remembered, remember
from core.memory.text.entities import OPAQUE, Kind
from core.memory.text.sentences import statements
from core.messages import MessageRef, Speaker
from core.wording import Phrase, Style

CARD_IS_FRESH = timedelta(minutes=10)
"""Later than this, "what is going on?" deserves a new look."""
CARD_IS_NEW = timedelta(minutes=2)
"""The same for "what is broken?", which asks about this very moment."""
MOST_SINCE_THE_CARD = 50
"""Messages. After more, the same holds."""
_LOOK_UPS = (Topic.TRACE, Topic.CHANGES, Topic.SUMMARY)
"""These may be about a trace or a version that somebody posted."""


async def respond(turn: Turn) -> bool:
    context, message = turn.context, turn.message
    brings_evidence = message.files or any(it.kind in OPAQUE for it in turn.heard.entities)
    if not message.to_bot or brings_evidence or len(message.text) > LONGEST:
        return False
    filed = await context.stores.reports.latest(message.thread)
    known = {it.value for it in turn.heard.entities if it.kind is Kind.SERVICE}
    known |= filed.known_services if filed else set()
    asked = read_topic(message.text, known, filed.scope.environment if filed else None)
    if asked is None or (filed is None and asked.topic is not Topic.ALERTS):
        return False
    if asked.topic in _LOOK_UPS and await _thread_has_the_answer(turn):
        return False
    if not await context.may_see_telemetry(message.thread.channel):
        await turn.say(say_common("shared"))
    elif filed is None or asked.topic is Topic.ALERTS:
        await turn.say(*await status.firing(turn))
    else:
        return await _answer(turn, asked, filed)
    return True


async def _thread_has_the_answer(turn: Turn) -> bool:
    answer = await answer_reference(turn.message, turn.memory, turn.context.embedder)
    return answer is not None and answer.kind is not ReplyKind.ABSENT


async def _answer(turn: Turn, asked: Asked, filed: FiledReport) -> bool:
    topic, services = asked.topic, set(asked.services)
    about_the_suspect = services.issubset(filed.report.candidates[:1])
    if topic is Topic.TRACE:
        return await _give_trace(turn, filed, services)
    if topic is Topic.SUMMARY:
        await _sum_up(turn, filed, about_the_suspect)
    elif topic is Topic.IMPACT:
        await turn.say(*answers.impact(filed), *await status.alerted_services(turn))
    elif topic is Topic.ACTION:
        await turn.say(*_whether_to_act(turn, filed, services))
    elif topic is Topic.HEALTH or (topic is Topic.RECOVERY and not about_the_suspect):
        await _look_at_services(turn, filed, services)
    elif topic in (Topic.RECOVERY, Topic.DURATION):
        await _follow_the_fault(turn, filed, topic)
    else:
        await looks.begin(turn, filed, topic, services)
    return True


async def _sum_up(turn: Turn, filed: FiledReport, about_the_suspect: bool) -> None:
    """A guess at what was meant never starts a diagnosis."""
    asks_for_the_cause = about_the_suspect and has_cue("cause", turn.message.text)
    if asks_for_the_cause and (entry := await _confirmed(turn, filed)):
        await turn.say(say("confirmed", cause=entry.cause, fix=entry.fix, people=entry.confirmed_by))
    elif (
        isinstance(turn, Reworded)
        or (asks_for_the_cause and filed.report.candidates and await status.is_over(turn))
        or (about_the_suspect and await _is_current(turn, filed))
    ):
        await _repeat(turn, filed)
    else:
        await reporting.begin(turn.context, turn.message, turn.memory)


async def _confirmed(turn: Turn, latest: FiledReport) -> Entry | None:
    """The newest confirmed cause, unless an alert since the last report may be another incident."""
    stores, alert = turn.context.stores, turn.memory.alert
    if alert and alert.at > latest.inquiry.asked_at and not await status.is_over(turn):
        return None
    reports = await stores.reports.in_thread(latest.thread)
    entries = await stores.experience.get(
        [it.id for it in reports if latest.inquiry.asked_at - it.inquiry.asked_at <= SAME_INCIDENT]
    )
    return max((it for it in entries if it.stands), key=lambda it: it.age_order, default=None)


async def _repeat(turn: Turn, filed: FiledReport) -> None:
    window = say_common("card.window", period=describe_period(filed.inquiry.intent, filed.report.period))
    reply = reply_to(turn.message, *answers.summary(filed.report))
    await turn.context.chat.send(replace(reply, title=title_of(filed.report), footnotes=(window,)))


async def _look_at_services(turn: Turn, filed: FiledReport, services: set[str]) -> None:
    if FailureType.DATABASE in named("types", without_services(turn.message.text, services)):
        services = services | set(filter(is_database, filed.known_services))
    if services:
        await looks.begin(turn, filed, Topic.HEALTH, services)
    else:
        await turn.say(say("health.no_database"))


async def _follow_the_fault(turn: Turn, filed: FiledReport, topic: Topic) -> None:
    alerts = await status.course(turn)
    if filed.report.findings:
        await looks.begin(turn, filed, topic, set(), *alerts)
    else:
        is_healthy = filed.report.verdict is Verdict.HEALTHY
        await turn.say(say("nothing_to_follow" if is_healthy else "too_little_to_follow"), *alerts)


async def _is_current(turn: Turn, filed: FiledReport) -> bool:
    """Whether the card names a suspect, is recent, and nothing since would change it."""
    asked_at = filed.inquiry.asked_at
    lasts = CARD_IS_NEW if has_cue("present", turn.message.text) else CARD_IS_FRESH
    if not filed.report.candidates or turn.message.at - (filed.filed_at or asked_at) > lasts:
        return False
    since = [it for it in turn.memory.latest(MOST_SINCE_THE_CARD) if it.message.at > asked_at]
    is_overtaken = (
        filed.retracted
        or filed.withdrawal
        or len(since) == MOST_SINCE_THE_CARD
        or any(it.message.at > asked_at for it in failures_in(turn.memory))
        or any(map(_bears_on_a_diagnosis, since))
    )
    return not (is_overtaken or await turn.context.stores.experience.votes(filed.id))


def _bears_on_a_diagnosis(heard: Remembered) -> bool:
    message = heard.message
    gives_a_clue = statements(message.text) and any(
        it.kind in (Kind.TRACE, Kind.ERROR) for it in heard.entities
    )
    is_pasted = message.files or "```" in message.text
    return message.speaker is not Speaker.SELF and bool(heard.stances or is_pasted or gives_a_clue)


async def _give_trace(turn: Turn, filed: FiledReport, services: set[str]) -> bool:
    traced = [
        it for it in (*filed.cited, *filed.felt) if it.trace_id and (it.service in services or not services)
    ]
    wanted = Symptom.LATENCY if named("symptoms", turn.message.text) == {"latency"} else Symptom.ERRORS
    finding = min(
        traced, key=lambda it: (it.symptom is not wanted, it.signal is not Signal.SPANS), default=None
    )
    if finding is None or finding.trace_id is None:
        return False
    line = say(
        "trace", id=finding.trace_id, at=finding.at, service=finding.service, sentence=finding.sentence
    )
    reply = replace(reply_to(turn.message, line), kind=ReplyKind.ANSWER, identifiers=(finding.trace_id,))
    if message_id := await turn.context.chat.send(reply):
        # So that "open that trace" finds it.
        shown = Style().render(line, reply.language)
        ref = MessageRef(reply.thread, message_id)
        own = replace(turn.message, ref=ref, author="", text=shown, speaker=Speaker.SELF, to_bot=False)
        await turn.context.stores.messages.edit(remember(own), turn.message.at)
    return True


def _whether_to_act(turn: Turn, filed: FiledReport, services: set[str]) -> Iterator[Phrase]:
    report = filed.report
    actions = actions_in(without_services(turn.message.text, services))
    # In "revert the deploy" nothing is deployed.
    actions = actions - {"deploy", "configure"} or actions
    target = next(iter((*sorted(services), *report.candidates)), "")

    def covers(statement: str) -> bool:
        return rules_out(statement, actions, target, filed, turn.message.text)

    def was_it(deed: str) -> bool:
        return amounts_to(deed, actions, target, filed, turn.message.text)

    if prohibition := next((it for it in turn.memory.prohibitions if covers(it.text)), None):
        yield say("act.forbidden", who=prohibition.author, source=source_of(prohibition.ref.address))
        return
    failures = failures_in(turn.memory)
    if failure := next((it.message for it in failures if was_it(it.deed)), None):
        yield say("act.failed", who=failure.author, source=source_of(failure.ref.address))
    elif report.mitigation is None:
        yield say("act.no_fix", headline=report.headline)
    elif any(not it.deed and it.message.at > proposed_at(filed) for it in failures):
        yield say("act.spent")
    elif actions & actions_of(report.mitigation) and target == report.candidates[0]:
        yield say("act.proposed", fix=report.mitigation)
        yield say_common("card.for", items=report.supporting)
    else:
        yield say("act.other", fix=report.mitigation)
