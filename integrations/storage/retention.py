"""Deletes what has been kept long enough."""

from datetime import datetime, timedelta

from sqlalchemy import delete, exists, select, text

from core.conversation.records import ThreadState
from core.messages import ThreadRef
from integrations.storage.alerts import alerts
from integrations.storage.changes import changes
from integrations.storage.database import Database
from integrations.storage.history import removal_of
from integrations.storage.history_tables import notes
from integrations.storage.tables import inbox, messages, postings, threads
from integrations.storage.upsert import insert

# Slack retries a delivery for a day at most.
REDELIVERY_HORIZON = timedelta(days=2)


async def delete_expired(database: Database, now: datetime, keep_threads: timedelta) -> None:
    """A thread takes its messages and reports with it. Experience and history stay."""
    cutoff = now - keep_threads
    still_talking = exists().where(messages.c.thread == threads.c.key, messages.c.at >= cutoff)
    await database.write(delete(threads).where(threads.c.active_at < cutoff, ~still_talking))
    await _listen_for_deletions(database, now)
    incident_kept = exists().where(threads.c.key == alerts.c.incident)
    await database.write(delete(alerts).where(alerts.c.told, alerts.c.started_at < cutoff, ~incident_kept))
    await database.write(delete(changes).where(changes.c.at < cutoff))
    thread_kept = exists().where(threads.c.key == postings.c.thread)
    await database.write(delete(postings).where(postings.c.begun_at < cutoff, ~thread_kept))
    await database.write(
        delete(inbox).where(inbox.c.received_at < now - REDELIVERY_HORIZON, inbox.c.body.is_(None))
    )
    # The journal still holds the pages that deleted text was on.
    if database.embedded:
        await database.read(text("PRAGMA wal_checkpoint(TRUNCATE)"))


async def delete_old_history(database: Database, now: datetime, keep: timedelta) -> None:
    await database.write(removal_of(notes.c.at < now - keep))


async def _listen_for_deletions(database: Database, now: datetime) -> None:
    """Events of unknown threads are dropped at the door, so a thread with notes stays known, and empty."""
    unknown = select(notes.c.thread).where(
        notes.c.body.is_not(None), notes.c.thread.not_in(select(threads.c.key))
    )
    rows = [
        {"key": key, "active_at": now, "body": ThreadState(thread=ThreadRef.from_key(key), muted=True)}
        for key in await database.column(unknown.distinct())
    ]
    if rows:
        await database.write(insert(threads).on_conflict_do_nothing(), rows)
