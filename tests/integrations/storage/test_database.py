import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from core.errors import InputError
from core.memory.remembered import remember
from core.messages import Message, MessageRef, ThreadRef
from integrations.storage.database import open_database, postgres_url, transaction
from integrations.storage.replicas import replicas
from integrations.storage.retention import delete_expired
from integrations.storage.stores import sql_stores

START = datetime(2026, 3, 3, tzinfo=UTC)


@pytest.fixture
async def path(tmp_path):
    async with open_database(path := tmp_path / "store.sqlite"):
        pass
    return path


@pytest.mark.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)
async def test_the_migrations_build_the_schema_that_the_code_expects(path, database_url):
    async with open_database(postgres_url(database_url) if database_url else path) as database:
        await delete_expired(database, START, keep_threads=timedelta(days=30))
        with transaction(database.url) as connection:
            assert compare_metadata(MigrationContext.configure(connection), replicas.metadata) == []


async def test_a_store_from_a_newer_release_is_refused(path):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")

    with pytest.raises(InputError, match="newer Firstlight"):
        async with open_database(path):
            pass


async def test_a_damaged_store_is_named_and_left_as_it_is(path):
    path.write_bytes(b"not a database" * 100)

    with pytest.raises(InputError, match="not a database"):
        async with open_database(path):
            pass

    assert path.read_bytes() == b"not a database" * 100


async def test_a_thread_is_really_deleted_once_it_has_been_silent_for_long_enough(path):
    async with open_database(path) as database:
        stores = sql_stores(database, lambda: START)
        for name, last_spoken in (("silent", START), ("talking", START + timedelta(days=20))):
            await stores.threads.open(thread := ThreadRef("C1", name))
            said = Message(
                ref=MessageRef(thread, "1"), author="U1", at=last_spoken, text=f"words of the {name}"
            )
            await stores.messages.add([remember(said)])

        await delete_expired(database, START + timedelta(days=31), keep_threads=timedelta(days=30))

    assert b"words of the talking" in path.read_bytes()
    assert b"words of the silent" not in path.read_bytes()
