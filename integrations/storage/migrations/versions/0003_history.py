"""Long-term history."""

from alembic import op
from sqlalchemy import BigInteger, Column, DateTime, Integer, String, Text

from integrations.storage.migrations.columns import key, required, thread

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "notes",
        key("id"),
        required("thread", String, index=True),
        required("at", DateTime),
        required("message_revision", BigInteger),
        required("revision", Integer),
        Column("indexed_in", String),
        Column("text", Text),
        Column("body", Text),
    )
    op.create_table("bookmarks", thread(primary_key=True), required("revision", BigInteger))
