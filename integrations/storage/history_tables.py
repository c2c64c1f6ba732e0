"""The tables of history."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, String, Table, Text

from core.history.note import Note
from integrations.storage.columns import Json, Moment
from integrations.storage.tables import metadata

# Notes outlive their thread, so they hold no key to it.
notes = Table(
    "notes",
    metadata,
    Column("id", String, primary_key=True),
    Column("thread", String, nullable=False, index=True),
    Column("at", Moment, nullable=False),
    Column("message_revision", BigInteger, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("indexed_in", String),
    # Both are null once removed. The row stays until the index has dropped it too.
    Column("text", Text),
    Column("body", Json(Note)),
)

# The last revision of each thread's messages that was read for notes.
bookmarks = Table(
    "bookmarks",
    metadata,
    Column("thread", String, ForeignKey("threads.key", ondelete="CASCADE"), primary_key=True),
    Column("revision", BigInteger, nullable=False),
)
