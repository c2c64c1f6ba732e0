"""The first schema."""

from typing import Any

from alembic import op
from sqlalchemy import Boolean, Column, DateTime, ForeignKey, Integer, String, Text

revision = "0001"
down_revision = None


def _required(name: str, kind: Any, *constraints: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, *constraints, nullable=False, **options)


def _key(name: str) -> Column[Any]:
    return _required(name, String, primary_key=True)


def _thread(**options: Any) -> Column[Any]:
    return _required("thread", String, ForeignKey("threads.key", ondelete="CASCADE"), **options)


def upgrade() -> None:
    op.create_table(
        "threads", _key("key"), _required("active_at", DateTime, index=True), _required("body", Text)
    )
    op.create_table(
        "messages",
        _thread(primary_key=True),
        _key("id"),
        _required("at", DateTime),
        _required("changed_at", DateTime),
        _required("lasting", Boolean),
        Column("body", Text),
    )
    op.create_index("ix_messages_recall", "messages", ["thread", "lasting", "at"])
    op.create_table(
        "reports",
        _key("id"),
        _thread(index=True),
        _required("channel", String),
        Column("message_id", String),
        _required("saved_at", DateTime),
        _required("body", Text),
    )
    op.create_index("ix_reports_message", "reports", ["channel", "message_id"])
    op.create_table("votes", _key("report_id"), _key("id"), _required("body", Text))
    op.create_table(
        "entries",
        _key("id"),
        _required("recallable", Boolean),
        _required("component", String),
        _required("channel", String),
        _required("private", Boolean),
        Column("environment", String),
        Column("cluster", String),
        _required("happened_at", DateTime),
        _required("revision", Integer),
        Column("indexed_in", String),
        _required("body", Text),
    )
    op.create_index("ix_entries_recall", "entries", ["component", "recallable", "happened_at"])
    op.create_table(
        "inbox",
        _key("id"),
        _required("thread", String),
        _required("kind", String),
        _required("at", DateTime),
        _required("received_at", DateTime, index=True),
        Column("body", Text),
    )
    op.create_table(
        "postings",
        _key("key"),
        _required("thread", String),
        _required("begun_at", DateTime, index=True),
        Column("message_id", String),
    )
