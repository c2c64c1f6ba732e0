"""Deletes what has been kept long enough."""

from datetime import datetime, timedelta

from sqlalchemy import delete, exists

from integrations.storage.database import Database
from integrations.storage.tables import inbox, messages, postings, threads

# Slack retries a delivery for a day at most.
REDELIVERY_HORIZON = timedelta(days=2)


async def delete_expired(database: Database, now: datetime, keep_threads: timedelta) -> None:
    """A thread takes its messages and reports with it. Experience stays."""
    cutoff = now - keep_threads
    still_talking = exists().where(messages.c.thread == threads.c.key, messages.c.at >= cutoff)
    await database.write(delete(threads).where(threads.c.active_at < cutoff, ~still_talking))
    thread_kept = exists().where(threads.c.key == postings.c.thread)
    await database.write(delete(postings).where(postings.c.begun_at < cutoff, ~thread_kept))
    await database.write(
        delete(inbox).where(inbox.c.received_at < now - REDELIVERY_HORIZON, inbox.c.body.is_(None))
    )
