"""Answers "what do I run next?" from a runbook or a confirmed fix, with no need for telemetry."""

from collections.abc import Iterator
from dataclasses import replace

from core.conversation.card import source_of
from core.conversation.context import say
from core.conversation.quoting import said_before
from core.conversation.records import FiledReport
from core.conversation.replies import ReplyKind
from core.conversation.scopes import scope_of
from core.conversation.turn import Turn, reply_to
from core.diagnosis.remarks import named_services
from core.diagnosis.report import Verdict
from core.experience.entry import Entry, Instruction, Origin
from core.experience.situation import Situation, quoted_in
from core.experience.starters import starter_runbooks
from core.experience.steps import deeds_in, fill, is_forbidden, was_tried
from core.experience.vocabulary import has
from core.memory.entities import Kind
from core.memory.remembered import Remembered
from core.memory.words import VOCABULARY
from core.messages import Speaker
from core.wording import Phrase, rewrite

MOST_STEPS = 4
"""One phone screen. "Done, what next?" shows the rest."""
MOST_READ = 20_000
"""Characters of the thread, from its end."""


async def advise(turn: Turn) -> bool:
    context, message = turn.context, turn.message
    said = [it for it in (*await said_before(turn), turn.heard) if it.message.speaker is not Speaker.SELF]
    filed = await context.stores.reports.latest(message.thread)
    focus = _focus(turn, said)
    known = await context.stores.experience.components()
    situation = _situation(turn, said, focus, filed, known)

    entries = list(starter_runbooks())
    if await context.may_see_telemetry(message.thread.channel):
        scope = await scope_of(context, message.thread, turn.memory, message.text)
        entries += await context.investigator.recall.about(situation.services, scope)
    entry = situation.best_of(entries)
    if entry is None:
        if message.to_bot:
            proposed = [it for it in (filed.report.check, filed.report.mitigation) if it] if filed else []
            await turn.say(
                say("advice.from_report", steps=proposed) if len(proposed) == 2 else say("advice.none")
            )
        return message.to_bot

    values = _identifiers(turn, focus, situation)
    lines = tuple(_steps(turn, entry, said, filed, values))
    used = [
        it for kind, it in values.items() if kind in _IDENTIFYING and any(it in str(line) for line in lines)
    ]
    reply = reply_to(message, *lines)
    await context.chat.send(
        replace(reply, kind=ReplyKind.ANSWER, title=_title(entry), identifiers=tuple(dict.fromkeys(used)))
    )
    return True


_IDENTIFYING = (Kind.TRACE, Kind.INSTANCE, Kind.POD, Kind.HOST)


def _focus(turn: Turn, said: list[Remembered]) -> Remembered | None:
    """The message that gave the trace being followed, if the question follows one."""
    traces = [it for it in turn.memory.ledger.entries if it.kind is Kind.TRACE]
    text = turn.message.text
    if not VOCABULARY.has("kinds", Kind.TRACE, text) and not any(it.value in text for it in traces):
        return None
    services = {it.value for it in turn.heard.entities if it.kind is Kind.SERVICE}
    fitting = [it for it in traces if it.value in text or named_services(it.message.text, services)] or traces
    if not fitting:
        return None
    # A corrected id stands in a message that says nothing else.
    meant = fitting[-1]
    described = meant.replaces or meant
    return next((it for it in said if it.message.ref == described.message.ref), None)


def _situation(
    turn: Turn, said: list[Remembered], focus: Remembered | None, filed: FiledReport | None, known: list[str]
) -> Situation:
    ruled_out = {it.ref for it in turn.memory.ruled_out}
    thread = "\n".join(it.message.text for it in said if it.message.ref not in ruled_out)[-MOST_READ:]
    in_view = "\n".join(it.message.text for it in (focus, turn.heard) if it)[:MOST_READ]
    report = filed.report if filed and filed.report.verdict is Verdict.FOUND else None
    blamed = set(report.candidates[:1]) if report else set()
    if report:
        in_view += "\n" + quoted_in(report.findings[:3])
    names = {
        *known,
        *turn.memory.services,
        *(it.value for it in turn.heard.entities if it.kind is Kind.SERVICE),
    }
    return Situation(
        focus=in_view,
        thread=thread,
        services=frozenset(blamed or named_services(in_view, names) or named_services(thread, names)),
        failure_type=report.failure_type if report else None,
    )


def _identifiers(turn: Turn, focus: Remembered | None, situation: Situation) -> dict[str, str]:
    """A value goes into a command only if it is the one of its kind, in the nearest place that has any."""
    ledger = turn.memory.ledger

    def standing(value: str) -> str | None:
        entry = ledger.find(value)
        right = ledger.replacement_of(entry) if entry and entry.withdrawn_by else entry
        return right.value if right else None if entry else value

    values: dict[str, str] = {}
    for kind in Kind:
        places = [
            [it.value for it in source.entities if it.kind is kind]
            for source in (turn.heard, focus)
            if source
        ]
        places.append(
            [it.value for it in ledger.entries if it.kind is kind and it.message.speaker is not Speaker.SELF]
        )
        nearest = next(filter(None, ({it for it in map(standing, place) if it} for place in places)), set())
        if kind is Kind.SERVICE:
            nearest = set(situation.services)
        if len(nearest) == 1:
            values[kind] = nearest.pop()
    if machine := values.get(Kind.INSTANCE) or values.get(Kind.HOST):
        values = {Kind.INSTANCE: machine, Kind.HOST: machine} | values
    return values


def _steps(
    turn: Turn, entry: Entry, said: list[Remembered], filed: FiledReport | None, values: dict[str, str]
) -> Iterator[Phrase]:
    steps = dict(
        enumerate(entry.guide.steps if entry.guide and entry.guide.steps else [Instruction(entry.fix)], 1)
    )
    people = [it.message for it in said if it.message.speaker is Speaker.PERSON]
    deeds = deeds_in(it.text for it in people)
    deeds += [f"tried to {it.mitigation}" for it in (filed.inquiry.failed if filed else ()) if it.mitigation]
    names = [it.value for it in turn.memory.ledger.entries]
    prohibitions = [it.text for it in turn.memory.prohibitions]
    forbidden = [number for number, step in steps.items() if is_forbidden(step, prohibitions)]
    tried = [number for number, step in steps.items() if was_tried(step, number, deeds, names)]
    left = [number for number in steps if number not in (*tried, *forbidden)]
    done = sum(it.to_bot and has("step_done", it.text) and has("asks_advice", it.text) for it in people)
    tried, left = sorted(tried + left[:done]), left[done:]

    unfilled: list[str] = []
    for number in left[:MOST_STEPS]:
        yield say(
            "advice.step", number=number, step=rewrite(steps[number].text, lambda it: fill(it, values)[0])
        )
        for command, blanks in (fill(it, values) for it in steps[number].commands):
            unfilled += blanks
            yield from (say("advice.command", command=line) for line in command.splitlines() if line.strip())
    if not left:
        yield say("advice.exhausted")
    notes: dict[str, list[int] | list[str]] = {
        "unfilled": list(dict.fromkeys(unfilled)),
        "tried": tried,
        "forbidden": forbidden,
        "more": left[MOST_STEPS:],
    }
    yield from (say(f"advice.{note}", items=list(map(str, items))) for note, items in notes.items() if items)


def _title(entry: Entry) -> Phrase:
    if entry.origin is Origin.THREAD:
        source = source_of(entry.source)
        return say(
            "advice.thread", cause=entry.cause, at=entry.happened_at, people=entry.confirmed_by, source=source
        )
    version = f" (v{entry.guide.version})" if entry.guide and entry.guide.version else ""
    return say(f"advice.{entry.origin}", cause=entry.cause, version=version)
