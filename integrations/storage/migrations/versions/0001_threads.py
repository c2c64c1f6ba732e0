"""Threads, their messages and reports, and queued work."""

from alembic import op
from sqlalchemy import BigInteger, Column, DateTime, String, Text

from integrations.storage.migrations.columns import key, required, thread

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "threads", key("key"), required("active_at", DateTime, index=True), required("body", Text)
    )
    op.create_table(
        "messages",
        thread(primary_key=True),
        key("id"),
        required("at", DateTime),
        required("changed_at", DateTime),
        required("revision", BigInteger),
        Column("body", Text),
    )
    op.create_index("ix_messages_revision", "messages", ["thread", "revision"])
    op.create_table(
        "reports",
        key("id"),
        thread(index=True),
        required("channel", String),
        Column("message_id", String),
        required("saved_at", DateTime),
        required("body", Text),
    )
    op.create_index("ix_reports_message", "reports", ["channel", "message_id"])
    op.create_table(
        "inbox",
        key("id"),
        required("thread", String),
        required("kind", String),
        required("at", DateTime),
        required("received_at", DateTime, index=True),
        Column("body", Text),
    )
    op.create_table(
        "postings",
        key("key"),
        required("thread", String),
        required("begun_at", DateTime, index=True),
        Column("message_id", String),
        Column("showing", String),
    )
