"""Against a real Jaeger, and fakes of Tempo and of Jaeger's API v3."""

import re
import time
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

import polars as pl
import pytest

from core.evidence.findings import GapKind, Signal
from core.period import Period
from tests.fakes.estate import ONSET, WINDOW, Estate
from tests.fakes.jaeger import FakeJaeger
from tests.fakes.loki import FakeLoki
from tests.fakes.tempo import FakeTempo
from tests.servers.hotrod import ride_and_account
from tests.servers.jaeger import jaeger
from tests.servers.reading import PERIOD, gaps_of, report_from
from tests.servers.stand_in import Answer, serving

PATIENT = {"seconds": 120}


@pytest.fixture(scope="module", params=["jaeger_url", "tempo_url"])
def holding(request, tmp_path_factory):
    """Starts a server with these spans, and gives its settings."""

    def start(spans):
        if request.param == "tempo_url":
            return {request.param: stack.enter_context(serving(FakeTempo(spans)))}
        running = stack.enter_context(jaeger(tmp_path_factory.mktemp("jaeger")))
        running.load(spans)
        return {request.param: running.url}

    with ExitStack() as stack:
        yield start


@pytest.fixture(scope="module")
def server(holding, slow_stock_spans):
    return holding(slow_stock_spans)


def comparable(spans):
    columns = ["time", "service", "span_id", "parent_id", "operation", "error"]
    return spans.select(*columns, pl.col("duration_us") // 100_000).sort(columns).rows()


def test_within_the_budget_every_span_is_read_once(source, server, slow_stock_spans):
    telemetry = source(**server, budget=PATIENT | {"spans": 10**6}).read(PERIOD)

    assert comparable(telemetry[Signal.SPANS]) == comparable(slow_stock_spans)
    assert gaps_of(telemetry, Signal.SPANS) == []


def test_past_the_budget_whole_traces_are_spread_over_the_period(source, server):
    budget = 1200 if "jaeger_url" in server else 20_000
    telemetry = source(**server, budget=PATIENT | {"spans": budget}).read(PERIOD)

    traces = telemetry[Signal.SPANS].group_by("trace_id").agg(pl.col("time").min(), pl.len())
    assert set(traces["len"]) == {7}
    assert len(traces) < 200
    assert (traces["time"] < WINDOW.start).sum() >= 20 and (traces["time"] >= WINDOW.start).sum() >= 10
    [(_, reason)] = gaps_of(telemetry, Signal.SPANS)
    assert f"more than the {len(traces)} traces read" in reason


def test_a_slow_leaf_that_logs_nothing_is_named_though_its_callers_log_timeouts(
    source, holding, slow_stock_spans
):
    loki, estate = FakeLoki(), Estate().with_logs()
    for caller in ("web", "cart"):
        estate.log(caller, "ERROR upstream call timed out after {n} ms", since=ONSET)
    for row in estate.rows[Signal.LOGS]:
        loki.push(row["time"], row["message"], app=row["service"])
    traces = holding(slow_stock_spans.with_columns(error=False))

    with serving(loki) as url:
        report = report_from(source(**traces, loki_url=url, budget=PATIENT | {"spans": 50_000}))

    assert report.candidates[0] == "stock"


def test_a_jaeger_that_searches_only_through_api_v3_gives_the_same_spans(source, slow_stock_spans):
    with serving(FakeJaeger(slow_stock_spans)) as url:
        jaeger = source(jaeger_url=url, budget=PATIENT)
        telemetry, unknown = jaeger.read(PERIOD), jaeger.read_trace("abc123")

    assert comparable(telemetry[Signal.SPANS]) == comparable(slow_stock_spans)
    assert gaps_of(telemetry, Signal.SPANS) == gaps_of(unknown, Signal.SPANS) == []


def test_tempo_s_refusal_to_search_its_newest_seconds_costs_nothing_else(source, slow_stock_spans):
    now = datetime.now(UTC)
    spans = slow_stock_spans.head(21).with_columns(time=pl.lit(now - timedelta(minutes=1)))

    with serving(FakeTempo(spans, hidden_seconds=30)) as url:
        telemetry = source(tempo_url=url).read(Period(now - timedelta(minutes=2), now))

    assert (telemetry[Signal.SPANS].height, gaps_of(telemetry, Signal.SPANS)) == (21, [])


def test_an_empty_trace_from_tempo_is_no_failure(source):
    with serving(lambda request: "echo" if request.path == "/api/echo" else {}) as url:
        assert gaps_of(source(tempo_url=url).read_trace("abc123"), Signal.SPANS) == []


def test_a_slow_jaeger_gives_what_there_is_time_for_and_says_so(source):
    def slow(request):
        time.sleep(0.2)
        return {
            "data": [f"service{number:03}" for number in range(200)] if "services" in request.path else []
        }

    with serving(slow) as url:
        [(kind, reason)] = gaps_of(source(jaeger_url=url, budget={"seconds": 3}).read(PERIOD), Signal.SPANS)

    assert kind is GapKind.CUT_SHORT and "unread" in reason


def test_a_trace_is_found_however_its_id_is_written_and_linked_to(source, server, slow_stock_spans):
    trace_id = slow_stock_spans.filter(time=ONSET)["trace_id"][0]

    telemetry = source(**server).read_trace(trace_id.lstrip("0").upper())

    assert comparable(telemetry[Signal.SPANS]) == comparable(slow_stock_spans.filter(trace_id=trace_id))
    assert re.search(f"/traces?/{trace_id}$", telemetry.reference(Signal.SPANS, "web", trace_id, WINDOW).url)


@pytest.mark.parametrize("trace_id", ["abc123", "../services", "a?b=c", ""])
def test_an_unknown_trace_is_no_failure(source, server, trace_id):
    telemetry = source(**server).read_trace(trace_id)

    assert (telemetry[Signal.SPANS].height, gaps_of(telemetry, Signal.SPANS)) == (0, [])


@pytest.mark.parametrize("setting", ["jaeger_url", "tempo_url"])
def test_a_wrong_address_is_not_taken_for_a_missing_trace(source, setting):
    with serving(lambda request: Answer(404)) as url:
        [(kind, _)] = gaps_of(source(**{setting: url}).read_trace("abc123"), Signal.SPANS)

    assert kind is GapKind.FAILED


def test_spans_of_another_environment_are_left_out(source, holding, slow_stock_spans):
    places = {"web": "prod", "cart": "staging", "stock": "pre-prod", "search": None}
    spans = slow_stock_spans.head(21).with_columns(environment=pl.col("service").replace_strict(places))

    telemetry = source(**holding(spans)).within("prod", None).read(PERIOD)

    assert set(telemetry[Signal.SPANS]["service"]) == {"web", "search"}


def test_hotrod_s_slow_ride_is_put_down_to_its_database_query(tmp_path):
    ride = ride_and_account(tmp_path, query_delay="2s")

    took = {span["operationName"]: span["duration"] for span in ride["trace"]["spans"]}
    share = round(100 * took["SQL SELECT"] / took["HTTP GET /dispatch"])
    first_cost = next(line for line in ride["account"] if "%" in line)
    assert all(part in first_cost for part in (f"({share}%)", "mysql", "SQL SELECT")), ride["account"]
    assert any("redis" in line and "Failed" in line for line in ride["account"])
