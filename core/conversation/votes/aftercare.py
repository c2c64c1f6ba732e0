"""Comes back to a report: to see whether the fix held, or to remind a thread that never said."""

from dataclasses import replace
from datetime import datetime, timedelta

from core.conversation.context import Context
from core.conversation.deadlines import Deadline
from core.conversation.memory.remembering import memory_at
from core.conversation.records import FiledReport
from core.conversation.replies import Reply
from core.conversation.tasks import RecoveryDue, ReminderDue
from core.conversation.votes.announcements import record_and_announce, say
from core.conversation.votes.offers import tell_button, what_fixed_it, yes_or_no
from core.conversation.votes.told import claimed_fix, other_deed, standing_fix
from core.diagnosis.hypotheses import cited
from core.experience.votes import Ballot, Vote, tally
from core.messages import ThreadRef


async def plan_recovery_checks(context: Context, filed: FiledReport, confirmed_at: datetime) -> None:
    for number, period in enumerate(context.policy.schedule.recovery_periods(confirmed_at)):
        key = f"recovery/{filed.id}/{number}"
        due = RecoveryDue(
            id=f"{key}/{period.end.timestamp()}", at=period.end, report_id=filed.id, period=period
        )
        await context.stores.deadlines.set(Deadline(key, filed.thread, due))


async def plan_reminder(context: Context, filed: FiledReport) -> None:
    if filed.report.mitigation:
        at = context.clock() + timedelta(minutes=context.policy.schedule.reminder_minutes)
        due = ReminderDue(id=f"reminder/{filed.id}", at=at, report_id=filed.id)
        await context.stores.deadlines.set(Deadline(f"reminder/{filed.thread.key}", filed.thread, due))


async def check_recovery(context: Context, task: RecoveryDue) -> None:
    filed = await context.stores.reports.get(task.report_id)
    earlier = tally(it for it in await context.stores.experience.votes(task.report_id) if it.id != task.id)
    if filed is None or not earlier.worked:
        return
    investigator = context.investigator_in(filed.scope.channel, filed.scope.environment, filed.scope.cluster)
    ballot, finding = await investigator.check_recovery(filed, task.period)
    vote = Vote(id=task.id, report_id=filed.id, at=task.at, ballot=ballot)
    await record_and_announce(context, filed, vote)
    if finding and earlier.check is not Ballot.STILL_FAILING:
        visible = await context.may_see_telemetry(filed.thread.channel)
        news = "recovery.relapsed" if earlier.check is Ballot.RECOVERED else "recovery.failing"
        lines = (say(news, at=task.at), *([cited(finding)] if visible else []))
        await context.chat.send(
            Reply(key=task.id, thread=filed.thread, language=filed.inquiry.language, lines=lines)
        )


async def remind(context: Context, task: ReminderDue) -> None:
    filed = await context.stores.reports.get(task.report_id)
    if filed is None or not await _awaits_an_answer(context, filed):
        return
    memory = await memory_at(context, filed.thread, context.clock())
    fix = standing_fix(filed, tally(await context.stores.experience.votes(filed.id)), memory)
    # Whoever typed a fix has been offered the form already.
    if fix and not claimed_fix(memory, filed.inquiry.asked_at):
        await context.chat.send(yes_or_no(filed, say("reminder", fix=fix)))


async def ask_after_resolution(context: Context, thread: ThreadRef) -> None:
    filed = await context.stores.reports.latest(thread)
    if filed is None or not await _awaits_an_answer(context, filed):
        return
    memory = await memory_at(context, thread, context.clock())
    if typed := claimed_fix(memory):
        question = what_fixed_it(filed, say("resolved.typed", fix=typed))
    elif fix := standing_fix(filed, tally(await context.stores.experience.votes(filed.id)), memory):
        deed = other_deed(filed, memory)
        question = yes_or_no(filed, say("resolved.either" if deed else "resolved", fix=fix, deed=deed))
        if deed:
            question = replace(question, buttons=(tell_button(filed), *question.buttons))
    else:
        question = what_fixed_it(filed, say("resolved.tell"))
    await context.chat.send(question)


async def _awaits_an_answer(context: Context, filed: FiledReport) -> bool:
    state = await context.stores.threads.get(filed.thread)
    for other in await context.stores.reports.in_thread(filed.thread):
        if tally(await context.stores.experience.votes(other.id)).worked:
            return False
    return state is not None and not state.muted and await context.may_see_telemetry(filed.thread.channel)
