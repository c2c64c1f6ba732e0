"""Has each of the model's experts word its lesson from a confirmed incident, and recalls it for the next."""

from contextlib import suppress
from dataclasses import replace

from core.conversation.context import Context
from core.conversation.events import ButtonPressed, FormSubmitted, Reacted
from core.conversation.model.budget import counsel_for, metered
from core.conversation.records import FiledReport
from core.conversation.tasks import ReflectionDue, ReflectionReady
from core.counsel.model import ModelError
from core.counsel.opinion import Reflection
from core.counsel.writing import reflect
from core.diagnosis.report import Expert
from core.experience.reflection import Lesson
from core.ids import derived_id


async def plan(context: Context, response: Reacted | ButtonPressed | FormSubmitted) -> None:
    """Once for each cause and fix that the thread has confirmed."""
    if context.counsel is None:
        return
    reports = context.stores.reports
    if isinstance(response, Reacted):
        concerned = list(filter(None, [await reports.posted_as(response.channel, response.message_id)]))
    else:
        concerned = await reports.in_thread(response.thread)
    for entry in await context.stores.experience.get([it.id for it in concerned]):
        if entry.recallable:
            key, thread = derived_id(f"{entry.cause}\n{entry.fix}"), concerned[0].thread
            due = ReflectionDue(
                id=f"reflection/{entry.id}/{key}", at=response.at, thread=thread, report_id=entry.id
            )
            await context.work.submit(due, thread)


async def word(context: Context, task: ReflectionDue) -> None:
    filed = await context.stores.reports.get(task.report_id)
    entry = next(iter(await context.stores.experience.get([task.report_id])), None)
    counsel = await counsel_for(context, task.thread.channel)
    if not (filed and counsel and entry and entry.recallable):
        return
    lessons = []
    async with metered(context, counsel, task) as meter:
        for expert in Expert:
            # The built-in lesson stands.
            with suppress(ModelError):
                lessons.append(await reflect(entry, expert, filed.inquiry.language, meter))
    reflection = Reflection(cause=entry.cause, fix=entry.fix, lessons=tuple(lessons))
    ready = ReflectionReady(id=f"{task.id}/ready", at=task.at, report_id=filed.id, reflection=reflection)
    await context.work.submit(ready, task.thread)


async def keep(context: Context, task: ReflectionReady) -> None:
    if filed := await context.stores.reports.get(task.report_id):
        await context.stores.reports.save(replace(filed, reflection=task.reflection))


async def worded_lessons(context: Context, filed: FiledReport) -> tuple[Lesson, ...]:
    """Those of the report's precedent, for as long as that incident's thread is kept."""
    precedent = filed.precedent
    if precedent is None:
        return ()
    earlier = await context.stores.reports.get(precedent.entry_id)
    worded = earlier.reflection if earlier else None
    return worded.lessons if worded and (worded.cause, worded.fix) == (precedent.cause, precedent.fix) else ()
