"""Telemetry as real tools write it: counters, histograms, new pods, stack traces and gaps."""

from datetime import timedelta
from itertools import product

import polars as pl
import pytest

from core.evidence.findings import Signal, Symptom
from core.evidence.logs.templates import template_ids
from core.evidence.thresholds import Thresholds
from core.evidence.vocabulary import cause_named, dependency_named, meaning_of
from tests.fakes.estate import ONSET, START, Estate


def sentences(estate, **thresholds):
    return [str(it.sentence) for it in estate.evidence(**thresholds).findings]


def test_a_counter_with_no_telling_name_is_read_as_a_rate():
    [sentence] = sentences(Estate().counter("cart", "cpu.usage", 2, 9))

    assert sentence.startswith("cpu.usage rose from 2/s to 9/s")


@pytest.mark.parametrize(
    ("requests", "seconds", "symptom"), [(50, 5, Symptom.TRAFFIC), (10, 5, Symptom.LATENCY)]
)
def test_a_histogram_s_sum_is_judged_by_the_request(requests, seconds, symptom):
    estate = Estate().counter("cart", "http_request_duration_seconds_count", 10, requests)
    estate.counter("cart", "http_request_duration_seconds_sum", 1, seconds)

    assert [it.symptom for it in estate.evidence().findings] == [symptom]


def test_a_new_pod_is_held_to_the_history_of_the_one_that_it_replaced():
    estate = Estate().with_metrics().fault("cart", "memory_bytes", 6)
    for row in estate.rows[Signal.METRICS]:
        row["instance"] = "new" if row["service"] == "cart" and row["time"] >= ONSET else "old"

    first, *others = estate.evidence().findings

    assert (first.symptom, first.instance, first.at) == (Symptom.MEMORY, "new", ONSET)
    assert {it.symptom for it in others} == {Symptom.OTHER}


def test_a_series_of_errors_that_appears_used_to_be_zero():
    estate = Estate().with_metrics().metric("cart", 'responses{code="503"}', 40, noise=0)
    estate.rows[Signal.METRICS] = [
        it for it in estate.rows[Signal.METRICS] if "503" not in it["metric"] or it["time"] >= ONSET
    ]

    [finding] = estate.evidence().findings

    assert (finding.symptom, finding.usual) == (Symptom.ERRORS, 0)


def test_the_last_third_of_a_limit_is_a_large_change():
    [finding] = Estate().with_metrics().metric("cart", "cpu_percent", 68, 100).evidence().findings

    assert finding.size > 1


def test_a_source_that_lags_and_a_gap_in_collection_are_no_outage():
    estate = Estate().with_metrics().with_logs().with_traces().metric("billing", "queue_depth", 5)
    estate.losing("billing")
    for signal in (Signal.LOGS, Signal.SPANS):
        estate.rows[signal] = [it for it in estate.rows[signal] if not START < it["time"] < ONSET]

    assert sentences(estate) == []


JAVA = [
    "ERROR request {n} failed",
    "java.lang.IllegalStateException: no basket",
    "\tat shop.Basket.load(Basket.java:41)",
    "Caused by: java.io.IOException: No space left on device",
    "\t... 12 more",
]
PYTHON = [
    "ERROR request {n} failed",
    "Traceback (most recent call last):",
    '  File "/app/basket.py", line 41, in load',
    "    cache.write(basket)",
    "OSError: No space left on device",
]


@pytest.mark.parametrize("lines", [JAVA, PYTHON, ["\n".join(JAVA)], ["\n".join(PYTHON)]])
def test_a_stack_trace_is_one_error_named_by_its_root_cause(lines):
    estate = Estate().with_logs()
    for line in lines:
        estate.log("cart", line, since=ONSET, step=60)

    [finding] = estate.evidence().findings

    assert finding.symptom is Symptom.DISK
    assert str(finding.sentence).startswith("new error (4×)")
    assert str(finding.sentence).endswith(
        ("IOException: No space left on device", "OSError: No space left on device")
    )


def test_a_warning_of_failure_counts_for_less_than_an_error():
    def size(level):
        [finding] = (
            Estate().with_logs().log("cart", f"{level} binding failed", since=ONSET).evidence().findings
        )
        return finding.size

    assert size("WARN") == size("ERROR") / 2


def test_only_templates_above_the_rank_cut_are_reported():
    estate = Estate().with_logs().log("cart", "INFO rebuilding the index", since=ONSET)
    estate.log("cart", "INFO compacting", since=ONSET + timedelta(minutes=3), step=1)

    # Sixty lines in one minute count once, and so rank below a line that goes on for four.
    assert [it[-20:] for it in sentences(estate, log_rank_percentile=100)] == ["rebuilding the index"]
    assert len(sentences(estate, log_rank_percentile=50)) == 2
    assert [it[-10:] for it in sentences(estate, log_rank_percentile=100, dedup_seconds=1)] == ["compacting"]


def test_work_that_no_longer_writes_its_usual_line_is_noticed():
    estate = Estate().with_traces().log("stock", "INFO heartbeat", span_id="none")
    for span in estate.rows[Signal.SPANS]:
        if span["span_id"] == "web" or (span["span_id"] == "stock" and span["time"] < ONSET):
            ids = {key: span[key] for key in ("time", "service", "trace_id", "span_id")}
            estate.rows[Signal.LOGS].append(ids | {"message": "INFO looked it up"})

    first = estate.evidence().findings[0]

    assert (first.service, first.symptom) == ("stock", Symptom.SKIPPED_STEPS)


def test_thousands_of_names_do_not_make_thousands_of_templates():
    names = ["".join(it) for it in product("ghjklmnpqrstuvwxyz", repeat=3)]
    lines = [f"{action} {name} today" for action in ("welcome", "goodbye") for name in names]

    assert template_ids(pl.Series([*lines, "one\0line"]), Thresholds()).n_unique() == 3


@pytest.mark.parametrize(
    ("line", "service"),
    [
        ("call to user timed out", "user"),
        ("GET http://cart/items: refused", "cart"),
        ("dial cart-db.prod.svc:5432", "cart-db"),
        ("timeout loading user 5", None),
    ],
)
def test_a_dependency_is_named_only_where_it_was_called(line, service):
    assert dependency_named(line, ["user", "cart", "cart-db"]) == service


@pytest.mark.parametrize(
    ("metric", "symptom"),
    [
        ("container_cpu_cfs_throttled_seconds_total", Symptom.CPU),
        ('node_cpu_seconds_total{mode="iowait"}', Symptom.DISK),
        ("container_network_receive_packets_dropped_total", Symptom.NETWORK),
        ("container_spec_memory_limit_bytes", Symptom.OTHER),
        ("kube_pod_container_resource_requests", Symptom.OTHER),
        ("istio_request_duration_milliseconds_sum", Symptom.LATENCY),
        ("istio_request_duration_milliseconds_count", Symptom.TRAFFIC),
        ("istio_request_bytes_sum", Symptom.OTHER),
        ('istio_requests_total{response_code="503"}', Symptom.ERRORS),
        ("http.client.request.duration", Symptom.OTHER),
        ("java.lang:type=Memory.HeapMemoryUsage.used", Symptom.MEMORY),
        ("process_uptime_seconds", Symptom.CRASH),
        ("mysql_slave_status_seconds_behind_master", Symptom.DATABASE),
        ('node_disk_read_bytes_total{device="sr0"}', Symptom.DISK),
        ("page_load_time", Symptom.LATENCY),
        ("接口响应时间", Symptom.LATENCY),
    ],
)
def test_the_names_of_common_exporters_are_understood(metric, symptom):
    assert meaning_of(metric).symptom is symptom


@pytest.mark.parametrize(
    "line",
    [
        "Picked up JAVA_TOOL_OPTIONS: -XX:+ExitOnOutOfMemoryError",
        "starting with --oom-kill-disable=false --oom-score-adj=-500",
        "Node n1 status is now: NodeHasNoDiskPressure",
        "LOG: recovery stopping after commit, xid 884213",
        "begin global transaction, xid 10.1.2.3:8091:77",
        "NCCL INFO NCCL_IB_TIMEOUT set by environment to 22",
        "NCCL INFO NCCL_ASYNC_ERROR_HANDLING set by environment to 1",
        "joining the group with timeout=1800, backend=nccl",
    ],
)
def test_a_setting_or_a_namesake_is_not_the_failure_that_it_spells(line):
    estate = Estate().with_logs().log("cart", line, since=ONSET, step=120)

    assert {it.symptom for it in estate.evidence().findings} <= {Symptom.OTHER}
    assert cause_named(line) is None


@pytest.mark.parametrize(
    ("line", "symptom"),
    [
        ("node-3 shows Xid 79.", Symptom.GPU),
        ("ncclSystemError: a system call went wrong", Symptom.GPU),
        ("rank 2 hit an NCCL timeout", Symptom.GPU),
        ("java invoked oom-killer: gfp_mask=0xcc0", Symptom.MEMORY),
        ("oom-kill:constraint=CONSTRAINT_MEMCG", Symptom.MEMORY),
        ("cart又OOM了", Symptom.MEMORY),
        ("Node n1 status is now: NodeHasDiskPressure", Symptom.DISK),
    ],
)
def test_the_failure_itself_is_still_named(line, symptom):
    assert cause_named(line)[0] is symptom


@pytest.mark.parametrize(
    ("metric", "usual", "during"),
    [
        ('apiserver_client_certificate_expiration_seconds_bucket{le="0"}', 0, 0),
        ("uptime_percent", 99.99, 99.98),
        ("rabbitmq_queue_messages_ready", 40, 0),
        ("http_keep_alive_connections", 40, 0),
    ],
)
def test_a_metric_that_only_sounds_like_a_failure_is_none(metric, usual, during):
    findings = Estate().metric("cart", metric, usual, during, noise=0).evidence().findings

    assert {it.symptom for it in findings} <= {Symptom.OTHER}
