"""The schema. A `body` holds the whole value, and the columns beside it are what queries need.

Any change here needs a migration.
"""

from typing import Any

from sqlalchemy import BigInteger, Column, ForeignKey, Index, MetaData, String, Table, Text, text

from core.conversation.records import FiledReport, ThreadState
from core.memory.remembered import Remembered
from integrations.storage.columns import Json, Moment

metadata = MetaData()
_PENDING = text("body IS NOT NULL")


def _thread_column(**options: Any) -> Column[str]:
    return Column("thread", String, ForeignKey("threads.key", ondelete="CASCADE"), nullable=False, **options)


threads = Table(
    "threads",
    metadata,
    Column("key", String, primary_key=True),
    Column("active_at", Moment, nullable=False, index=True),
    Column("body", Json(ThreadState), nullable=False),
)

messages = Table(
    "messages",
    metadata,
    _thread_column(primary_key=True),
    Column("id", String, primary_key=True),
    Column("at", Moment, nullable=False),
    Column("changed_at", Moment, nullable=False),
    # Rises with each write to the thread, so a reader can ask for only what it has not seen.
    Column("revision", BigInteger, nullable=False),
    # Null once deleted. The row stays, so that a late delivery cannot bring the message back.
    Column("body", Json(Remembered)),
    Index("ix_messages_revision", "thread", "revision"),
)

reports = Table(
    "reports",
    metadata,
    Column("id", String, primary_key=True),
    _thread_column(index=True),
    Column("channel", String, nullable=False),
    Column("message_id", String),
    Column("saved_at", Moment, nullable=False),
    Column("body", Json(FiledReport), nullable=False),
    Index("ix_reports_message", "channel", "message_id"),
)

inbox = Table(
    "inbox",
    metadata,
    Column("id", String, primary_key=True),
    Column("thread", String, nullable=False),
    Column("kind", String, nullable=False),
    Column("at", Moment, nullable=False),
    Column("received_at", Moment, nullable=False, index=True),
    # Null once done. The row stays, so that a redelivery is recognised.
    Column("body", Text),
    Index("ix_inbox_pending", "kind", sqlite_where=_PENDING, postgresql_where=_PENDING),
)

postings = Table(
    "postings",
    metadata,
    Column("key", String, primary_key=True),
    Column("thread", String, nullable=False),
    Column("begun_at", Moment, nullable=False, index=True),
    Column("message_id", String),
    Column("showing", String),
)
