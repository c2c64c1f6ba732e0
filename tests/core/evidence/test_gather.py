import math
import pickle
from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.diagnosis.briefing import Briefing
from core.diagnosis.panel import diagnose
from core.evidence.findings import Signal, Symptom
from core.evidence.gather import gather_evidence
from core.evidence.logs.templates import template_ids
from core.evidence.telemetry import Reference
from core.evidence.thresholds import Thresholds
from core.evidence.vocabulary import meaning_of
from tests.fakes.estate import ONSET, START, WINDOW, Estate, moments


def shown(estate):
    return {(it.service, it.symptom) for it in estate.evidence().findings}


def test_a_healthy_estate_has_no_findings():
    evidence = Estate().with_metrics().with_logs().with_traces().evidence()

    assert evidence.findings == ()
    assert evidence.gaps == ()
    assert evidence.calls == {("web", "cart"), ("web", "search"), ("cart", "stock")}


def test_a_shift_is_dated_worded_and_chartable():
    evidence = Estate().with_metrics().metric("cart", "cpu_percent", 20, 95, noise=0).evidence()

    [finding] = pickle.loads(pickle.dumps(evidence)).findings
    assert finding.at == ONSET
    assert str(finding.sentence) == "cpu_percent rose from 20% to 95% (a step up)"
    assert (finding.series.values[0], finding.series.values[-1]) == (20, 95)
    assert max(evidence.signature, key=evidence.signature.get) == "cart|cpu_percent"


@pytest.mark.parametrize(("unit", "step"), [(1e-6, 10), (1e9, 10), (1, 2), (1, 60)])
def test_a_size_does_not_depend_on_the_unit_or_the_sample_rate(unit, step):
    def size(unit, step):
        return Estate().metric("cart", "heap", unit, 4 * unit, step=step, noise=0).evidence().findings[0].size

    assert size(unit, step) == pytest.approx(size(1, 10))


def test_an_idle_service_waking_up_is_nothing_beside_busy_ones():
    assert shown(Estate().with_metrics().metric("search", "cpu_percent", 0.1, 1)) == set()


def test_a_few_points_of_availability_are_a_large_change():
    [finding] = Estate().metric("cart", "availability", 100, 96, noise=0).evidence().findings

    assert (finding.symptom, str(finding.sentence)) == (
        Symptom.ERRORS,
        "availability fell from 100% to 96% (a step down)",
    )
    assert finding.size > 2


@pytest.mark.parametrize(("later_step", "expected"), [(1, set()), (9, {("cart", Symptom.CPU)})])
def test_a_counter_is_judged_by_its_rate(later_step, expected):
    estate, total = Estate(), 0
    for time in moments():
        total += later_step if time >= ONSET else 1
        estate.rows[Signal.METRICS].append(
            {"time": time, "service": "cart", "metric": "cpu_seconds_total", "value": total}
        )

    assert shown(estate) == expected


def test_many_metrics_share_one_onset_despite_an_early_drifter():
    estate = Estate().metric("db", "gauge_early", 5, 500, onset=START + timedelta(minutes=1))
    for number in range(12):
        estate.metric("db", f"gauge_{number}", 10, 14)

    assert estate.evidence().onsets == {"db": ONSET}


@pytest.mark.parametrize(("latency_after", "expected"), [(20, ONSET), (10, START + timedelta(minutes=2))])
def test_a_harmless_stir_is_the_onset_only_if_nothing_hurts_after_it(latency_after, expected):
    def level(usual, stirred, after):
        stir = START + timedelta(minutes=2)
        return lambda time: usual if time < stir else stirred if time < ONSET else after

    estate = Estate().curve("db", "latency", level(10, 9, latency_after))
    for number in range(12):
        estate.curve("db", f"gauge_{number}", level(10, 30, 10))

    assert estate.evidence().onsets == {"db": expected}


def test_errors_that_were_always_there_are_no_finding():
    assert shown(Estate().with_logs().log("cart", "ERROR coupon {n} is unknown")) == set()


@pytest.mark.parametrize("line", ["INFO GET /baskets/{n} 503 12 ms", "INFO the basket ended in HTTP 502"])
def test_a_failed_request_is_an_error_at_any_level(line):
    assert shown(Estate().with_logs().log("cart", line, since=ONSET)) == {("cart", Symptom.ERRORS)}


def test_a_number_in_an_address_is_no_status():
    estate = Estate().with_logs().log("cart", "INFO GET /baskets?limit=500 200 12 ms", since=ONSET)

    assert shown(estate) == {("cart", Symptom.OTHER)}


def test_a_new_error_is_quoted_without_its_secret():
    estate = Estate().with_logs().log("cart", "ERROR login refused, password=hunter2hunter2", since=ONSET)

    [finding] = estate.evidence().findings

    assert "login refused" in str(finding.sentence)
    assert "hunter2" not in repr(finding)


def test_what_a_caller_logs_of_its_callee_links_to_the_callers_log():
    estate = Estate().with_logs().log("cart", "ERROR call to stock timed out", since=ONSET)

    def refer(signal, service, subject, period):
        return Reference(f"https://logs.test/{service}", service)

    source = SimpleNamespace(read=lambda period: replace(estate.read(period), referrers=(refer,)))
    findings = gather_evidence(source, WINDOW, Thresholds()).findings

    assert {it.service: it.url for it in findings} == dict.fromkeys(
        ["cart", "stock"], "https://logs.test/cart"
    )


def test_a_request_whose_log_stops_early_is_noticed():
    estate = Estate()
    for number, time in enumerate(moments()):
        steps = ["INFO pricing the basket"] + ["INFO charged the card"] * (time < ONSET)
        estate.rows[Signal.LOGS] += [
            {"time": time, "service": "cart", "trace_id": f"t{number}", "message": step} for step in steps
        ]

    assert {str(it.sentence) for it in estate.evidence().findings} == {
        "24 of 24 requests now stop after pricing the basket",
        "no longer logs charged the card",
    }


@pytest.mark.parametrize(
    ("fault", "service", "symptom"),
    [
        ("slow", "stock", Symptom.LATENCY),
        ("far", "cart", Symptom.NETWORK),
        ("far", "stock", Symptom.NETWORK),
        ("far", "web", Symptom.NETWORK),
        ("failing", "stock", Symptom.ERRORS),
    ],
)
def test_spans_blame_only_the_service_at_fault(fault, service, symptom):
    assert shown(Estate().with_traces(**{fault: service})) == {(service, symptom)}


def test_a_service_that_is_no_longer_called_is_not_blamed_for_its_silence():
    estate = Estate().with_traces(skipping="cart")

    assert shown(estate) == {("cart", Symptom.SKIPPED_STEPS), ("stock", Symptom.SILENCE)}
    assert estate.report().candidates == ("cart", "stock")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("succeeded", "failed"),
        *((f"{it}200", f"{it}503") for it in ("status=", "STATUS=", "HTTP ", "PUT /a/b ")),
    ],
)
def test_lines_that_differ_in_outcome_never_share_a_template(first, second):
    line = "the nightly export of customer {} to the archive bucket has finished and {}"
    lines = [line.format("ann", first), line.format("bob", first), line.format("ann", second)]

    ann, bob, other = template_ids(pl.Series(lines), Thresholds())

    assert ann == bob != other


@pytest.mark.parametrize(
    ("metric", "symptom", "harm"),
    [
        ("container_memory_working_set_bytes", Symptom.MEMORY, 1),
        ("node_memory_MemAvailable_bytes", Symptom.MEMORY, -1),
        ("node_filesystem_avail_bytes", Symptom.DISK, -1),
        ("CPUUtilization", Symptom.CPU, 1),
        ("http_request_duration_seconds", Symptom.LATENCY, 1),
        ("kube_pod_container_status_restarts_total", Symptom.CRASH, 1),
        ("DCGM_FI_DEV_XID_ERRORS", Symptom.GPU, 1),
        ("members_online", Symptom.OTHER, 0),
    ],
)
def test_metric_names_are_understood(metric, symptom, harm):
    meaning = meaning_of(metric)

    assert (meaning.symptom, meaning.harm) == (symptom, harm)


@pytest.mark.parametrize(
    ("name", "value"),
    [("log_rank_percentile", 150), ("dedup_seconds", 0), ("sigmas", -1), ("sigmas", math.nan)],
)
def test_a_threshold_that_could_not_work_is_refused_by_name(name, value):
    with pytest.raises(ValueError, match=f"{name} must be"):
        Thresholds(**{name: value})


TIMES = st.integers(-30, 30).map(lambda step: START + timedelta(seconds=20 * step))
NUMBERS = st.sampled_from([0.0, 1.0, 50.0, -3.0, 1e300, math.nan, math.inf, None])
IDS = st.sampled_from(["a", "b", "c", None])


def rows(**columns):
    return st.lists(
        st.fixed_dictionaries({"time": TIMES, "service": st.sampled_from("xy")} | columns), max_size=40
    )


@settings(derandomize=True, deadline=None, max_examples=40)
@given(
    metrics=rows(
        metric=st.sampled_from(
            ["cpu %", "errors_total", "availability", "heap", "uptime", "rt_sum", "rt_count"]
        ),
        value=NUMBERS,
    ),
    logs=rows(
        message=st.sampled_from(
            ["", " ", "ERROR", "错误 {x}", "  at a.b", "\0", '  File "a", line 1', "OOM to y:80", None]
        ),
        trace_id=IDS,
    ),
    spans=rows(
        trace_id=IDS, span_id=IDS, parent_id=IDS, duration_us=NUMBERS, error=st.sampled_from([True, None])
    ),
)
def test_disordered_and_broken_rows_still_give_a_report(metrics, logs, spans):
    estate = Estate()
    estate.rows |= {Signal.METRICS: metrics, Signal.LOGS: logs, Signal.SPANS: spans}

    evidence = estate.evidence(traces=("a",))

    assert all(math.isfinite(finding.size) for finding in evidence.findings)
    assert all(map(math.isfinite, evidence.signature.values()))
    assert set(diagnose(evidence, Briefing()).candidates) <= {"x", "y"}
