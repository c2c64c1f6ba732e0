"""The tables of experience. Its rows outlive their thread, so they hold no key to it."""

from sqlalchemy import Boolean, Column, Index, Integer, String, Table

from core.experience.entry import Entry
from core.experience.signature import Signature
from core.experience.votes import Vote
from integrations.storage.columns import Json, Moment
from integrations.storage.tables import metadata

votes = Table(
    "votes",
    metadata,
    Column("report_id", String, primary_key=True),
    Column("id", String, primary_key=True),
    Column("body", Json(Vote), nullable=False),
)

entries = Table(
    "entries",
    metadata,
    Column("id", String, primary_key=True),
    Column("revision", Integer, nullable=False),
    # By its own record. Expiry and newer entries are weighed on reading.
    Column("standing", Boolean, nullable=False),
    Column("imported", Boolean, nullable=False),
    Column("component", String, nullable=False),
    Column("private_to", String),
    Column("environment", String),
    Column("cluster", String),
    Column("happened_at", Moment, nullable=False),
    Column("expires_at", Moment),
    Column("in_telemetry", Boolean, nullable=False),
    Column("missing_since", Moment),
    Column("signatures_edition", String, index=True),
    Column("lessons_edition", String, index=True),
    Column("signature", Json(Signature), nullable=False),
    Column("body", Json(Entry), nullable=False),
    # These hold all that recall filters on, so that it reads only the rows that it returns.
    Index(
        "ix_entries_service", "component", "happened_at", "standing", "private_to", "environment", "cluster"
    ),
    Index("ix_entries_imported", "component", "imported", "happened_at"),
    Index("ix_entries_time", "happened_at", "private_to", "environment", "cluster"),
)

conflicts = Table(
    "conflicts",
    metadata,
    Column("older", String, primary_key=True),
    Column("newer", String, primary_key=True, index=True),
)

reuses = Table(
    "reuses",
    metadata,
    Column("entry_id", String, primary_key=True),
    Column("report_id", String, primary_key=True),
    Column("incident", String, nullable=False),
    Column("worked", Boolean),
    Column("at", Moment, nullable=False),
)
