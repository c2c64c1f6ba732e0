"""What people paste into the thread, and what the card says of a disputed answer."""

from datetime import timedelta

import pytest

from core.diagnosis.report import Expert, FailureType, Step, Verdict
from core.wording import Style
from tests.fakes.estate import ONSET, Estate


@pytest.mark.parametrize(
    ("remark", "failure_type"),
    [
        ("seeing this:\n```java.lang.OutOfMemoryError: Java heap space```", FailureType.MEMORY),
        ("curl says x509: certificate has expired", FailureType.CERTIFICATE),
        ("日志里报磁盘已满", FailureType.DISK),
    ],
)
def test_with_no_telemetry_a_pasted_error_is_a_lead_and_never_a_cause(remark, failure_type):
    report = Estate().report(remarks=(remark,))

    assert (report.verdict, report.failure_type) == (Verdict.INCONCLUSIVE, failure_type)
    assert (report.candidates, report.mitigation) == ((), None)
    assert str(report.supporting[0]).startswith("pasted in the thread")
    assert "受影响的服务" in Style().render(report.check, "zh")


def test_a_pasted_error_is_not_answered_with_healthy():
    report = Estate().with_metrics().report(remarks=("cart was OOMKilled, token=abcd1234efgh5678",))

    assert (report.verdict, report.candidates) == (Verdict.INCONCLUSIVE, ("cart",))
    assert "does not show it" in str(report.against[0])
    assert "abcd1234" not in repr(report)


@pytest.mark.parametrize(
    "briefing",
    [
        {"question": "is it out of memory?"},
        {"remarks": ("there are no OOM kills",)},
        {"remarks": ("会不会是内存不足",)},
        {"remarks": ("cart was OOMKilled",), "ruled_out": ("it is not memory",)},
    ],
)
def test_a_question_or_a_denial_is_no_pasted_error(briefing):
    assert Estate().with_metrics().report(**briefing).verdict is Verdict.HEALTHY


def test_a_pasted_error_decides_a_close_call():
    estate = Estate().with_metrics().fault("search", "cpu_percent", 4.3).fault("stock", "memory_bytes", 5)
    assert estate.report().verdict is Verdict.INCONCLUSIVE

    report = estate.report(remarks=("kernel: Out of memory: Killed process 412",))

    assert (report.verdict, report.candidates[0]) == (Verdict.FOUND, "stock")


def test_a_symptom_in_the_thread_chooses_between_two_faults():
    estate = Estate().with_metrics().with_logs().fault("search", "cpu_percent", 4.8)
    estate.log("stock", "ERROR cannot reserve item {n}", since=ONSET)

    assert estate.report().candidates[0] == "stock"
    assert estate.report(remarks=("pages are really slow",)).candidates[0] == "search"


def test_a_pasted_trace_sets_aside_services_that_it_never_reached():
    estate = Estate().with_metrics().with_traces().fault("stock", "cpu_percent", 4.2)
    estate.metric("batch", "cpu_percent", 20, 98)

    assert estate.report().candidates[0] == "batch"
    assert estate.report(traces=("TRACE340",)).candidates[0] == "stock"


def test_one_slow_request_in_a_healthy_estate_is_a_lead_if_it_was_pasted():
    estate = Estate().with_traces()
    estate.serve("web", ONSET, "0070c962", None, {"slow": "stock"})
    assert estate.report().verdict is Verdict.HEALTHY

    report = estate.report(traces=("70c962",))

    assert (report.verdict, report.candidates) == (Verdict.INCONCLUSIVE, ("stock",))
    assert str(report.supporting[0]).startswith("the pasted trace lost 80")


def test_the_trail_names_the_path_and_the_most_abnormal_metrics():
    report = Estate().with_metrics().fault("stock", "cpu_percent", 4).with_traces(slow="stock").report()

    claims = {it.expert: str(it.claim) for it in report.trail if it.step is Step.PROPOSAL}
    assert claims[Expert.DETECTIVE].endswith("web → cart → stock")
    assert claims[Expert.SENTINEL].endswith("Most abnormal: stock; in cpu_percent")


def test_a_standing_objection_is_not_called_agreement():
    estate = Estate().with_metrics().fault("stock", "memory_bytes", 8)
    estate.fault("web", "cpu_percent", 3.6, onset=ONSET - timedelta(minutes=3))

    report = estate.report()

    assert report.candidates[0] == "stock"
    assert "after web did" in str(report.against[0])
    assert "all three" not in str(report.review)
    assert "Sentinel" in str(report.review)
