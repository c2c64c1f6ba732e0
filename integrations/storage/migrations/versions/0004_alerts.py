"""Alerts, announced changes, and a quick count of the work that is waiting."""

from alembic import op
from sqlalchemy import Boolean, Column, DateTime, String, Text, text

from integrations.storage.migrations.columns import key, required

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "alerts",
        key("id"),
        required("started_at", DateTime, index=True),
        Column("ended_at", DateTime),
        required("told", Boolean, index=True),
        Column("incident", String, index=True),
        required("body", Text),
    )
    pending = text("body IS NOT NULL")
    op.create_index("ix_inbox_pending", "inbox", ["kind"], sqlite_where=pending, postgresql_where=pending)
    op.create_table("changes", key("id"), required("at", DateTime, index=True), required("body", Text))
