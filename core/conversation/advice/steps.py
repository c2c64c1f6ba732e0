"""Answers "what do I run next?" from a runbook or a confirmed fix, with no need for telemetry."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from core.conversation.advice.situation import focus_of, identifiers_for, situation_of
from core.conversation.context import say
from core.conversation.memory.quoting import said_before
from core.conversation.records import FiledReport
from core.conversation.replies import ReplyKind
from core.conversation.reports.card import source_of
from core.conversation.scopes import scope_of
from core.conversation.turn import Turn, reply_to
from core.experience.entry import Entry, Instruction, Origin
from core.experience.starters import starter_runbooks
from core.experience.steps import Efforts, Progress, deeds_in, fill
from core.experience.vocabulary import expression, has
from core.memory.remembered import Remembered
from core.memory.text.entities import Kind
from core.memory.text.stance import Stance, stances_of
from core.messages import Speaker
from core.wording import Phrase, rewrite

MOST_STEPS = 4
"""One phone screen. "Done, what next?" shows the rest."""
_IDENTIFYING = (Kind.TRACE, Kind.INSTANCE, Kind.POD, Kind.HOST)


async def advise(turn: Turn) -> bool:
    context, message = turn.context, turn.message
    said = [it for it in (*await said_before(turn), turn.heard) if it.message.speaker is not Speaker.SELF]
    visible = await context.may_see_telemetry(message.thread.channel)
    filed = await context.stores.reports.latest(message.thread) if visible else None
    focus, known = focus_of(turn, said), await context.stores.experience.components()
    situation = situation_of(turn, said, focus, filed.report if filed else None, known)
    efforts = _efforts(turn, said, filed)

    entries = list(starter_runbooks())
    if visible:
        scope = await scope_of(context, message.thread, turn.memory, message.text)
        entries += await context.investigator.recall.about(situation.services, scope)
    # An earlier fix that is spent or forbidden gives way. The team's runbook ends by calling its owners.
    entry = situation.best_of(
        entries,
        passing_over=lambda it: (
            it.origin in (Origin.THREAD, Origin.PAST_INCIDENT) and not efforts.progress(it.steps).left
        ),
    )
    own_fix = _own_fix(filed, efforts)
    if entry is None:
        if message.to_bot:
            proposed = [it for it in (filed and filed.report.check, own_fix) if it]
            await turn.say(say("advice.from_report", steps=proposed) if proposed else say("advice.none"))
        return message.to_bot

    values = identifiers_for(turn, focus, situation)
    lines = list(_lines(entry.steps, efforts.progress(entry.steps), values))
    if own_fix and entry.origin is Origin.STARTER:
        lines.insert(0, say("advice.own_fix", fix=own_fix))
    used = [
        it for kind, it in values.items() if kind in _IDENTIFYING and any(it in str(line) for line in lines)
    ]
    reply = reply_to(message, *lines)
    await context.chat.send(
        replace(reply, kind=ReplyKind.ANSWER, title=_title(entry), identifiers=tuple(dict.fromkeys(used)))
    )
    return True


def _efforts(turn: Turn, said: list[Remembered], filed: FiledReport | None) -> Efforts:
    people = [it.message for it in said if it.message.speaker is Speaker.PERSON]
    failed = [it.mitigation for it in (filed.inquiry.failed if filed else ()) if it.mitigation]
    asking = [it.text for it in people if it.to_bot and has("asks_advice", it.text)]
    # The memory takes nothing from a question, not even "we can't roll back, so what else?".
    parts = (replace(turn.message, text=it) for it in expression("turning").split(turn.message.text))
    just_now = [it for it in parts if Stance.PROHIBITION in stances_of(it)]
    return Efforts(
        deeds=[*deeds_in(it.text for it in people), *(f"tried to {it}" for it in failed)],
        prohibitions=[it.text for it in (*turn.memory.prohibitions, *just_now)],
        names=[it.value for it in turn.memory.ledger.entries],
        # Before the first answer there was no step to be done with.
        moving_on=[it for it in asking[1:] if has("step_done", it)],
    )


def _own_fix(filed: FiledReport | None, efforts: Efforts) -> Phrase | None:
    """The card's, unless it has been tried or forbidden since."""
    fix = filed.report.mitigation if filed else None
    return fix if fix and efforts.progress([Instruction(fix)]).left else None


def _lines(steps: Sequence[Instruction], progress: Progress, values: dict[str, str]) -> Iterator[Phrase]:
    unfilled: list[str] = []
    for number in progress.left[:MOST_STEPS]:
        step = steps[number - 1]
        filled = [fill(it, values) for it in step.commands]
        unfilled += [blank for _, blanks in filled for blank in blanks]
        commands = [line for command, _ in filled for line in command.splitlines() if line.strip()]
        if commands and not str(step.text):
            yield say("advice.bare_step", number=number, command=commands.pop(0))
        else:
            yield say("advice.step", number=number, step=rewrite(step.text, lambda it: fill(it, values)[0]))
        yield from (say("advice.command", command=line) for line in commands)
    if not progress.left:
        yield say("advice.exhausted")
    notes: dict[str, list[int] | list[str]] = {
        "unfilled": list(dict.fromkeys(unfilled)),
        "tried": progress.tried,
        "forbidden": progress.forbidden,
        "more": progress.left[MOST_STEPS:],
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
