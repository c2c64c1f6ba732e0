"""A backup is one SQLite file, whichever database it came from and whichever it goes to."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, MetaData, inspect, select

from core.errors import InputError
from integrations.storage.database import is_sqlite, migrate, sqlite_url, transaction

_BATCH = 2000
_NOT_COPIED = ("alembic_version", "replicas")


def back_up(source: URL, path: Path) -> None:
    """From one snapshot, so the bot can go on running."""
    if path.exists():
        raise InputError(f"{path} already exists. Give a new name.")
    try:
        with TemporaryDirectory(dir=path.parent) as scratch:
            (partial := Path(scratch, "backup")).touch(mode=0o600)
            migrate(sqlite_url(partial))
            snapshot = {} if is_sqlite(source) else {"isolation_level": "REPEATABLE READ"}
            with transaction(source, **snapshot) as reading, transaction(sqlite_url(partial)) as writing:
                _copy(reading, writing)
            partial.rename(path)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None


def restore(path: Path, target: URL) -> None:
    with TemporaryDirectory() as scratch:
        # An older backup is migrated, but never the only copy of it.
        copy = sqlite_url(Path(shutil.copyfile(path, Path(scratch, path.name))))
        with transaction(copy) as reading:
            if not inspect(reading).has_table("entries"):
                raise InputError(f"{path} is not a Firstlight backup.")
        migrate(copy)
        with transaction(copy) as reading, transaction(target) as writing:
            _copy(reading, writing)


def _copy(reading: Connection, writing: Connection) -> None:
    # Reflected, so that stored values pass through as the text that they are.
    schema = MetaData()
    schema.reflect(reading if reading.dialect.name == "sqlite" else writing)
    for table in (it for it in schema.sorted_tables if it.name not in _NOT_COPIED):
        if writing.execute(select(table).limit(1)).first():
            raise InputError("The database already holds data, so nothing was restored. Use an empty one.")
        for rows in (
            reading.execute(select(table), execution_options={"yield_per": _BATCH}).mappings().partitions()
        ):
            writing.execute(table.insert(), [dict(row) for row in rows])
