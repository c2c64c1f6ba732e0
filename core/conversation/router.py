"""Sends each task to the code that handles it."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from core.conversation import questions
from core.conversation.alerts import alerting
from core.conversation.context import Context, say
from core.conversation.events import (
    Action,
    ButtonPressed,
    FormSubmitted,
    MessageDeleted,
    MessageEdited,
    MessagePosted,
    Reacted,
)
from core.conversation.memory import follow_ups, forgetting
from core.conversation.model import budget as model_budget
from core.conversation.model import reflections as model_reflections
from core.conversation.model import requests as model_requests
from core.conversation.model import reviews as model_reviews
from core.conversation.replies import Reply
from core.conversation.reports import looks, posting, reporting
from core.conversation.tasks import (
    ChartDue,
    DiagnosisDue,
    LookDue,
    LookReady,
    ModelResult,
    ModelTask,
    NoticeDue,
    OpinionReady,
    RecoveryDue,
    ReflectionDue,
    ReflectionReady,
    ReminderDue,
    ReportReady,
    RequestDue,
    ReviewDue,
    Task,
    TokensSpent,
    TraceDue,
    TriageDue,
)
from core.conversation.votes import aftercare, confirming
from core.messages import ThreadRef
from core.wording import Language, language_of

_HANDLERS: dict[type, Callable[[Context, Any], Awaitable[None]]] = {
    MessagePosted: lambda context, task: questions.hear(context, task.message),
    MessageEdited: lambda context, task: forgetting.edit(context, task.edited, task.at),
    MessageDeleted: lambda context, task: forgetting.delete(context, task.deleted, task.at),
    Reacted: confirming.respond,
    ButtonPressed: confirming.respond,
    FormSubmitted: confirming.respond,
    DiagnosisDue: reporting.diagnose,
    ReportReady: reporting.publish,
    ChartDue: posting.attach_chart,
    TraceDue: follow_ups.explain_trace,
    LookDue: looks.look,
    LookReady: looks.show,
    RecoveryDue: aftercare.check_recovery,
    TriageDue: alerting.triage,
    NoticeDue: alerting.add_diagnosis,
    ReminderDue: aftercare.remind,
    ReviewDue: model_reviews.consult,
    OpinionReady: model_reviews.show,
    RequestDue: model_requests.serve,
    ReflectionDue: model_reflections.word,
    ReflectionReady: model_reflections.keep,
    TokensSpent: model_budget.record,
}


async def handle(context: Context, task: Task) -> None:
    if isinstance(task, ButtonPressed) and task.action is Action.CHOOSE:
        await follow_ups.answer_choice(context, task)
    else:
        await _HANDLERS[type(task)](context, task)
    if isinstance(task, confirming.Response):
        await model_reflections.plan(context, task)


async def apologise(context: Context, task: Task, thread: ThreadRef) -> None:
    """After a task has failed for good, tells whoever is waiting for it."""
    if isinstance(task, ModelTask | ModelResult) and not (isinstance(task, RequestDue) and task.done is None):
        return  # The built-in answer stands.
    language: Language = "en"
    match task:
        case MessagePosted(message=message) if message.to_bot:
            language = language_of(message.text)
        case DiagnosisDue():
            language = task.inquiry.language
        case TraceDue():
            language = task.answer.language
        case LookDue() | LookReady():
            await context.chat.send(replace(task.answer, lines=(say("failed"),)))
            return
        case (
            MessagePosted()
            | MessageEdited()
            | MessageDeleted()
            | ChartDue()
            | RecoveryDue()
            | ReminderDue()
            | TriageDue()
            | NoticeDue()
        ):
            return
    await context.chat.send(
        Reply(key=f"{task.id}/failed", thread=thread, language=language, lines=(say("failed"),))
    )
