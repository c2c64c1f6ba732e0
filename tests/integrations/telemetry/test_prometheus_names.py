"""Names with dots, as OpenTelemetry sends them."""

import httpx
import polars as pl
import pytest

from core.evidence.findings import Signal
from tests.fakes.quoted_names import quoting_names
from tests.servers.cluster import ONSET, PERIOD, WINDOW, counter, gauge, histogram
from tests.servers.metrics import victoria_metrics
from tests.servers.reading import ends, gaps_of
from tests.servers.stand_in import serving


def samples():
    prod = {"deployment.environment": "prod"}
    cart = prod | {"service.name": "cart"}
    yield from histogram("http.server.request.duration_seconds", slows=True, **cart)
    yield from histogram("http_server_request_duration_seconds", service_name="web", **prod)
    yield counter("rpc.calls_total", 8, 6, **cart, **{"http.response.status_code": "200"})
    yield counter("rpc.calls_total", 2, since=ONSET, **cart, **{"http.response.status_code": "503"})
    yield gauge("k8s.pod.cpu.usage", 1, 4, **prod, **{"k8s.pod.name": "db-0"})
    yield gauge("k8s.pod.cpu.usage", 1, **prod, **{"k8s.pod.name": "db-1"})
    yield gauge("target_info", 1, **cart, **{"service.version": "1"})
    yield gauge("target_info", 1, since=ONSET, **cart, **{"service.version": "2"})
    yield gauge("cost.$where", 5, **cart)
    yield gauge("queue.depth", 3, **{"service.name": "search", "deployment.environment": "staging"})


@pytest.fixture(scope="module")
def victoria(tmp_path_factory):
    with victoria_metrics(tmp_path_factory.mktemp("metrics"), pl.concat(samples()).sort("time")) as url:
        yield url


@pytest.fixture(scope="module", params=["bare", "quoted"])
def url(request, victoria):
    with serving(quoting_names(victoria)) as quoting:
        yield quoting if request.param == "quoted" else victoria


@pytest.fixture
def read(source, url):
    return lambda environment, **settings: (
        source(prometheus_url=url, **settings).within(environment, None).read(PERIOD)
    )


def test_they_are_read_like_their_twins_with_underscores(read):
    telemetry = read("prod")

    assert gaps_of(telemetry, Signal.METRICS) == []
    assert ends(telemetry, "cart", "http_server_request_duration_seconds_p95") == (0.095, 1.95)
    assert ends(telemetry, "web", "http_server_request_duration_seconds_p95") == (0.095, 0.095)
    assert ends(telemetry, "cart", "rpc_calls_success_ratio") == (1, 0.75)
    assert ends(telemetry, "db", "k8s_pod_cpu_usage") == (1, 4)
    assert ends(telemetry, "cart", "cost__where") == (5, 5)
    assert telemetry[Signal.CHANGES].drop("time").rows() == [("cart", "→ 2")]


def test_an_environment_is_kept_apart_and_a_mix_is_stated(read):
    assert set(read("staging")[Signal.METRICS]["service"]) == {"search"}
    [(_, reason)] = gaps_of(read(None), Signal.METRICS)
    assert "prod, staging" in reason


@pytest.mark.parametrize("pattern", [r"queue\..*", "queue_.*"])
def test_either_spelling_ignores_a_metric(read, pattern):
    assert read("staging", mapping={"ignore_metrics": [pattern]})[Signal.METRICS].is_empty()


@pytest.mark.parametrize(
    ("service", "metric", "last"), [("db", "k8s_pod_cpu_usage", 4), ("cart", "rpc_calls_per_second", 8)]
)
def test_a_link_holds_a_query_that_gives_the_same_series(read, url, service, metric, last):
    query = read("prod").reference(Signal.METRICS, service, metric, WINDOW).query

    answer = httpx.get(f"{url}/api/v1/query", params={"query": query, "time": WINDOW.end.timestamp()})
    [series] = answer.json()["data"]["result"]
    assert float(series["value"][1]) == pytest.approx(last)
