"""Against real Prometheus and VictoriaMetrics servers."""

import pickle
import time
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qs, urlsplit

import httpx
import polars as pl
import pytest

from core.evidence.findings import GapKind, Signal
from core.period import Period
from tests.program import firstlight
from tests.servers import cluster
from tests.servers.cluster import ONSET, PERIOD, WINDOW
from tests.servers.metrics import prometheus, victoria_metrics
from tests.servers.process import eventually
from tests.servers.reading import ends, gaps_of, report_from
from tests.servers.stand_in import Answer, serving


@pytest.fixture(scope="module", params=[prometheus, victoria_metrics], ids=lambda it: it.__name__)
def url(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("metrics"), cluster.samples()) as url:
        yield url


@pytest.fixture
def read(source, url):
    return lambda environment, **settings: (
        source(prometheus_url=url, **settings).within(environment, None).read(PERIOD)
    )


def test_the_program_diagnoses_from_the_server(url, tmp_path):
    (tmp_path / "mapping.yml").write_text("default: {environment: prod}")

    [line] = firstlight(
        *("diagnose", "what broke in the last 10 minutes?", "--at", WINDOW.end.isoformat(), "--json"),
        FIRSTLIGHT_PROMETHEUS_URL=url,
        FIRSTLIGHT_MAPPING_FILE=tmp_path / "mapping.yml",
    ).lines

    assert (line["verdict"], line["candidates"][0], line["failure_type"]) == ("found", "cart", "cpu")


def test_a_quiet_time_is_healthy(source, url):
    before = Period(WINDOW.start - timedelta(minutes=10), WINDOW.start)

    assert report_from(source(prometheus_url=url), before).verdict == "healthy"


def test_a_time_with_no_samples_invents_nothing(source, url):
    report = report_from(
        source(prometheus_url=url), Period(ONSET + timedelta(days=2), ONSET + timedelta(days=3))
    )

    assert (report.verdict, report.candidates) == ("inconclusive", ())
    assert len(report.not_checked) == 3


def test_counters_become_rates_and_histograms_latency(read):
    telemetry = read("prod")

    assert ends(telemetry, "cart", "container_cpu_usage_seconds_per_second") == (1, 4.9)
    assert ends(telemetry, "cart", "http_server_request_duration_seconds_p95") == (0.095, 1.95)
    assert ends(telemetry, "web", "http_server_request_per_second") == (10, 10)
    assert ends(telemetry, "db", "container_memory_working_set_bytes") == (3e8, 3e8)
    assert gaps_of(telemetry, Signal.METRICS) == []


def test_failures_that_had_no_series_before_still_have_a_baseline(read):
    assert ends(read("staging"), "search", "http_requests_success_ratio") == (1, 0.75)


def test_exporters_speak_for_their_workloads(read):
    telemetry = read("staging")

    assert ends(telemetry, "trainer", "DCGM_FI_DEV_XID_ERRORS") == (0, 79)
    assert ends(telemetry, "search", "istio_requests_per_second") == (8, 8)
    assert set(telemetry[Signal.METRICS]["service"]) == {"search", "cart", "trainer"}
    assert telemetry[Signal.CALLS].rows() == [("web", "search")]


def test_deploys_and_restarts_are_changes_but_not_a_new_replica_or_a_restart_after_a_deploy(read):
    changes = read("staging")[Signal.CHANGES]

    assert sorted(changes.drop("time").rows()) == [("search", "→ search:2"), ("trainer", "restart")]
    assert all(ONSET <= at <= ONSET + timedelta(seconds=30) for at in changes["time"])


def test_only_the_pod_that_stands_out_is_read_alone(read):
    instances = read("prod")[Signal.METRICS].drop_nulls("instance")

    assert instances.select("service", "instance").unique().rows() == [("cart", "cart-7d9f8b6c5d-x2x2f")]


def test_an_environment_is_kept_apart_and_a_mix_is_stated(read):
    assert "search" not in read("prod")[Signal.METRICS]["service"]
    assert read("prod")[Signal.CHANGES].is_empty()
    [(_, reason)] = gaps_of(read(None), Signal.METRICS)
    assert "prod, staging" in reason


@pytest.mark.parametrize("environment", ['prod"} or up{a="', "prod|staging", ".*", "pro\\"])
def test_an_environment_s_name_stays_text(read, environment):
    telemetry = read(environment)

    assert telemetry[Signal.METRICS].is_empty()
    assert gaps_of(telemetry, Signal.METRICS) == []


@pytest.mark.parametrize(
    ("service", "metric", "last"),
    [
        ("cart", "container_cpu_usage_seconds_per_second", 4.9),
        ("cart", "http_server_request_duration_seconds_p95", 1.95),
        (cluster.AWKWARD, "queue_depth", 3),
    ],
)
def test_a_link_holds_a_query_that_gives_the_same_series(read, url, service, metric, last):
    reference = pickle.loads(pickle.dumps(read("prod"))).reference(Signal.METRICS, service, metric, WINDOW)

    [query] = parse_qs(urlsplit(reference.url).query)["g0.expr"]
    answer = httpx.get(f"{url}/api/v1/query", params={"query": query, "time": WINDOW.end.timestamp()})
    [series] = answer.json()["data"]["result"]
    assert (query, float(series["value"][1])) == (reference.query, pytest.approx(last, rel=0.01))


def test_a_question_about_seven_days_widens_the_step(source, url):
    telemetry = (
        source(prometheus_url=url)
        .within("prod", None)
        .read(Period(WINDOW.end - timedelta(days=8), WINDOW.end))
    )

    assert gaps_of(telemetry, Signal.METRICS) == []
    assert ends(telemetry, "db", "container_memory_working_set_bytes") == (3e8, 3e8)


def test_the_mapping_file_adds_labels_queries_and_aliases(read):
    mapping = {
        "labels": {"service": "team"},
        "queries": {"spare_widgets": "sum by (team) (widgets{$where}) - 1"},
        "aliases": {"db": "postgres"},
        "ignore_metrics": ["queue_.*"],
    }

    telemetry = read("prod", mapping=mapping)

    assert ends(telemetry, "parts", "spare_widgets") == (2, 2)
    assert set(telemetry[Signal.METRICS]["service"]) == {"parts", "postgres", "cart", "web"}
    reference = telemetry.reference(Signal.METRICS, "postgres", "container_memory_working_set_bytes", WINDOW)
    assert 'pod=~"db' in reference.query


def test_a_broken_query_is_named_and_costs_only_itself(read):
    telemetry = read("prod", mapping={"queries": {"typo": "sum(widgets{$where}"}})

    [(kind, reason)] = gaps_of(telemetry, Signal.METRICS)
    assert kind is GapKind.FAILED
    assert "Prometheus refused a query" in reason and "typo" in reason
    assert "cart" in telemetry[Signal.METRICS]["service"]


def test_metrics_past_the_budget_are_stated(read):
    [(kind, reason)] = gaps_of(read("prod", budget={"metrics": 1}), Signal.METRICS)

    assert kind is GapKind.CUT_SHORT
    assert "FIRSTLIGHT_BUDGET__METRICS" in reason


@pytest.mark.parametrize("server", [prometheus, victoria_metrics])
def test_a_rate_keeps_to_its_job_s_scrape_interval(source, server, tmp_path):
    time, young = pl.col("time"), PERIOD.end - timedelta(seconds=45)
    outage = time.is_between(PERIOD.end - timedelta(minutes=3), PERIOD.end - timedelta(seconds=30))
    samples = [
        cluster.counter("young_total", 2, since=young, job="new"),
        cluster.counter("gappy_total", 2, job="flaky").filter(~outage),
        cluster.counter("gone_total", 2, job="dead").filter(time < WINDOW.start),
        cluster.counter("mixed_total", 2, job="quick"),
        cluster.counter("split_total", 2, service="both", job="main"),
        cluster.counter("split_total", 2, service="both", job="canary").gather_every(2),
        cluster.counter("mixed_total", 2, job="slow").gather_every(8),
    ]

    with server(tmp_path, pl.concat(samples).sort("time")) as url:
        rates = source(prometheus_url=url).read(PERIOD)[Signal.METRICS].sort("time")

    steps = rates.group_by("service").agg(time.diff().min().dt.total_seconds())
    assert dict(steps.rows()) == {"new": 15, "flaky": 15, "dead": 15, "quick": 15, "slow": 120, "both": 30}
    assert rates.filter(service="slow")["value"].median() == pytest.approx(2)
    assert rates.filter(service="both")["value"].median() == pytest.approx(4)


def test_with_only_its_url_a_scraping_prometheus_tells_a_counter_by_its_type(source, tmp_path):
    def exporter(request):
        jobs = f"# TYPE jobs_done counter\njobs_done {time.time() * 5}\n"
        return Answer(200, jobs, {"Content-Type": "text/plain; version=0.0.4"})

    def rates():
        now = datetime.now(UTC)
        metrics = source(prometheus_url=url).read(Period(now - timedelta(minutes=1), now))[Signal.METRICS]
        return metrics.filter(service="worker", metric="jobs_done_per_second")["value"].to_list()

    with serving(exporter) as target:
        scrape = {
            "job_name": "worker",
            "scrape_interval": "200ms",
            "static_configs": [{"targets": [urlsplit(target).netloc]}],
        }
        with prometheus(tmp_path, config={"scrape_configs": [scrape]}) as url:
            assert min(eventually(rates, "a rate", seconds=60)) < 10
