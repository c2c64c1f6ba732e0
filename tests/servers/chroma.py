"""A Chroma server on loopback."""

import sys
from contextlib import contextmanager
from pathlib import Path

from tests.servers.process import free_addresses, running


@contextmanager
def chroma(folder):
    [address] = free_addresses(1)
    host, _, port = address.partition(":")
    command = [
        Path(sys.executable).with_name("chroma"),
        "run",
        "--path",
        folder / "chroma",
        "--host",
        host,
        "--port",
        port,
    ]
    quiet = {"ANONYMIZED_TELEMETRY": "False", "ORT_DISABLE_TELEMETRY": "1"}
    with running(command, ready=f"http://{address}/api/v2/heartbeat", folder=folder, env=quiet):
        yield f"http://{address}"
