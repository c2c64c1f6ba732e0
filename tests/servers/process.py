"""Finds a server's program, and runs it for the length of a `with` block."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import pytest

SERVERS = Path(os.environ.get("SERVERS_DIR") or Path(__file__).parents[2] / ".servers")
START_SECONDS = 180


def unavailable(reason):
    if os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)


def program(name):
    folders = [SERVERS / "debian/usr/bin", SERVERS / "conda/bin", os.environ["PATH"]]
    found = shutil.which(name, path=os.pathsep.join(map(str, folders)))
    return found or unavailable(f"{name} is not installed: run .ci/install-servers")


def free_addresses(count):
    with ExitStack() as stack:
        sockets = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [f"127.0.0.1:{it.getsockname()[1]}" for it in sockets]


def eventually(condition, what, seconds=30):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            if result := condition():
                return result
        time.sleep(0.1)
    raise TimeoutError(f"waited in vain for {what}")


@contextmanager
def running(command, *, ready, folder, env=None, **options):
    """Waits until the URL `ready` answers. The server's output goes to a log in `folder`."""
    log = folder / f"{Path(command[0]).name}.log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            list(map(str, command)),
            cwd=folder,
            env=os.environ | (env or {}),
            stdout=output,
            stderr=subprocess.STDOUT,
            **options,
        )

    def is_ready():
        assert process.poll() is None, log.read_text()[-3000:]
        return httpx.get(ready, timeout=30, verify=False).is_success

    try:
        eventually(is_ready, ready, START_SECONDS)
        yield process
    finally:
        process.kill()
        process.wait()
