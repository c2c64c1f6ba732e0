"""Jaeger, with its traces in memory."""

from contextlib import contextmanager
from dataclasses import dataclass

import httpx
import polars as pl

from tests.servers.process import eventually, free_addresses, program, running

_LISTENERS = [
    "query.http-server.host-port",
    "collector.zipkin.host-port",
    "collector.http-server.host-port",
    "admin.http.host-port",
    "collector.grpc-server.host-port",
    "query.grpc-server.host-port",
    "http-server.host-port",
]
# Nothing uses these. The kernel picks their ports, since one that is free for TCP may be taken for UDP.
_UDP_LISTENERS = [
    "processor.jaeger-binary.server-host-port",
    "processor.jaeger-compact.server-host-port",
    "processor.zipkin-compact.server-host-port",
]


@dataclass
class Jaeger:
    url: str
    zipkin_url: str
    """Takes Zipkin v2 JSON."""
    thrift_url: str
    admin_url: str

    def load(self, spans):
        """From the `spans` table of a telemetry folder, with hexadecimal ids."""
        failed = pl.col("error") if "error" in spans else pl.lit(False)
        place = ["environment"] if "environment" in spans else []
        zipkin = spans.select(
            traceId="trace_id",
            id="span_id",
            parentId=pl.when(pl.col("parent_id").str.contains("^[0-9a-f]+$")).then("parent_id"),
            name="operation",
            timestamp=pl.col("time").dt.epoch("us"),
            duration=pl.col("duration_us").cast(pl.Int64).clip(1),
            localEndpoint=pl.struct(serviceName="service"),
            tags=pl.struct(*place, error=pl.when(failed).then(pl.lit("true"))),
        )
        expected = self._saved() + len(zipkin)
        for batch in zipkin.iter_slices(5000):
            tagged = [it | {"tags": {k: v for k, v in it["tags"].items() if v}} for it in batch.to_dicts()]
            httpx.post(self.zipkin_url, json=tagged, timeout=60).raise_for_status()
        eventually(lambda: self._saved() >= expected, "the spans to be stored")

    def _saved(self):
        lines = httpx.get(f"{self.admin_url}/metrics").text.splitlines()
        saved = [it for it in lines if it.startswith("jaeger_spans_saved_by_svc_total")]
        return sum(float(it.split()[-1]) for it in saved)


@contextmanager
def jaeger(folder):
    addresses = free_addresses(len(_LISTENERS))
    flags = [f"--{flag}={address}" for flag, address in zip(_LISTENERS, addresses, strict=True)]
    flags += [f"--{flag}=127.0.0.1:0" for flag in _UDP_LISTENERS]
    query, zipkin, thrift, admin = (f"http://{address}" for address in addresses[:4])
    command = [program("jaeger-all-in-one"), *flags, "--collector.queue-size=1000000"]
    # It would send traces of itself to the default agent port, which is not its own.
    env = {"SPAN_STORAGE_TYPE": "memory", "JAEGER_DISABLED": "true"}
    with running(command, ready=f"{query}/api/services", folder=folder, env=env):
        yield Jaeger(query, f"{zipkin}/api/v2/spans", f"{thrift}/api/traces", admin)
