"""Answers "what do I run next?" from a runbook or a confirmed fix, with no need for telemetry."""

from dataclasses import replace

from core.conversation.advice.situation import focus_of, identifiers_for, situation_of
from core.conversation.advice.wording import lines_of, notes_on, say, title_of
from core.conversation.events import Action
from core.conversation.memory.quoting import said_before
from core.conversation.memory.remembering import memory_at
from core.conversation.records import FiledReport
from core.conversation.replies import Button, Reply, ReplyKind
from core.conversation.reports.fixes import failures_in
from core.conversation.scopes import scope_of
from core.conversation.turn import Turn, reply_to
from core.conversation.votes.told import said_to_fail, standing_fix
from core.experience.entry import Entry, Instruction, Origin
from core.experience.fixes import particulars_of
from core.experience.situation import Situation
from core.experience.starters import starter_runbooks
from core.experience.steps import Efforts, deeds_in, tried_to
from core.experience.vocabulary import expression, has
from core.experience.votes import tally
from core.memory.remembered import Remembered
from core.memory.text.entities import Kind
from core.memory.text.stance import Stance, stances_of
from core.memory.thread import ThreadMemory
from core.messages import Speaker

_IDENTIFYING = (Kind.TRACE, Kind.INSTANCE, Kind.POD, Kind.HOST)
_EARLIER_FIXES = (Origin.THREAD, Origin.PAST_INCIDENT)


async def tells_of_a_failure(turn: Turn) -> bool:
    memory = await memory_at(turn.context, turn.message.thread, turn.message.at)
    return any(it.message.ref == turn.message.ref for it in failures_in(memory))


async def advise(turn: Turn) -> bool:
    context, message = turn.context, turn.message
    said = [it for it in (*await said_before(turn), turn.heard) if it.message.speaker is not Speaker.SELF]
    memory = await memory_at(context, message.thread, message.at)
    visible = await context.may_see_telemetry(message.thread.channel)
    filed = await context.stores.reports.latest(message.thread) if visible else None
    focus, known = focus_of(turn, said), await context.stores.experience.components()
    situation = situation_of(turn, said, focus, filed.report if filed else None, known)
    services = {*known, *situation.services, *(filed.known_services if filed else ())} - {""}
    efforts = replace(
        await _efforts(turn, said, filed, memory), suspects=situation.services, services=services
    )

    entries = list(starter_runbooks())
    if visible:
        scope = await scope_of(context, message.thread, turn.memory, message.text)
        entries += await context.investigator.recall.about(situation.services, scope)
    entry, dated = _best_of(entries, situation, efforts)
    if not (entry or dated or message.to_bot):
        return False

    reply = await _on_own_fix(turn, filed, efforts, memory) if filed else reply_to(message)
    # The team's own runbook comes before the card's fix. A failure is still worth recording.
    lead = reply.lines if reply.buttons or not (entry and entry.origin is Origin.RUNBOOK) else ()
    notes = tuple(notes_on(entry, dated))
    if entry is None:
        check = (
            (say("advice.from_report", steps=[filed.report.check]),) if filed and filed.report.check else ()
        )
        await context.chat.send(replace(reply, lines=(*lead, *notes, *check) or (say("advice.none"),)))
        return True

    values = identifiers_for(turn, focus, situation)
    steps = (title_of(entry), *lines_of(entry.steps, efforts.progress(entry.steps), values))
    # The title is the notification, so it goes to what should be read first.
    title, *lines = (*lead, *notes, *steps) if lead else (*steps, *notes)
    shown = " ".join(map(str, steps[1:]))
    used = dict.fromkeys(it for kind, it in values.items() if kind in _IDENTIFYING and it in shown)
    await context.chat.send(
        replace(reply, kind=ReplyKind.ANSWER, title=title, lines=tuple(lines), identifiers=tuple(used))
    )
    return True


def _best_of(
    entries: list[Entry], situation: Situation, efforts: Efforts
) -> tuple[Entry | None, Entry | None]:
    """The entry whose steps to follow, and a better match that can only be told of, since it is dated."""

    # An earlier fix that is spent or forbidden gives way. The team's runbook ends by calling its owners.
    def is_spent(entry: Entry) -> bool:
        return entry.origin in _EARLIER_FIXES and not efforts.progress(entry.steps).left

    def is_dated(entry: Entry) -> bool:
        return entry.origin in _EARLIER_FIXES and bool(particulars_of(entry))

    best = situation.best_of(entries, passing_over=is_spent)
    if best is None or not is_dated(best):
        return best, None
    timeless = situation.best_of((it for it in entries if not is_dated(it)), passing_over=is_spent)
    return timeless, None if is_spent(best) else best


async def _on_own_fix(turn: Turn, filed: FiledReport, efforts: Efforts, memory: ThreadMemory) -> Reply:
    """Urges the card's fix while it stands, and offers to record it once it is said to have failed."""
    votes = tally(await turn.context.stores.experience.votes(filed.id))
    if votes.worked or votes.failed or filed.report.mitigation is None:
        return reply_to(turn.message)
    if said_to_fail(filed, memory):
        offer = reply_to(turn.message, say("advice.failed", fix=filed.report.mitigation))
        return replace(offer, buttons=(Button(Action.FAILED, say("advice.record_failure"), filed.id),))
    fix = standing_fix(filed, votes, memory)
    if fix and efforts.progress([Instruction(fix)]).left:
        return reply_to(turn.message, say("advice.own_fix", fix=fix))
    return reply_to(turn.message)


async def _efforts(
    turn: Turn, said: list[Remembered], filed: FiledReport | None, memory: ThreadMemory
) -> Efforts:
    people = [it.message for it in said if it.message.speaker is Speaker.PERSON]
    failed = [it.mitigation for it in (*filed.inquiry.failed, *filed.inquiry.spent)] if filed else []
    if filed and (
        said_to_fail(filed, memory) or tally(await turn.context.stores.experience.votes(filed.id)).failed
    ):
        failed.append(filed.report.mitigation)
    asking = [it.text for it in people if it.to_bot and has("asks_advice", it.text)]
    # The memory takes nothing from a question, not even "we can't roll back, so what else?".
    parts = (replace(turn.message, text=it) for it in expression("turning").split(turn.message.text))
    just_now = [it for it in parts if Stance.PROHIBITION in stances_of(it)]
    return Efforts(
        deeds=[
            *deeds_in(it.text for it in people),
            *(it.deed for it in failures_in(memory) if it.deed),
            *(tried_to(str(it)) for it in failed if it),
        ],
        prohibitions=[it.text for it in (*turn.memory.prohibitions, *just_now)],
        names=[it.value for it in turn.memory.ledger.entries],
        # Before the first answer there was no step to be done with.
        moving_on=[it for it in asking[1:] if has("step_done", it)],
    )
