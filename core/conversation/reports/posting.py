"""Puts a report's card in its thread, and keeps it up to date."""

from dataclasses import replace

from core.conversation.context import Context, say
from core.conversation.records import FiledReport
from core.conversation.replies import Attachment, Reply
from core.conversation.reports.card import card_of
from core.conversation.tasks import ChartDue, ReportReady, ReviewDue
from core.conversation.votes.aftercare import plan_reminder
from core.counsel.verdict import is_open_to_review
from core.memory.remembered import remember
from core.messages import Message, MessageRef, Speaker
from core.wording import Style, verbatim


async def post(context: Context, task: ReportReady) -> None:
    filed = await context.stores.reports.get(task.report_id)
    if filed is None:
        return
    card = await _card(context, filed)
    message_id = await context.chat.send(card)
    if message_id is None:
        return
    await context.stores.reports.mark_posted(filed.id, message_id)
    await plan_reminder(context, filed)
    # "That trace" may be one that only the card has shown.
    shown = "\n".join(Style().render(line, card.language) for line in (filed.report.headline, *card.lines))
    own = Message(
        ref=MessageRef(filed.thread, message_id), author="", at=task.at, text=shown, speaker=Speaker.SELF
    )
    await context.stores.messages.edit(remember(own), task.at)
    await context.work.submit(ChartDue(id=f"{task.id}/chart", at=task.at, report_id=filed.id), filed.thread)
    if context.counsel and filed.opinion is None and is_open_to_review(filed.report):
        due = ReviewDue(
            id=f"{task.id}/review",
            at=task.at,
            thread=filed.thread,
            report_id=filed.id,
            filed_at=filed.filed_at,
        )
        await context.work.submit(due, filed.thread)


async def attach_chart(context: Context, task: ChartDue) -> None:
    filed = await context.stores.reports.get(task.report_id)
    if filed is None or filed.report.chart is None or context.draw_chart is None:
        return
    zone = (await context.chat.person(filed.inquiry.asker)).zone
    picture = await context.workers.run(context.draw_chart, filed.report.chart, filed.report.onset, zone)
    chart = Attachment("chart.png", verbatim(filed.report.chart.label), picture)
    # The card may have changed while the chart was drawn.
    filed = await context.stores.reports.get(filed.id) or filed
    await context.chat.send(replace(await _card(context, filed), attachment=chart))


async def show_card(context: Context, filed: FiledReport) -> None:
    """Rewrites a card that has been posted."""
    if filed.posted:
        await context.chat.send(await _card(context, filed))


async def _card(context: Context, filed: FiledReport) -> Reply:
    card = card_of(filed, context.policy)
    state = await context.stores.threads.get(filed.thread)
    if state and state.knows_from:
        return replace(card, footnotes=(say("knows_from", since=state.knows_from), *card.footnotes))
    return card
