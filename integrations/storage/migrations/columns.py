"""Shorthand for migrations. Released ones use it, so it never changes."""

from typing import Any

from sqlalchemy import Column, ForeignKey, String


def required(name: str, kind: Any, *constraints: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, *constraints, nullable=False, **options)


def key(name: str) -> Column[Any]:
    return required(name, String, primary_key=True)


def thread(**options: Any) -> Column[Any]:
    return required("thread", String, ForeignKey("threads.key", ondelete="CASCADE"), **options)
