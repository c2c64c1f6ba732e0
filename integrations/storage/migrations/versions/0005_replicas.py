"""The pulse of each replica."""

from alembic import op
from sqlalchemy import BigInteger

from integrations.storage.migrations.columns import key, required

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table("replicas", key("id"), required("pulse", BigInteger))
