"""Alembic migrations. Each released schema must upgrade to the newest."""
