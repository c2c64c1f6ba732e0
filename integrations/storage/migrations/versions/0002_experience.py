"""Votes, experience and deadlines."""

from alembic import op
from sqlalchemy import Boolean, Column, DateTime, Integer, String, Text

from integrations.storage.migrations.columns import key, required, thread

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table("votes", key("report_id"), key("id"), required("body", Text))
    op.create_table(
        "entries",
        key("id"),
        required("revision", Integer),
        required("standing", Boolean),
        required("imported", Boolean),
        required("component", String),
        Column("private_to", String),
        Column("environment", String),
        Column("cluster", String),
        required("happened_at", DateTime),
        Column("expires_at", DateTime),
        required("in_telemetry", Boolean),
        Column("missing_since", DateTime),
        Column("signatures_edition", String, index=True),
        Column("lessons_edition", String, index=True),
        required("signature", Text),
        required("body", Text),
    )
    scope = ["private_to", "environment", "cluster"]
    op.create_index("ix_entries_service", "entries", ["component", "happened_at", "standing", *scope])
    op.create_index("ix_entries_imported", "entries", ["component", "imported", "happened_at"])
    op.create_index("ix_entries_time", "entries", ["happened_at", *scope])
    op.create_table("conflicts", key("older"), required("newer", String, primary_key=True, index=True))
    op.create_table(
        "reuses",
        key("entry_id"),
        key("report_id"),
        required("incident", String),
        Column("worked", Boolean),
        required("at", DateTime),
    )
    op.create_table(
        "deadlines",
        key("key"),
        thread(),
        required("kind", String),
        required("at", DateTime, index=True),
        required("body", Text),
    )
