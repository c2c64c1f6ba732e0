"""The tables of experience."""

from sqlalchemy import Boolean, Column, Index, Integer, String, Table

from core.experience.entry import Entry
from core.experience.votes import Vote
from integrations.storage.columns import Json, Moment
from integrations.storage.tables import metadata

# Votes and entries outlive their thread, so they hold no key to it.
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
    Column("recallable", Boolean, nullable=False),
    Column("component", String, nullable=False),
    Column("channel", String, nullable=False),
    Column("private", Boolean, nullable=False),
    Column("environment", String),
    Column("cluster", String),
    Column("happened_at", Moment, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("indexed_in", String),
    Column("body", Json(Entry), nullable=False),
    Index("ix_entries_recall", "component", "recallable", "happened_at"),
)
