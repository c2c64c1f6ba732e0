"""The files of the data folder, which only its user may read."""

from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from core.errors import InputError

PRIVATE_FILE, PRIVATE_FOLDER = 0o600, 0o700


@dataclass(frozen=True)
class DataFolder:
    path: Path

    @property
    def database(self) -> Path:
        return self.path / "firstlight.sqlite"

    @property
    def queues(self) -> Path:
        return self.path / "work.sqlite"

    @property
    def index(self) -> Path:
        return self.path / "index"

    def create(self) -> None:
        try:
            self.path.mkdir(mode=PRIVATE_FOLDER, parents=True, exist_ok=True)
            # The folder may be one that others can enter. SQLite gives its journals the database's mode.
            for file in (self.database, self.queues):
                if not file.exists():
                    file.touch(mode=PRIVATE_FILE)
            self.index.mkdir(mode=PRIVATE_FOLDER, exist_ok=True)
        except OSError as error:
            raise InputError(
                f"Cannot use the data folder {self.path}: {error.strerror}. Set FIRSTLIGHT_DATA_DIR."
            ) from None

    def claim(self) -> FileLock:
        """For the one `serve` that an embedded store may have."""
        lock = FileLock(self.path / "serve.lock", mode=PRIVATE_FILE)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise InputError(f"Another `firstlight serve` is using {self.path}. Stop it first.") from None
        return lock
