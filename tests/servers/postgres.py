"""A PostgreSQL server on loopback, which can be restarted."""

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path

from tests.servers.process import SERVERS, free_addresses, unavailable

NOBODY = 65534


class Postgres:
    """It refuses to run as root, and its user needs a folder that it can reach."""

    def __enter__(self):
        folders = [
            SERVERS / "postgres/bin",
            *sorted(Path("/usr/lib/postgresql").glob("*/bin")),
            os.environ["PATH"],
        ]
        initdb = shutil.which("initdb", path=os.pathsep.join(map(str, folders)))
        self._programs = Path(
            initdb or unavailable("PostgreSQL is not installed: run .ci/install-servers")
        ).parent
        self._folder, self._numbers = tempfile.mkdtemp(), count()
        self._user = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}
        if self._user:
            os.chown(self._folder, NOBODY, NOBODY)
        [self.address] = free_addresses(1)
        self._run(
            "initdb", "--username=firstlight", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"
        )
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        host, _, port = self.address.partition(":")
        options = f"-h {host} -p {port} -k '' -c fsync=off -c max_connections=200"
        self._run("pg_ctl", "start", "--wait", f"--log={self._folder}/log", f"--options={options}")

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self):
        import psycopg

        name = f"test{next(self._numbers)}"
        with psycopg.connect(
            f"postgresql://firstlight@{self.address}/postgres", autocommit=True
        ) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"postgresql://firstlight@{self.address}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, f"--pgdata={self._folder}/data", *arguments]
        subprocess.run(command, check=True, cwd=self._folder, stdout=subprocess.DEVNULL, **self._user)
