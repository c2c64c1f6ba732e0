"""Opens the database, SQLite or PostgreSQL, and brings its schema up to date."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import ExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any
from uuid import uuid4

import structlog
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock
from sqlalchemy import URL, Connection, Executable, NullPool, Row, create_engine, event, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolExhausted
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from core.errors import InputError

log = structlog.get_logger()

_PRAGMAS = (
    "busy_timeout = 30000",
    "journal_mode = WAL",
    "foreign_keys = ON",
    # A deleted message must not linger in the file's free pages.
    "secure_delete = ON",
)
_MIGRATION_LOCK = 0x66697273
_CONNECT_SECONDS = "5"
# A finished task, which retention removes. SQLite skips a write that changes nothing.
_PROBE = text(
    "INSERT INTO inbox (id, thread, kind, at, received_at) VALUES (:id, '', '', '2000-01-01', '2000-01-01')"
)


class Database:
    def __init__(self, url: URL, engine: AsyncEngine) -> None:
        self.url = url
        self.embedded = is_sqlite(url)
        self.last_write_failed = False
        self._engine = engine
        # SQLite takes one writer, and its own waiting is a sleep that grows to 100 ms.
        self._writers = asyncio.Semaphore(1 if self.embedded else 1000)

    async def read(self, query: Executable) -> Sequence[Row[Any]]:
        async with self._engine.connect() as connection:
            return (await connection.execute(query)).all()

    async def column(self, query: Executable) -> list[Any]:
        return [row[0] for row in await self.read(query)]

    async def write(self, statement: Executable, rows: Sequence[dict[str, Any]] | None = None) -> int:
        """Returns the number of rows changed."""
        try:
            async with self._writers, self._engine.begin() as connection:
                result = await connection.execute(
                    statement, rows, execution_options={"preserve_rowcount": True}
                )
        except OperationalError as error:
            if not self.last_write_failed:
                log.error(
                    "Cannot write to the database. Is its disk full, or its server down?",
                    reason=str(error.orig),
                )
            self.last_write_failed = True
            raise
        self.last_write_failed = False
        return result.rowcount

    async def answers(self) -> bool:
        """A full disk still reads, so after a failed write this tries another."""
        try:
            await self.read(text("SELECT version_num FROM alembic_version"))
            if self.last_write_failed:
                await self.write(_PROBE, [{"id": uuid4().hex}])
        except (DBAPIError, PoolExhausted):
            return False
        return True


def sqlite_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def postgres_url(given: str) -> URL:
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgresql", "postgres"):
        raise InputError("FIRSTLIGHT_DATABASE_URL must look like postgresql://user:password@host/database.")
    return url.set(drivername="postgresql+psycopg", query={"connect_timeout": _CONNECT_SECONDS, **url.query})


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


@asynccontextmanager
async def open_database(place: Path | URL) -> AsyncIterator[Database]:
    url = sqlite_url(place) if isinstance(place, Path) else place
    await asyncio.to_thread(migrate, url)
    if is_sqlite(url):
        engine = create_async_engine(url.set(drivername="sqlite+aiosqlite"), hide_parameters=True)
        event.listen(engine.sync_engine, "connect", _configure)
    else:
        # The ping replaces connections that a restart of the server has closed.
        engine = create_async_engine(url, hide_parameters=True, pool_pre_ping=True)
    try:
        yield Database(url, engine)
    finally:
        await engine.dispose()


@contextmanager
def transaction(url: URL, **options: Any) -> Iterator[Connection]:
    """One that also holds schema changes and reads, which SQLite's driver would leave outside."""
    engine = create_engine(url, poolclass=NullPool, hide_parameters=True, **options)
    with plain_failures(url), engine.begin() as connection:
        if is_sqlite(url):
            connection.exec_driver_sql(f"PRAGMA {_PRAGMAS[0]}")
            connection.exec_driver_sql("BEGIN")
        yield connection


@contextmanager
def plain_failures(url: URL) -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        name = url.database if is_sqlite(url) else f"the database at {url.host}"
        raise InputError(f"Cannot use {name}: {str(error.orig).splitlines()[0]}.") from error


def migrate(url: URL) -> None:
    config = Config()
    config.set_main_option("script_location", "integrations.storage:migrations")
    with ExitStack() as stack:
        if is_sqlite(url):
            stack.enter_context(FileLock(f"{url.database}.lock"))
        connection = config.attributes["connection"] = stack.enter_context(transaction(url))
        if not is_sqlite(url):
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        try:
            command.upgrade(config, "head")
        except CommandError as error:
            raise InputError(
                f"{url.database} was written by a newer Firstlight. Upgrade this one."
            ) from error


def _configure(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    for pragma in _PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()
