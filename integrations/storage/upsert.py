"""`INSERT … ON CONFLICT`, which SQLite took from PostgreSQL, so one statement serves both."""

from sqlalchemy.dialects.postgresql import insert

__all__ = ["insert"]
