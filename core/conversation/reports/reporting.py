"""From a request for a diagnosis to its filed report."""

from dataclasses import replace
from datetime import datetime, timedelta

from core.conversation.context import Context, say
from core.conversation.memory.remembering import memory_at
from core.conversation.records import FiledReport, Inquiry
from core.conversation.replies import Reply, ReplyKind
from core.conversation.reports import posting, retractions
from core.conversation.reports.card import describe_period
from core.conversation.reports.fixes import failures_in, spent_fixes
from core.conversation.reports.investigation import SAME_INCIDENT
from core.conversation.reports.thread_sources import files_in, investigating
from core.conversation.scopes import scope_of
from core.conversation.tasks import DiagnosisDue, NoticeDue, ReportReady
from core.diagnosis.briefing import Briefing, FailedAttempt
from core.diagnosis.intent import Basis, Intent, read_intent
from core.diagnosis.times.periods import LONGEST
from core.errors import InputError
from core.experience.votes import tally
from core.ids import derived_id
from core.memory.text.entities import Kind
from core.memory.thread import ThreadMemory
from core.messages import Message, Speaker, ThreadRef
from core.period import Period
from core.wording import language_of

MAX_ROUNDS = 3
# Each is a further query to a store that may be in trouble.
TRACES_FOLLOWED = 3
NOTICEABLY = timedelta(minutes=1)
"""Windows are shown to the minute."""


def progress_key(question: Message) -> str:
    return f"progress/{question.ref.address}"


async def begin(context: Context, question: Message, memory: ThreadMemory) -> None:
    language = language_of(question.text)
    notice = Reply(key=progress_key(question), thread=question.thread, language=language)
    if not await context.may_see_telemetry(question.thread.channel):
        await context.chat.send(replace(notice, lines=(say("shared"),)))
        return
    try:
        intent = read_intent(
            question.text,
            asked_at=question.at,
            zone=(await context.chat.person(question.author)).zone,
            alert_at=memory.alert.at if memory.alert else None,
        )
    except InputError as error:
        await context.chat.send(replace(notice, lines=(error.phrase,)))
        return
    ahead = await context.work.diagnoses_under_way() - context.policy.diagnoses_at_once + 1
    from_files = intent.basis is Basis.DEFAULT and await files_in(context, question.thread)
    if intent.basis is not Basis.ASKED and not from_files:
        intent = await _as_wide_as_before(context, question, intent, memory)
    subject = say("the_files") if from_files else describe_period(intent)
    working = [say("working", period=subject)]
    if ahead > 0:
        working.append(say("queued", ahead=ahead))
    await context.chat.send(replace(notice, kind=ReplyKind.PROGRESS, lines=tuple(working)))
    inquiry = Inquiry(
        report_id=derived_id(question.ref.address),
        thread=question.thread,
        asker=question.author,
        asked_at=question.at,
        question=question.text,
        language=language,
        intent=intent,
    )
    await context.work.submit(
        DiagnosisDue(id=inquiry.report_id, at=question.at, inquiry=inquiry), inquiry.thread
    )


async def _as_wide_as_before(
    context: Context, question: Message, intent: Intent, memory: ThreadMemory
) -> Intent:
    """Another look at an open incident keeps its start, or the fault would come to pass for normal."""
    filed = await context.stores.reports.latest(question.thread)
    if filed is None or tally(await context.stores.experience.votes(filed.id)).worked:
        return intent
    earlier, asked_at = filed.inquiry.intent.period, filed.inquiry.asked_at
    was_until_then = asked_at - earlier.end < NOTICEABLY
    is_new = question.at - asked_at > SAME_INCIDENT or (memory.alert and memory.alert.at > asked_at)
    if is_new or not was_until_then or intent.period.start - earlier.start < NOTICEABLY:
        return intent
    return Intent(Period(max(earlier.start, intent.period.end - LONGEST), intent.period.end), Basis.ASKED)


async def begin_next_round(
    context: Context, rejected: FiledReport, *, at: datetime, reason: str = ""
) -> None:
    """However many people reject a report, it has one successor. A reason given later revises that."""
    inquiry, report = rejected.inquiry, rejected.report
    notice = Reply(key=f"next/{rejected.id}", thread=rejected.thread, language=inquiry.language)
    if inquiry.round == MAX_ROUNDS:
        tried = [fix for fix in (*(it.mitigation for it in inquiry.failed), report.mitigation) if fix]
        lines = (say("take_over", rounds=MAX_ROUNDS), *([say("tried", fixes=tried)] if tried else []))
        await context.chat.send(replace(notice, lines=lines))
        return
    again = say("working_again", round=inquiry.round + 1, rounds=MAX_ROUNDS)
    await context.chat.send(replace(notice, kind=ReplyKind.PROGRESS, lines=(again,)))
    attempt = FailedAttempt(
        component=next(iter(report.candidates), None),
        failure_type=report.failure_type,
        mitigation=report.mitigation,
        reason=reason,
    )
    inquiry = replace(inquiry, report_id=derived_id(rejected.id), failed=(*inquiry.failed, attempt))
    due = DiagnosisDue(id=f"{inquiry.report_id}/{derived_id(reason)}", at=at, inquiry=inquiry)
    await context.work.submit(due, inquiry.thread)


async def diagnose(context: Context, task: DiagnosisDue) -> None:
    inquiry = task.inquiry
    # A vote belongs to the card that the voter saw, so that card is never rewritten.
    if await context.stores.experience.votes(inquiry.report_id):
        return
    if not await context.may_see_telemetry(inquiry.thread.channel):
        refusal = Reply(key=task.id, thread=inquiry.thread, language=inquiry.language, lines=(say("shared"),))
        await context.chat.send(refusal)
        return
    memory = await memory_at(context, inquiry.thread, task.at)
    inquiry = replace(inquiry, spent=await spent_fixes(context, inquiry, memory))
    scope = await scope_of(context, inquiry.thread, memory, inquiry.question)
    async with investigating(context, inquiry.thread, scope, task.at) as investigator:
        filed = await investigator.investigate(inquiry, briefing_of(memory), scope)
    # The question may have been edited or deleted while it was being looked into.
    inquiry = replace(inquiry, question=await _question_now(context, inquiry))
    filed = replace(filed, inquiry=inquiry, filed_at=context.clock())
    await context.stores.reports.save(filed)
    await context.work.submit(
        ReportReady(id=f"{task.id}/ready", at=task.at, report_id=filed.id), filed.thread
    )


async def publish(context: Context, task: ReportReady) -> None:
    """In the thread's own lane, so it takes in whatever was deleted or forbidden during the diagnosis."""
    filed = await context.stores.reports.get(task.report_id)
    if filed is None:
        return
    now = max(task.at, context.clock())
    await retractions.unquote_reports(context, filed.thread, now)
    await retractions.mark_stale_reports(context, filed.thread, now)
    await posting.post(context, task)
    state = await context.stores.threads.get(filed.thread)
    if state and state.opened_by:
        # The channel's desk writes every version of the notice, so that an older one never wins.
        due = NoticeDue(id=f"{task.id}/notice", at=task.at, thread=filed.thread)
        await context.work.submit(due, ThreadRef.top_of(filed.thread.channel))


async def _question_now(context: Context, inquiry: Inquiry) -> str:
    messages = (
        it.message for it in reversed((await context.stores.messages.transcript(inquiry.thread)).messages)
    )
    return next((it.text for it in messages if it.to_bot and it.at == inquiry.asked_at), "")


def briefing_of(memory: ThreadMemory) -> Briefing:
    traces = [
        it.value
        for it in memory.ledger.entries
        if it.kind is Kind.TRACE and not it.withdrawn_by and it.message.speaker is not Speaker.SELF
    ]
    return Briefing(
        question=memory.alert.text if memory.alert else "",
        traces=tuple(traces[-TRACES_FOLLOWED:]),
        remarks=tuple(it.message.text for it in memory.window if it.message.speaker is not Speaker.SELF),
        ruled_out=tuple(message.text for message in memory.ruled_out),
        # What has been done in vain is as little to be offered as what is forbidden.
        prohibitions=(
            *(message.text for message in memory.prohibitions),
            *(it.deed for it in failures_in(memory) if it.deed),
        ),
    )
