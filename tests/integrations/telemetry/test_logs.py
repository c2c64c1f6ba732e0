"""Against a real OpenSearch, and a fake Loki."""

import itertools
from contextlib import ExitStack
from datetime import timedelta

import httpx
import polars as pl
import pytest

from core.evidence.findings import GapKind, Signal
from tests.fakes.estate import ONSET, WINDOW
from tests.fakes.loki import FakeLoki
from tests.fakes.tempo import FakeTempo
from tests.servers.opensearch import index_documents, index_logs, opensearch
from tests.servers.reading import PERIOD, gaps_of, report_from
from tests.servers.stand_in import serving

_numbers = itertools.count()


@pytest.fixture(scope="module")
def opensearch_url():
    with opensearch() as url:
        yield url


@pytest.fixture(params=["loki", "opensearch"])
def holding(request):
    """Loads lines into a server, and gives its settings."""

    def into_loki(lines):
        loki = FakeLoki()
        for line in lines:
            labels = {key: value for key, value in line.items() if key not in ("time", "message", "trace_id")}
            metadata = {"trace_id": line["trace_id"]} if "trace_id" in line else None
            loki.push(line["time"], line["message"], metadata=metadata, **labels)
        return {"loki_url": stack.enter_context(serving(loki))}

    def into_opensearch(lines):
        url, index = request.getfixturevalue("opensearch_url"), f"logs-{next(_numbers)}"
        index_logs(url, index, pl.DataFrame(lines, infer_schema_length=None), shards=2)
        stack.callback(httpx.delete, f"{url}/{index}", timeout=60)
        return {"opensearch_url": url, "budget": {"seconds": 120}}

    with ExitStack() as stack:
        yield into_loki if request.param == "loki" else into_opensearch


def line(time, service, message, **others):
    return {"time": time, "service": service, "message": message} | others


def steady(count, service, message):
    return [line(PERIOD.start + PERIOD.length * (n / count), service, f"{message} {n}") for n in range(count)]


def test_of_6000_lines_with_equal_timestamps_none_is_lost_and_the_oldest_holds_the_cause(source, holding):
    cause = [line(ONSET, "stock", f"ERROR write {n}: no space left on device") for n in range(40)]
    later = [line(ONSET + timedelta(seconds=1 + n // 700), "web", f"INFO served {n}") for n in range(5960)]
    lines = steady(2000, "stock", "INFO wrote")[:1800] + cause + later
    logs = source(**holding(lines))

    telemetry, report = logs.read(PERIOD), report_from(logs)

    assert sorted(telemetry[Signal.LOGS]["message"]) == sorted(it["message"] for it in lines)
    assert gaps_of(telemetry, Signal.LOGS) == []
    assert (report.candidates[0], report.failure_type) == ("stock", "disk")


def test_more_lines_at_one_instant_than_loki_gives_are_stated_as_a_cut(source):
    loki = FakeLoki()
    loki.push(WINDOW.start, "the oldest", app="web")
    for number in range(6000):
        loki.push(ONSET, f"line {number}", app="web")

    with serving(loki) as url:
        telemetry = source(loki_url=url).read(PERIOD)

    assert "the oldest" in telemetry[Signal.LOGS]["message"]
    assert [kind for kind, _ in gaps_of(telemetry, Signal.LOGS)] == [GapKind.CUT_SHORT]


def test_past_the_budget_a_rare_error_survives_and_the_rest_is_thinned_evenly(source, holding):
    lines = [*steady(4000, "web", "INFO served"), line(ONSET, "stock", "FATAL certificate has expired")]

    telemetry = source(**holding(lines) | {"budget": {"log_lines": 1000, "seconds": 120}}).read(PERIOD)

    logs = telemetry[Signal.LOGS]
    assert logs.filter(service="stock").height == 1
    assert 800 < len(logs) < 1200
    assert 0.4 < (logs["time"] < PERIOD.start + PERIOD.length / 2).mean() < 0.6
    [(kind, reason)] = gaps_of(telemetry, Signal.LOGS)
    assert kind is not GapKind.CUT_SHORT and "24.98% of the rest" in reason


def test_a_steady_flood_of_errors_is_cut_without_looking_new(source, holding):
    lines = steady(3000, "web", "INFO served") + steady(3000, "cart", "ERROR coupon unknown")

    report = report_from(source(**holding(lines) | {"budget": {"log_lines": 1000, "seconds": 120}}))

    assert (report.verdict, report.candidates) == ("inconclusive", ())
    assert any("only 16.67%" in str(it) for it in report.not_checked)


def test_each_conventional_label_names_a_service_and_another_environment_is_left_out(source, holding):
    lines = [
        {"time": ONSET, "message": "one", "app": "cart", "job": "shop/other", "env": "prod"},
        {"time": ONSET, "message": "two", "job": "shop/web"},
        {"time": ONSET, "message": "three", "app": "cart", "env": "pre-prod"},
    ]

    logs = source(**holding(lines)).within("prod", None).read(PERIOD)[Signal.LOGS]

    assert sorted(logs.select("service", "message").rows()) == [("cart", "one"), ("web", "two")]


def test_lines_that_name_no_service_say_which_setting_helps(source, holding):
    server = holding([{"time": ONSET, "message": "hello", "squad": "cart"}])

    [(kind, reason)] = gaps_of(source(**server).read(PERIOD), Signal.LOGS)
    mapped = source(**server, mapping={"labels": {"service": "squad"}}).read(PERIOD)

    assert kind is GapKind.FAILED and "labels.service" in reason
    assert mapped[Signal.LOGS]["service"].to_list() == ["cart"]


def test_an_empty_server_is_no_failure(source, opensearch_url):
    with serving(FakeLoki()) as url:
        telemetry = source(loki_url=url, opensearch_url=opensearch_url).read(PERIOD)

    assert gaps_of(telemetry, Signal.LOGS) == []


def test_a_trace_s_lines_are_found_in_the_text_or_beside_it(source, holding, slow_stock_spans):
    trace_id = slow_stock_spans.filter(time=ONSET)["trace_id"][0]
    lines = [
        line(ONSET, "cart", f"slow traceId={trace_id}"),
        line(ONSET, "stock", "waiting for a lock", trace_id=trace_id),
        line(ONSET, "stock", "another request", trace_id="ab" * 16),
    ]

    with serving(FakeTempo(slow_stock_spans)) as url:
        servers = source(**holding(lines), tempo_url=url)
        found, escaped = servers.read_trace(trace_id), servers.read_trace('" or ".*')

    assert sorted(found[Signal.LOGS].select("service", "trace_id").rows()) == [
        ("cart", trace_id),
        ("stock", trace_id),
    ]
    assert (escaped[Signal.LOGS].height, escaped.gaps) == (0, ())


def test_a_link_fetches_the_service_s_lines(source, holding):
    name = 'ca"rt \\ (eu)'
    telemetry = source(**holding([line(ONSET, name, "wanted"), line(ONSET, "web", "other")])).read(PERIOD)

    shown = httpx.get(telemetry.reference(Signal.LOGS, name, None, WINDOW).url, timeout=60).text

    assert "wanted" in shown and "other" not in shown


def test_nested_fields_are_read_from_the_named_index(source, opensearch_url):
    nested = {
        "@timestamp": ONSET.strftime("%Y-%m-%dT%H:%M:%S"),
        "service": {"name": "cart"},
        "log": {"level": "warn"},
        "message": "hi",
    }
    index_documents(opensearch_url, "ecs", pl.DataFrame([nested]))
    index_documents(opensearch_url, "orders", pl.DataFrame([nested | {"message": "not a log"}]))

    logs = source(opensearch_url=opensearch_url, mapping={"log_index": "ecs*"}).read(PERIOD)[Signal.LOGS]

    httpx.delete(f"{opensearch_url}/ecs,orders", timeout=60)
    assert logs.select("time", "service", "level", "message").rows() == [(ONSET, "cart", "warn", "hi")]


def test_microseconds_are_kept_since_they_order_a_request_s_lines(source, holding):
    times = [ONSET + timedelta(microseconds=it) for it in (900, 100)]

    logs = source(**holding([line(time, "web", "step") for time in times])).read(PERIOD)[Signal.LOGS]

    assert sorted(logs["time"]) == sorted(times)


def test_data_streams_are_read_by_default_and_the_server_s_own_indices_are_not(source, opensearch_url):
    document = {"@timestamp": ONSET.isoformat(), "service": "cart"}
    with httpx.Client(base_url=opensearch_url, timeout=60) as server:
        server.put("/_index_template/streams", json={"index_patterns": ["logs-app"], "data_stream": {}})
        for index in ("logs-app", ".own"):
            server.post(f"/{index}/_doc?refresh=true", json=document | {"message": index}).raise_for_status()

        logs = source(opensearch_url=opensearch_url, budget={"seconds": 120}).read(PERIOD)[Signal.LOGS]

        server.delete("/_data_stream/logs-app")
        server.delete("/.own")
    assert logs["message"].to_list() == ["logs-app"]
