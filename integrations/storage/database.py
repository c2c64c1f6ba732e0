"""Opens the SQLite file, bringing its schema up to date."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock
from sqlalchemy import URL, Executable, Row, create_engine, event, text
from sqlalchemy.exc import DatabaseError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from core.errors import InputError

_PRAGMAS = (
    "busy_timeout = 30000",
    "foreign_keys = ON",
    # A deleted message must not linger in the file's free pages.
    "secure_delete = ON",
)


class Database:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    async def read(self, query: Executable) -> Sequence[Row[Any]]:
        async with self._engine.connect() as connection:
            return (await connection.execute(query)).all()

    async def column(self, query: Executable) -> list[Any]:
        return [row[0] for row in await self.read(query)]

    async def answers(self) -> bool:
        try:
            await self.read(text("SELECT version_num FROM alembic_version"))
        except DatabaseError:
            return False
        return True

    async def write(self, statement: Executable, rows: Sequence[dict[str, Any]] | None = None) -> int:
        """Returns the number of rows changed."""
        async with self._engine.begin() as connection:
            return (await connection.execute(statement, rows)).rowcount


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    await asyncio.to_thread(_migrate, path)
    engine = create_async_engine(URL.create("sqlite+aiosqlite", database=str(path)), hide_parameters=True)
    event.listen(engine.sync_engine, "connect", _configure)
    try:
        yield Database(engine)
    finally:
        await engine.dispose()


def _configure(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    for pragma in _PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _migrate(path: Path) -> None:
    config = Config()
    config.set_main_option("script_location", "integrations.storage:migrations")
    engine = create_engine(URL.create("sqlite", database=str(path)))
    try:
        with FileLock(f"{path}.lock"), engine.begin() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            # The driver opens no transaction for schema changes, and half a migration is no use.
            connection.exec_driver_sql("BEGIN")
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    except DatabaseError as error:
        raise InputError(f"Cannot open {path}: {error.orig}.") from error
    except CommandError as error:
        raise InputError(f"{path} was written by a newer Firstlight. Upgrade this one.") from error
    finally:
        engine.dispose()
