"""Whole failures, of kinds that the public incidents lack, as an estate's usual tools would record them."""

from datetime import timedelta

import pytest

from core.diagnosis.report import FailureType, Verdict
from core.evidence.findings import Signal
from tests.fakes.estate import ONSET, START, Estate


def answer(report):
    return report.verdict, report.candidates[0], report.failure_type


def with_victims(*callers):
    """Callers that are slower and fail more than whatever is wrong below them."""
    estate = Estate().with_metrics().with_logs()
    for caller in callers:
        estate.fault(caller, "request_latency", 8).log(caller, "ERROR request {n} timed out", since=ONSET)
    return estate


def minutes_since(moment):
    return lambda time: max((time - moment) / timedelta(minutes=1), 0)


def test_a_disk_fills_up():
    estate = with_victims("web", "cart").log("stock", "ERROR wal: No space left on device", since=ONSET)
    filling = minutes_since(START - timedelta(minutes=4))
    estate.curve("stock", "disk_used_percent", lambda time: min(60 + 4 * filling(time), 100))

    report = estate.report()

    assert answer(report) == (Verdict.FOUND, "stock", FailureType.DISK)
    assert report.chart.label == "stock disk_used_percent"
    assert "space" in str(report.mitigation)


def test_a_disk_that_has_been_filling_all_along_is_found_by_its_metric():
    estate, used = Estate().with_metrics(), minutes_since(START - timedelta(minutes=20))
    for service in ("web", "cart"):
        estate.metric(service, "node_filesystem_avail_bytes", 8e10)
    estate.curve("stock", "node_filesystem_avail_bytes", lambda time: 3e9 - 1e8 * used(time))

    report = estate.report()

    assert (report.candidates[0], report.failure_type) == ("stock", FailureType.DISK)
    assert report.onset < START


def test_heavy_writes_explain_the_cpu_that_they_burn():
    estate = with_victims("web").fault("cart", "cpu_percent", 3)
    for service, during in (("web", None), ("stock", None), ("cart", 9e7)):
        estate.counter(service, "container_fs_writes_bytes_total", 2e5, during)

    assert answer(estate.report()) == (Verdict.FOUND, "cart", FailureType.DISK)


def test_a_crash_loop():
    estate, since = with_victims("web"), minutes_since(ONSET)
    estate.curve("cart", "kube_pod_container_status_restarts_total", lambda time: 7 + int(since(time)))

    report = estate.report()

    assert answer(report) == (Verdict.FOUND, "cart", FailureType.CRASH)
    assert str(report.supporting[0]) == "kube_pod_container_status_restarts_total shows a restart (3×)"


def test_a_leak_explains_the_kill_that_ends_it_and_is_dated_from_its_foot():
    began, estate = START + timedelta(minutes=1), with_victims("web")
    leaking, killed = minutes_since(began), START + timedelta(minutes=9)
    estate.curve("cart", "memory_bytes", lambda time: 4e8 + 2e8 * leaking(time) * (time < killed), noise=0.01)
    estate.curve("cart", "restarts_total", lambda time: float(time >= killed))
    estate.log("cart", "Last State: Terminated, Reason: OOMKilled", since=killed, step=60)

    report = estate.report()

    assert answer(report) == (Verdict.FOUND, "cart", FailureType.MEMORY)
    assert abs(report.onset - began) <= timedelta(seconds=30)


def test_an_expired_certificate_belongs_to_the_service_that_presents_it():
    line = 'ERROR Get "https://stock:8443/items/{n}": x509: certificate has expired or is not yet valid'

    report = with_victims("web").log("cart", line, since=ONSET).report()

    assert answer(report) == (Verdict.FOUND, "stock", FailureType.CERTIFICATE)
    assert str(report.supporting[0]).startswith("its caller cart logs")


@pytest.mark.parametrize(("days_left", "verdict"), [(0, Verdict.FOUND), (30, Verdict.HEALTHY)])
def test_a_certificate_s_date_is_read_from_its_metric(days_left, verdict):
    expiry = (ONSET + timedelta(days=days_left)).timestamp()

    report = Estate().with_metrics().curve("web", "probe_ssl_earliest_cert_expiry", lambda _: expiry).report()

    assert report.verdict is verdict
    assert report.failure_type is (None if days_left else FailureType.CERTIFICATE)


def test_a_replica_falls_behind():
    estate, behind = with_victims("web", "cart"), minutes_since(ONSET)
    estate.curve("stock", "pg_replication_lag_seconds", lambda time: 0.3 + 50 * behind(time), noise=0.02)

    report = estate.report()

    assert answer(report) == (Verdict.FOUND, "stock", FailureType.DATABASE)
    assert "replica lag" in str(report.check)


def test_a_bad_setting_explains_the_crashes_after_its_rollout():
    estate, since = with_victims("web").change("cart", timedelta(minutes=1)), minutes_since(ONSET)
    estate.log("cart", "FATAL invalid configuration: pool.size must be a number", since=ONSET, step=60)
    estate.curve("cart", "restarts_total", lambda time: int(since(time)))

    report = estate.report()

    assert answer(report) == (Verdict.FOUND, "cart", FailureType.CONFIG)
    assert str(report.mitigation) == "roll back the 14:05 change to cart"


def test_a_surge_is_named_where_it_enters():
    estate = Estate().with_metrics()
    for service, times in (("web", 7), ("cart", 8), ("stock", 9)):
        estate.fault(service, "requests_per_second", times).fault(service, "cpu_percent", 3)
        estate.fault(service, "request_latency", 3)

    assert answer(estate.report()) == (Verdict.FOUND, "web", FailureType.TRAFFIC)


@pytest.mark.parametrize(
    "line",
    [
        "NVRM: Xid (PCI:0000:17:00): 48, pid=311, name=train, DBE detected in the framebuffer",
        "[rank3]: Watchdog caught collective operation timeout: WorkNCCL(SeqNum={n}, OpType=ALLREDUCE)",
        "python3[{n}]: segfault at 10 ip 00007f01 sp 00007ffc error 6 in libnccl.so.2",
        "[ERROR] NVSwitch 2 reported a fatal error on link {n}",
    ],
)
def test_one_gpu_line_with_nothing_before_it_is_enough(line):
    estate = Estate().log("trainer", line, since=START + timedelta(minutes=9), step=60)

    report = estate.report()

    assert len(estate.rows[Signal.LOGS]) == 1
    assert answer(report) == (Verdict.FOUND, "trainer", FailureType.GPU)


def test_a_log_that_is_errors_from_its_first_line_gives_a_lead():
    report = Estate().log("cart", "ERROR basket {n} is corrupt", since=ONSET).report()

    assert (report.verdict, report.candidates) == (Verdict.INCONCLUSIVE, ("cart",))
    assert "nothing from before this window" in " ".join(map(str, report.not_checked))


def test_a_full_disk_is_not_taken_for_normal_because_it_is_old():
    report = Estate().with_logs().log("stock", "ERROR No space left on device").report()

    assert answer(report) == (Verdict.INCONCLUSIVE, "stock", FailureType.DISK)


@pytest.mark.parametrize("signal", [Signal.METRICS, Signal.SPANS])
def test_a_service_that_vanishes_is_down(signal):
    estate = Estate().with_metrics() if signal is Signal.METRICS else Estate().with_traces()

    report = estate.losing("cart", "stock" if signal is Signal.SPANS else None).report()

    assert answer(report) == (Verdict.FOUND, "cart", FailureType.CRASH)
    assert abs(report.onset - ONSET) <= timedelta(seconds=10)


def test_a_service_whose_log_stops_is_a_lead_until_its_callers_are_refused():
    estate = Estate().with_logs().losing("stock")
    assert answer(estate.report()) == (Verdict.INCONCLUSIVE, "stock", FailureType.CRASH)

    estate.log("cart", "ERROR dial tcp stock:5000: connection refused", since=ONSET)
    assert answer(estate.report()) == (Verdict.FOUND, "stock", FailureType.CRASH)


def test_a_silent_leaf_is_named_from_its_callers_timeouts_alone():
    estate = Estate().with_logs().log("web", "ERROR call to cart timed out", since=ONSET)
    estate.log("cart", "ERROR call to stock timed out", since=ONSET)

    assert estate.report().candidates[0] == "stock"


def test_packet_loss_delays_only_some_calls():
    report = Estate().with_traces(lossy="cart", step=1).report()

    assert answer(report) == (Verdict.FOUND, "cart", FailureType.NETWORK)
    assert str(report.supporting[0]).startswith("for some calls, time on the wire")


def test_without_a_call_graph_a_starved_service_explains_errors_elsewhere():
    estate = Estate().with_metrics().fault("stock", "cpu_percent", 4.5).metric("web", "error_rate", 0.01, 0.5)
    estate.rows[Signal.CALLS].clear()

    assert answer(estate.report()) == (Verdict.FOUND, "stock", FailureType.CPU)


def test_slowness_alone_gets_its_likeliest_type_and_says_that_it_is_a_guess():
    waiting = Estate().with_metrics().fault("stock", "request_latency", 30)
    working = Estate().with_metrics().with_traces(slow="stock")

    assert str(waiting.report().headline).startswith("stock is slow, with signs pointing to the network")
    assert working.report().failure_type is FailureType.CODE
    assert answer(waiting.report(ruled_out=("not the network",))) == (Verdict.FOUND, "stock", None)


def test_a_load_balancer_is_not_blamed_for_what_is_behind_it():
    estate = Estate().metric("cart-lb", "availability", 100, 94, noise=0)

    assert estate.metric("cart", "availability", 100, 95, noise=0).report().candidates[0] == "cart"


def test_slowness_that_was_there_while_all_was_well_is_background():
    estate = Estate().with_metrics().fault("search", "request_latency", 12, onset=START)
    estate.fault("stock", "request_latency", 5).fault("web", "request_latency", 1.3)

    assert estate.report().candidates[0] == "search"
    assert estate.report(question="why is web slow?").candidates[0] == "stock"


def test_the_cause_in_the_oldest_of_many_lines_is_found():
    estate = Estate().log("stock", "ERROR No space left on device", since=START, step=600)
    for _ in range(100):
        estate.log("web", "INFO served request {n}", since=START)

    assert answer(estate.report()) == (Verdict.FOUND, "stock", FailureType.DISK)


def test_metrics_whose_names_mean_nothing_still_give_a_lead():
    report = Estate().metric("cart", "k1", 10, 60).metric("web", "k1", 10).report()

    assert answer(report) == (Verdict.INCONCLUSIVE, "cart", None)
