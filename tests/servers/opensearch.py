"""One small OpenSearch node."""

import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

import httpx

from tests.servers.process import SERVERS, free_addresses, program, running

NOBODY = 65534
_JVM = (
    "-Xms512m\n-Xmx512m\n-XX:+UseSerialGC\n-XX:TieredStopAtLevel=1\n-Djava.io.tmpdir=${OPENSEARCH_TMPDIR}\n"
)


@contextmanager
def opensearch():
    """It refuses to run as root, and its user needs a folder that it can reach."""
    server = Path(program("opensearch")).resolve()
    home = server.parents[1]
    http, transport = (address.rpartition(":")[2] for address in free_addresses(2))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        config = shutil.copytree(home / "config", folder / "config")
        (config / "jvm.options").write_text(f"{_JVM}-javaagent:{home}/agent/opensearch-agent.jar\n")
        user = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}
        for path in [folder, *folder.rglob("*")] if user else []:
            os.chown(path, NOBODY, NOBODY)
        settings = {
            "discovery.type": "single-node",
            "network.host": "127.0.0.1",
            "http.port": http,
            "transport.port": transport,
            "path.data": folder / "data",
            "path.logs": folder / "logs",
            "cluster.routing.allocation.disk.threshold_enabled": "false",
        }
        env = {"OPENSEARCH_PATH_CONF": str(config), "OPENSEARCH_TMPDIR": name, "TMPDIR": name}
        if (java := SERVERS / "conda/lib/jvm").is_dir():
            env["OPENSEARCH_JAVA_HOME"] = str(java)
        command = [server, *(f"-E{key}={value}" for key, value in settings.items())]
        url = f"http://127.0.0.1:{http}"
        with running(
            command, ready=f"{url}/_cluster/health?wait_for_status=green", folder=folder, env=env, **user
        ):
            yield url


def index_documents(url, index, documents, *, shards=1):
    """`documents` is a frame, with a column for each field."""
    settings = {"settings": {"number_of_shards": shards, "number_of_replicas": 0}}
    httpx.put(f"{url}/{index}", json=settings, timeout=60).raise_for_status()
    for batch in documents.iter_slices(10_000):
        body = "".join(f'{{"index":{{}}}}\n{line}\n' for line in batch.write_ndjson().split("\n") if line)
        headers = {"Content-Type": "application/x-ndjson"}
        answer = httpx.post(f"{url}/{index}/_bulk?refresh=true", content=body, headers=headers, timeout=120)
        assert not answer.json()["errors"], answer.text[:1000]


def index_logs(url, index, logs, **options):
    """From the `logs` table of a telemetry folder."""
    stamped = logs.with_columns(logs["time"].dt.strftime("%Y-%m-%dT%H:%M:%S%.6fZ")).rename(
        {"time": "@timestamp"}
    )
    index_documents(url, index, stamped, **options)
