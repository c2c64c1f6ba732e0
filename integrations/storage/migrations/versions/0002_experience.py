"""Votes and experience."""

from alembic import op
from sqlalchemy import Boolean, Column, DateTime, Integer, String, Text

from integrations.storage.migrations.columns import key, required

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table("votes", key("report_id"), key("id"), required("body", Text))
    op.create_table(
        "entries",
        key("id"),
        required("recallable", Boolean),
        required("component", String),
        required("channel", String),
        required("private", Boolean),
        Column("environment", String),
        Column("cluster", String),
        required("happened_at", DateTime),
        required("revision", Integer),
        Column("indexed_in", String),
        required("body", Text),
    )
    op.create_index("ix_entries_recall", "entries", ["component", "recallable", "happened_at"])
