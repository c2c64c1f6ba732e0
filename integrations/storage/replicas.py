"""Which replicas are alive. Each counts its own pulse, so their clocks need not agree."""

import time
from uuid import uuid4

from sqlalchemy import BigInteger, Column, String, Table, delete, select

from integrations.storage.database import Database
from integrations.storage.tables import metadata
from integrations.storage.upsert import insert

PULSE_SECONDS = 2
MISSED_PULSES = 7
"""Counted only while the database answers, so that its restart kills nobody."""

replicas = Table(
    "replicas", metadata, Column("id", String, primary_key=True), Column("pulse", BigInteger, nullable=False)
)


class Replicas:
    def __init__(self, database: Database) -> None:
        self._database = database
        # An embedded store has one process, and its successor takes up its work under the same name.
        self.me = "embedded" if database.embedded else f"{time.time_ns()}-{uuid4().hex[:8]}"
        self.leading = database.embedded
        """The oldest replica alive does the upkeep that must not be done twice at once."""
        self._seen: dict[str, tuple[int, int]] = {}

    async def beat(self) -> list[str]:
        """Returns those that have died."""
        if self._database.embedded:
            return []
        alive = insert(replicas).values(id=self.me, pulse=0)
        await self._database.write(
            alive.on_conflict_do_update(index_elements=["id"], set_={"pulse": replicas.c.pulse + 1})
        )
        earlier, self._seen = self._seen, {}
        for row in await self._database.read(select(replicas)):
            last_pulse, missed = earlier.get(row.id, (-1, 0))
            self._seen[row.id] = row.pulse, missed + 1 if row.pulse == last_pulse else 0
        dead = [id_ for id_, (_, missed) in self._seen.items() if missed >= MISSED_PULSES]
        self.leading = self.me == min(self._seen.keys() - set(dead), default=None)
        return dead

    async def bury(self, dead: list[str]) -> None:
        await self._database.write(delete(replicas).where(replicas.c.id.in_(dead)))
