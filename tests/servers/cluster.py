"""The metrics of a small Kubernetes cluster, under the names that its usual exporters give them."""

from datetime import UTC, datetime, timedelta

import polars as pl

from core.period import Period

# In the past, since VictoriaMetrics drops samples from the future.
ONSET = datetime(2025, 5, 6, 14, 6, tzinfo=UTC)
WINDOW = Period(ONSET - timedelta(minutes=6), ONSET + timedelta(minutes=4))
PERIOD = Period(WINDOW.start - timedelta(hours=1), WINDOW.end)
SCRAPE_SECONDS = 15
TIMES = pl.datetime_range(PERIOD.start, PERIOD.end, f"{SCRAPE_SECONDS}s", eager=True)
AWKWARD = 'we"ird\\ {name}.*'


def _series(name, labels, values, since=TIMES[0]):
    escaped = {key: value.replace("\\", "\\\\").replace('"', '\\"') for key, value in labels.items()}
    written = name + "{" + ",".join(f'{key}="{value}"' for key, value in escaped.items()) + "}"
    rows = TIMES.to_frame("time").filter(pl.col("time") >= since)
    return rows.select(series=pl.lit(written), time="time", value=values.cast(pl.Float64))


def _level(usual, during):
    return pl.when(pl.col("time") > ONSET).then(usual if during is None else during).otherwise(usual)


def gauge(name, usual, during=None, *, since=TIMES[0], **labels):
    return _series(name, labels, _level(usual, during), since)


def counter(name, usual, during=None, *, since=TIMES[0], **labels):
    """The rates are per second."""
    return _series(name, labels, (_level(usual, during) * SCRAPE_SECONDS).cum_sum(), since)


def histogram(name, *, slows=False, **labels):
    """Ten requests a second, of under 0.1 s, or of 1 to 2 s once it slows."""
    for le in ("0.1", "1", "2", "+Inf"):
        yield counter(f"{name}_bucket", 10, 0 if slows and le in ("0.1", "1") else 10, le=le, **labels)
    yield counter(f"{name}_count", 10, **labels)
    yield counter(f"{name}_sum", 0.5, 15 if slows else 0.5, **labels)


def _production():
    """From the onset, one of cart's ten pods burns CPU. The other troubles are there to be read."""
    kubelet = {"job": "kubelet", "service": "kubelet", "env": "prod"}
    for letter in "bcdfghjklm":
        pod = kubelet | {"pod": f"cart-7d9f8b6c5d-x2x2{letter}"}
        burning = 4 if letter == "f" else None
        yield counter("container_cpu_usage_seconds_total", 0.1, burning, container="app", image="cart", **pod)
        yield counter("container_cpu_usage_seconds_total", 0.1, burning, **pod)
    yield gauge("container_memory_working_set_bytes", 3e8, pod="db-0", container="db", image="db", **kubelet)
    for name in ("cart", "web"):
        yield from histogram(
            "http_server_request_duration_seconds", slows=name == "cart", job=f"shop/{name}", env="prod"
        )
    yield gauge("queue_depth", 3, app=AWKWARD, env="prod")
    yield gauge("widgets", 3, team="parts", env="prod")


def _staging():
    place = {"env": "staging"}
    yield counter("http_requests_total", 8, 6, service="search", code="200", **place)
    yield counter("http_requests_total", 2, since=ONSET, service="search", code="503", **place)
    yield counter("container_cpu_usage_seconds_total", 50, pod="cart-5c5c5c5c5c-zzzzz", image="cart", **place)
    mesh = {
        "source_workload": "web",
        "destination_workload": "search",
        "response_code": "200",
        "job": "envoy",
    }
    for reporter in ("source", "destination"):
        yield counter("istio_requests_total", 8, reporter=reporter, **mesh, **place)
    yield gauge(
        "DCGM_FI_DEV_XID_ERRORS", 0, 79, exported_pod="trainer-3", pod="dcgm-bcdfg", job="dcgm", **place
    )
    state = {"job": "kube-state-metrics", **place}
    yield gauge("kube_pod_container_status_restarts_total", 2, 3, pod="search-6b6b6b6b6b-bbbbb", **state)
    yield gauge("kube_pod_container_status_restarts_total", 0, 1, pod="trainer-3", **state)
    yield gauge("kube_pod_container_info", 1, pod="search-6b6b6b6b6b-bbbbb", image="search:1", **state)
    yield gauge(
        "kube_pod_container_info", 1, since=ONSET, pod="search-7c7c7c7c7c-ccccc", image="search:2", **state
    )
    yield gauge("process_start_time_seconds", 1e9, job="web", instance="a", **place)
    yield gauge("process_start_time_seconds", 2e9, since=ONSET, job="web", instance="added", **place)


def samples():
    return pl.concat([*_production(), *_staging()]).sort("time")
