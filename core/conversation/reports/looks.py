"""Reads the telemetry again for a question, in the lane of diagnoses, and answers in one message."""

from dataclasses import replace

from core.conversation.context import Context
from core.conversation.context import say as say_common
from core.conversation.records import FiledReport
from core.conversation.replies import ReplyKind
from core.conversation.reports.answers import say
from core.conversation.reports.thread_sources import investigating
from core.conversation.reports.topics import Topic, measures_in
from core.conversation.reworded import Reworded
from core.conversation.tasks import LookDue, LookReady
from core.conversation.turn import Turn, reply_to
from core.diagnosis.remarks import without_services
from core.diagnosis.report import Report
from core.evidence.thresholds import Thresholds
from core.ports import TelemetrySource
from core.wording import Phrase


async def begin(turn: Turn, filed: FiledReport, topic: Topic, services: set[str], *known: Phrase) -> None:
    """`known` is what can be said without the telemetry, and ends the answer."""
    reply = reply_to(turn.message, *known)
    await turn.context.chat.send(replace(reply, kind=ReplyKind.PROGRESS, lines=(say("looking"),)))
    due = LookDue(
        id=f"{reply.key}/look",
        at=turn.message.at,
        report_id=filed.id,
        topic=topic,
        services=tuple(sorted(services)),
        answer=replace(reply, footnotes=(turn.note,) if isinstance(turn, Reworded) else ()),
        measures=measures_in(without_services(turn.message.text, services)),
    )
    await turn.context.work.submit(due, reply.thread)


async def look(context: Context, task: LookDue) -> None:
    filed = await context.stores.reports.get(task.report_id)
    lines: tuple[Phrase, ...]
    if filed is None:
        lines = (say_common("failed"),)
    elif not await context.may_see_telemetry(filed.thread.channel):
        lines = (say_common("shared"),)
    else:
        async with investigating(context, filed.thread, filed.scope, task.at) as it:
            read = await context.workers.run(_read, it.source, it.thresholds, filed.report, task)
        lines = (*read, *task.answer.lines)
    # Sent from the thread's lane, or a question that is heard again after a crash could overwrite it.
    ready = LookReady(id=f"{task.id}/ready", at=task.at, answer=replace(task.answer, lines=lines))
    await context.work.submit(ready, task.answer.thread)


async def show(context: Context, task: LookReady) -> None:
    await context.chat.send(task.answer)


def _read(
    source: TelemetrySource, thresholds: Thresholds, report: Report, task: LookDue
) -> tuple[Phrase, ...]:
    # Imported here, so that only the worker process loads polars.
    from core.conversation.reports.present import Present

    return Present(
        source=source,
        thresholds=thresholds,
        report=report,
        now=task.at,
        services=task.services,
        measures=task.measures,
    ).answer(task.topic)
