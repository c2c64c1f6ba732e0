"""Prometheus, VictoriaMetrics and Alertmanager. Samples are frames of `series`, `time` and `value`."""

import subprocess
from contextlib import contextmanager

import httpx
import polars as pl
import yaml

from tests.servers.process import eventually, free_addresses, program, running


def as_samples(metrics, calls):
    """From the tables of a telemetry folder. Calls are written as a collector's service graph."""
    name = pl.col("metric").str.replace_all("%", "percent").str.replace_all(r"\W+", "_").str.strip_chars("_")
    instance = pl.col("instance").fill_null("") if "instance" in metrics else pl.lit("")
    series = pl.format('{}{{service="{}",instance="{}"}}', name, "service", instance)
    link = pl.format('traces_service_graph_request_total{{client="{}",server="{}"}}', "caller", "callee")
    links = calls.select(link.alias("series")).with_columns(time=metrics["time"].max(), value=1.0)
    samples = pl.concat([metrics.select(series.alias("series"), "time", "value"), links])
    return samples.drop_nulls().unique(["series", "time"]).sort("time")


def _lines(samples, stamp):
    return samples.select(pl.format("{} {} {}", "series", "value", stamp))


@contextmanager
def prometheus(folder, samples=None, *, config=None, flags=()):
    """Holds `samples` as past data, and scrapes what `config` says."""
    server = program("prometheus")
    if samples is not None:
        text = folder / "samples.txt"
        with text.open("wb") as file:
            seconds = pl.col("time").dt.epoch("ms") / 1000
            _lines(samples, seconds).write_csv(file, include_header=False, quote_style="never")
            file.write(b"# EOF\n")
        backfill = [program("promtool"), "tsdb", "create-blocks-from", "openmetrics", text, folder / "data"]
        subprocess.run(backfill, check=True, stdout=subprocess.DEVNULL)
        text.unlink()
    (folder / "prometheus.yml").write_text(yaml.safe_dump(config or {}))
    [address] = free_addresses(1)
    command = [
        server,
        "--config.file=prometheus.yml",
        "--storage.tsdb.path=data",
        "--storage.tsdb.retention.time=20y",
        *flags,
    ]
    with running(
        [*command, f"--web.listen-address={address}"], ready=f"http://{address}/-/ready", folder=folder
    ):
        yield f"http://{address}"


@contextmanager
def victoria_metrics(folder, samples):
    [address] = free_addresses(1)
    url = f"http://{address}"
    command = [program("victoria-metrics"), f"-httpListenAddr={address}", "-retentionPeriod=20y"]
    with running([*command, "-storageDataPath=victoria"], ready=f"{url}/health", folder=folder):
        lines = _lines(samples, pl.col("time").dt.epoch("ms")).write_csv(
            include_header=False, quote_style="never"
        )
        httpx.post(f"{url}/api/v1/import/prometheus", content=lines, timeout=60).raise_for_status()

        def stored():
            httpx.get(f"{url}/internal/force_flush", timeout=60)
            return f"\nvm_rows_added_to_storage_total {len(samples)}\n" in httpx.get(f"{url}/metrics").text

        eventually(stored, "the import")
        httpx.get(f"{url}/internal/force_flush", timeout=60).raise_for_status()
        yield url


@contextmanager
def alertmanager(folder, config):
    (folder / "alertmanager.yml").write_text(yaml.safe_dump(config))
    [address] = free_addresses(1)
    command = [program("prometheus-alertmanager"), "--config.file=alertmanager.yml", "--storage.path=alerts"]
    listening = [f"--web.listen-address={address}", "--cluster.listen-address="]
    with running([*command, *listening], ready=f"http://{address}/-/ready", folder=folder):
        yield f"http://{address}"
