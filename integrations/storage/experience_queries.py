"""The parts of an entry's standing that SQL works out on reading: visibility, supersession and reuse."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Row, Select, func, or_, select

from core.experience.entry import Entry, Reuse, State
from core.ports import Scope
from integrations.storage.experience_tables import conflicts, entries, reuses

_newer = entries.alias("newer")
_superseded_by = (
    select(conflicts.c.newer)
    .join(_newer, _newer.c.id == conflicts.c.newer)
    .where(conflicts.c.older == entries.c.id, _newer.c.standing)
    .limit(1)
    .scalar_subquery()
)


def _over_reuses(measure: Any, *, worked: bool) -> Any:
    own = reuses.c.entry_id == entries.c.id
    return select(measure).where(own, reuses.c.worked.is_(worked)).scalar_subquery()


_incidents = func.count(reuses.c.incident.distinct())

whole_entries: Select[Any] = select(
    entries.c.body,
    entries.c.expires_at,
    _superseded_by.label("superseded_by"),
    _over_reuses(_incidents, worked=True).label("worked"),
    _over_reuses(_incidents, worked=False).label("failed"),
    _over_reuses(func.max(reuses.c.at), worked=True).label("last_worked_at"),
)


def visible_in(scope: Scope) -> list[ColumnElement[bool]]:
    # Most threads never name their environment or cluster, and silence contradicts nothing.
    asked = (
        (entries.c.private_to, scope.channel),
        (entries.c.environment, scope.environment),
        (entries.c.cluster, scope.cluster),
    )
    return [or_(column.is_(None), column == value) for column, value in asked if value is not None]


def recallable_in(scope: Scope, now: datetime) -> list[ColumnElement[bool]]:
    unexpired = or_(entries.c.expires_at.is_(None), entries.c.expires_at > now)
    return [entries.c.standing.is_(True), *visible_in(scope), unexpired, _superseded_by.is_(None)]


def entry_in(row: Row[Any], now: datetime) -> Entry:
    entry: Entry = row.body
    reuse = Reuse(worked=row.worked, failed=row.failed, last_worked_at=row.last_worked_at)
    state, superseded_by = entry.state, None
    if state.recallable and row.expires_at and row.expires_at <= now:
        state = State.EXPIRED
    elif state.recallable and (row.superseded_by or (entry.guide and entry.guide.replaced)):
        state, superseded_by = State.SUPERSEDED, row.superseded_by
    return replace(entry, state=state, reuse=reuse, superseded_by=superseded_by)
