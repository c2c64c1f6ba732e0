"""Orders a ride from HotROD, Jaeger's example application, and has Firstlight account for the trace.

HotROD cannot be told an address to listen on, so it only ever runs in a network namespace that has
nothing but loopback. Jaeger and the reader have to be in there with it.
"""

import fcntl
import json
import socket
import struct
import subprocess
import sys
from collections import Counter
from pathlib import Path

import httpx
import pytest

from bot.source_settings import SourceSettings
from bot.sources import telemetry_source
from core.evidence.trace.account import open_trace
from tests.servers.jaeger import jaeger
from tests.servers.process import eventually, program, running

_ISOLATED = ["unshare", "--map-root-user", "--net"]
_SET_INTERFACE_FLAGS, _UP = 0x8914, 1
_FRONTEND = "http://127.0.0.1:8080"


def ride_and_account(folder, *, query_delay):
    """Returns Jaeger's own `trace`, and Firstlight's `account` of it."""
    for name in ("example-hotrod", "jaeger-all-in-one", "unshare"):
        program(name)
    if (probe := subprocess.run([*_ISOLATED, "true"], capture_output=True, text=True)).returncode:
        pytest.skip(f"HotROD needs a network namespace of its own: {probe.stderr.strip()}")
    command = [*_ISOLATED, sys.executable, "-m", __name__, folder, query_delay]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def _ride(folder, query_delay):
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "the namespace has more than loopback"
    with socket.socket() as any_socket:
        fcntl.ioctl(any_socket, _SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", _UP))
    command = [program("example-hotrod"), "all", f"--fix-db-query-delay={query_delay}"]
    with (
        jaeger(folder) as server,
        running(command, ready=_FRONTEND, folder=folder, env={"JAEGER_ENDPOINT": server.thrift_url}),
    ):
        eventually(lambda: httpx.get(f"{_FRONTEND}/dispatch?customer=123", timeout=30).is_success, "a ride")

        def whole_trace():
            search = {"service": "frontend", "operation": "HTTP GET /dispatch"}
            traces = httpx.get(f"{server.url}/api/traces", params=search).json()["data"]
            return next((it for it in traces if _is_whole(it)), None)

        trace = eventually(whole_trace, "every service's spans")
        account = open_trace(telemetry_source(SourceSettings(jaeger_url=server.url)), trace["traceID"])
        return {"trace": trace, "account": list(map(str, account))}


def _is_whole(trace):
    """Each service sends its spans in its own time."""
    spans = trace["spans"]
    worked = Counter(it["operationName"] for it in spans if all(tag["key"] != "error" for tag in it["tags"]))
    parents = {reference["spanID"] for span in spans for reference in span["references"]}
    leaves = worked["SQL SELECT"], worked["GetDriver"], worked["HTTP GET /route"]
    return leaves == (1, 10, 10) and parents <= {span["spanID"] for span in spans}


if __name__ == "__main__":
    print(json.dumps(_ride(Path(sys.argv[1]), sys.argv[2])))
