"""Sends each task to the code that handles it."""

from core.conversation import confirming, follow_ups, forgetting, questions, reporting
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
from core.conversation.replies import Reply
from core.conversation.tasks import ChartDue, DiagnosisDue, ReportReady, Task, TraceDue
from core.messages import ThreadRef
from core.wording import Language, language_of


async def handle(context: Context, task: Task) -> None:
    match task:
        case MessagePosted():
            await questions.hear(context, task.message)
        case MessageEdited():
            await forgetting.edit(context, task.edited, task.at)
        case MessageDeleted():
            await forgetting.delete(context, task.deleted, task.at)
        case ButtonPressed(action=Action.CHOOSE):
            await follow_ups.answer_choice(context, task)
        case Reacted() | ButtonPressed() | FormSubmitted():
            await confirming.respond(context, task)
        case DiagnosisDue():
            await reporting.diagnose(context, task)
        case ReportReady():
            await reporting.post(context, task)
        case ChartDue():
            await reporting.attach_chart(context, task)
        case TraceDue():
            await follow_ups.explain_trace(context, task)


async def apologise(context: Context, task: Task, thread: ThreadRef) -> None:
    """After a task has failed for good, tells whoever is waiting for it."""
    language: Language = "en"
    match task:
        case MessagePosted(message=message) if message.to_bot:
            language = language_of(message.text)
        case DiagnosisDue():
            language = task.inquiry.language
        case TraceDue():
            language = task.answer.language
        case MessagePosted() | MessageEdited() | MessageDeleted() | ChartDue():
            return
    await context.chat.send(
        Reply(key=f"{task.id}/failed", thread=thread, language=language, lines=(say("failed"),))
    )
