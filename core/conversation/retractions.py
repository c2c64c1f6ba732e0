"""Marks a report stale when an identifier that it was built on is corrected, edited away or deleted."""

from dataclasses import replace
from datetime import datetime

from core.conversation.context import Context
from core.conversation.remembering import memory_at
from core.conversation.reporting import show_card
from core.messages import Speaker, ThreadRef


async def mark_stale_reports(context: Context, thread: ThreadRef, now: datetime) -> None:
    reports = [it for it in await context.stores.reports.in_thread(thread) if it.traces]
    if not reports:
        return
    ledger = (await memory_at(context, thread, now)).ledger
    for filed in reports:
        entries = {trace: ledger.find(trace) for trace in filed.traces}
        retracted = tuple(
            trace
            for trace, entry in entries.items()
            if entry is None or entry.withdrawn_by or entry.message.speaker is Speaker.SELF
        )
        if retracted != filed.retracted:
            await context.stores.reports.save(marked := replace(filed, retracted=retracted))
            await show_card(context, marked)
