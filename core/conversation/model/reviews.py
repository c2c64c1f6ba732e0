"""Has the model review a report that is already posted, and shows what it made of it."""

from dataclasses import replace

from core.conversation.context import Context
from core.conversation.memory.remembering import memory_at
from core.conversation.model.budget import counsel_for, metered
from core.conversation.model.opinions import Reviewed, review
from core.conversation.model.reflections import worded_lessons
from core.conversation.records import FiledReport
from core.conversation.reports import posting, reporting
from core.conversation.reports.investigation import briefing_for
from core.conversation.reports.thread_sources import investigating
from core.conversation.tasks import OpinionReady, ReportReady, ReviewDue
from core.counsel.dossier import Dossier


async def consult(context: Context, task: ReviewDue) -> None:
    filed = await context.stores.reports.get(task.report_id)
    counsel = await counsel_for(context, task.thread.channel)
    if not (filed and counsel) or filed.filed_at != task.filed_at:
        return
    dossier = await _dossier(context, filed)
    if dossier is None:
        return
    scope = filed.scope
    investigator = context.investigator_in(task.thread.channel, scope.environment, scope.cluster)
    async with metered(context, counsel, task) as meter:
        reviewed = await review(filed, dossier, meter, investigator)
    ready = OpinionReady(
        id=f"{task.id}/ready",
        at=task.at,
        report_id=filed.id,
        filed_at=filed.filed_at,
        opinion=reviewed.opinion,
        overruling=reviewed.overruling,
    )
    await context.work.submit(ready, task.thread)


async def show(context: Context, task: OpinionReady) -> None:
    """In the thread's own lane, so no vote can come between the check and the change."""
    reports = context.stores.reports
    filed = await reports.get(task.report_id)
    if not filed or filed.filed_at != task.filed_at or not await counsel_for(context, filed.thread.channel):
        return
    if await context.stores.experience.votes(filed.id):
        await reports.save(replace(filed, opinion=replace(task.opinion, is_late=True)))
        return
    successor = Reviewed(task.opinion, task.overruling).successor_of(filed)
    latest = await reports.latest(filed.thread)
    filed = replace(filed, opinion=task.opinion)
    # Once the thread has a newer report, or this one is stale, another would only confuse.
    if successor and latest and latest.id in (filed.id, successor.id) and not filed.retracted:
        await reports.save(replace(successor, filed_at=context.clock()))
        await context.work.submit(
            ReportReady(id=f"{task.id}/post", at=task.at, report_id=successor.id), filed.thread
        )
        filed = replace(filed, superseded_by=successor.report.headline)
    await reports.save(filed)
    await posting.show_card(context, filed)


async def _dossier(context: Context, filed: FiledReport) -> Dossier | None:
    """With the thread as it is now. None if the telemetry no longer shows what the card does."""
    dossiers = context.investigator.dossiers
    assert dossiers is not None
    briefing = reporting.briefing_of(await memory_at(context, filed.thread, context.clock()))
    if filed.id not in dossiers:
        async with investigating(context, filed.thread, filed.scope, filed.inquiry.asked_at) as investigator:
            await investigator.investigate(filed.inquiry, briefing, filed.scope)
    dossier = dossiers.pop(filed.id)
    seen = {(it.id, it.service, it.symptom) for it in dossier.evidence.findings}
    if any((it.id, it.service, it.symptom) not in seen for it in filed.report.findings):
        return None
    briefing = briefing_for(filed.inquiry, briefing, dossier.evidence, dossier.briefing.lead)
    return Dossier(dossier.evidence, briefing, (*await worded_lessons(context, filed), *dossier.lessons))
