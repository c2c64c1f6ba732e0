"""Sweeps for what has fallen due."""

from datetime import timedelta

from core.conversation.context import Context
from core.experience.confirmation import record_ruling
from core.experience.votes import Ballot, Vote

GONE_AFTER = timedelta(days=14)
"""Longer than a weekly job's silence, or a holiday freeze of one service."""


async def do_what_is_due(context: Context) -> None:
    for deadline in await context.stores.deadlines.due(context.clock()):
        await context.work.submit(deadline.task, deadline.thread)
        await context.stores.deadlines.clear(deadline)


async def set_aside_vanished(context: Context) -> None:
    """Entries about a service that the telemetry no longer shows wait for review, or for its return."""
    store, now = context.stores.experience, context.clock()
    if not await store.components() or not (present := await context.investigator.services_reporting(now)):
        return
    for entry_id, since in (await store.note_sighting(present, now)).items():
        if since is None:
            await record_ruling(
                store, Vote(id=f"back/{now}", report_id=entry_id, at=now, ballot=Ballot.SERVICE_BACK)
            )
        elif now - since >= GONE_AFTER:
            # Once for each absence, so that a person's decision to restore it stands.
            gone = Vote(id=f"gone/{since}", report_id=entry_id, at=now, ballot=Ballot.SERVICE_GONE)
            await record_ruling(store, gone)
