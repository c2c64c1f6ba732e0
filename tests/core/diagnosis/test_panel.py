import subprocess
import sys
from datetime import timedelta

import pytest
from pydantic import TypeAdapter

from core.diagnosis.briefing import FailedAttempt, Lead
from core.diagnosis.report import Expert, FailureType, Report, Step, Verdict
from core.evidence.findings import Gap, GapKind, Signal
from core.wording import Style, verbatim
from tests.fakes.estate import ONSET, Estate


def leaking_cart():
    return Estate().with_metrics().fault("cart", "memory_bytes", 6)


def two_suspects():
    return Estate().with_metrics().fault("search", "cpu_percent", 4.8).fault("stock", "cpu_percent", 4.6)


def answer(report):
    return report.verdict, report.candidates[0], report.failure_type


def failed(report, reason=""):
    return FailedAttempt(
        component=report.candidates[0],
        failure_type=report.failure_type,
        mitigation=report.mitigation,
        reason=reason,
    )


def test_a_found_report_names_what_where_when_and_a_fix():
    report = leaking_cart().report()

    assert answer(report) == (Verdict.FOUND, "cart", FailureType.MEMORY)
    assert str(report.headline) == "cart is running out of memory, since 14:06"
    assert Style().render(report.headline, "zh") == "cart 内存吃紧，始于 14:06"
    assert report.onset == ONSET
    assert "restart cart" in str(report.mitigation)
    assert report.chart.label == "cart memory_bytes"


def test_a_report_survives_being_stored():
    report = leaking_cart().with_traces(far="cart").change("cart", timedelta(minutes=5)).report()
    adapter = TypeAdapter(Report)

    assert adapter.validate_json(adapter.dump_json(report)) == report


def test_nothing_wrong_is_healthy_and_says_what_was_not_there():
    report = Estate().with_metrics().report(question="why is cart slow?")

    assert (report.verdict, report.candidates, report.mitigation) == (Verdict.HEALTHY, (), None)
    assert [str(it) for it in report.not_checked] == [
        "logs (no data in this window)",
        "traces (no data in this window)",
    ]


def test_empty_telemetry_is_inconclusive():
    report = Estate().report()

    assert (report.verdict, report.candidates, len(report.not_checked)) == (Verdict.INCONCLUSIVE, (), 3)


def test_a_signal_that_could_not_be_read_is_never_taken_for_health():
    estate = Estate().with_metrics().with_logs()
    estate.gaps = (Gap(Signal.SPANS, GapKind.FAILED, verbatim("timed out")),)

    report = estate.report()

    assert report.verdict is Verdict.INCONCLUSIVE
    assert [str(it) for it in report.not_checked] == ["traces (timed out)"]


def test_a_slow_silent_leaf_is_named_and_not_the_callers_that_log_timeouts():
    estate = Estate().with_logs().with_traces(slow="stock")
    for caller in ("web", "cart"):
        estate.log(caller, "ERROR call {n} timed out", since=ONSET)

    report = estate.report()

    assert (report.verdict, report.candidates[0]) == (Verdict.FOUND, "stock")


def test_review_changes_an_answer_and_the_trail_shows_why():
    report = (
        Estate().with_metrics().fault("cart", "cpu_percent", 14).fault("cart", "memory_bytes", 3).report()
    )

    assert answer(report) == (Verdict.FOUND, "cart", FailureType.MEMORY)
    sentinel = [
        str(it.claim) for it in report.trail if it.expert is Expert.SENTINEL and it.step is not Step.CRITIQUE
    ]
    assert "short of CPU" in sentinel[0]
    assert sentinel[1] == "No longer suspects CPU: cart is running out of memory"
    assert any("deeper fault" in str(it.claim) for it in report.trail if it.about is Expert.SENTINEL)
    assert "first suspected CPU" in str(report.review)


def test_every_expert_reviews_both_others_and_every_claim_cites_a_finding():
    report = two_suspects().report()

    reviews = {(it.expert, it.about) for it in report.trail if it.step is Step.CRITIQUE}
    assert reviews == {(critic, author) for critic in Expert for author in Expert if critic is not author}
    known = {finding.id for finding in report.findings}
    assert all(entry.evidence and set(entry.evidence) <= known for entry in report.trail)


def test_of_two_services_with_new_errors_the_earlier_is_named():
    estate = Estate().with_logs().log("stock", "ERROR cannot reserve item {n}", since=ONSET)
    estate.log("web", "ERROR page {n} is broken", since=ONSET + timedelta(seconds=30), step=2)

    assert estate.report().candidates == ("stock", "web")


def test_a_close_call_gives_leads_and_a_check_but_no_fix():
    report = two_suspects().report()

    assert (report.verdict, set(report.candidates), report.mitigation) == (
        Verdict.INCONCLUSIVE,
        {"search", "stock"},
        None,
    )
    assert all(service in str(report.check) for service in report.candidates)


@pytest.mark.parametrize(
    ("line", "failure_type"),
    [
        ("ERROR write {n}: No space left on device", FailureType.DISK),
        ("java.lang.OutOfMemoryError: Java heap space", FailureType.MEMORY),
        ("WARN Back-off restarting failed container", FailureType.CRASH),
        ("ERROR x509: certificate has expired", FailureType.CERTIFICATE),
        ("ERROR Lock wait timeout exceeded", FailureType.DATABASE),
        ("FATAL failed to parse config at line {n}", FailureType.CONFIG),
        ("NVRM: Xid (PCI:0000:3b:00): 79", FailureType.GPU),
        ("ERROR dial tcp: no route to host", FailureType.NETWORK),
        ("ERROR KeyError in basket {n}", FailureType.CODE),
    ],
)
def test_a_log_line_that_names_its_cause_gives_the_type_and_its_playbook(line, failure_type):
    report = Estate().with_logs().log("cart", line, since=ONSET).report()

    assert answer(report) == (Verdict.FOUND, "cart", failure_type)
    for language in ("en", "zh"):
        assert all(
            "cart" in Style().render(it, language)
            for it in (report.headline, report.check, report.mitigation)
        )


def test_a_surge_of_requests_explains_the_cpu_that_it_burns():
    estate = Estate().with_metrics().fault("web", "requests_per_second", 8).fault("web", "cpu_percent", 4)

    assert answer(estate.report()) == (Verdict.FOUND, "web", FailureType.TRAFFIC)


def test_only_a_recent_change_to_the_suspect_is_rolled_back():
    recent = leaking_cart().change("cart", timedelta(minutes=17))
    others = leaking_cart().change("cart", timedelta(hours=3)).change("search", timedelta(minutes=1))

    assert str(recent.report().mitigation) == "roll back the 13:49 change to cart"
    assert "roll back" not in str(others.report().mitigation)
    assert "roll back" not in str(recent.report(ruled_out=("it is not the deploy",)).mitigation)


@pytest.mark.parametrize(
    ("statement", "fix"),
    [("it's not the cart deploy", "take a heap dump"), ("it's not the search deploy", "roll back the 14:03")],
)
def test_ruling_out_one_services_deploy_rules_out_nothing_else(statement, fix):
    report = leaking_cart().change("cart", timedelta(minutes=3)).report(ruled_out=(statement,))

    assert str(report.mitigation).startswith(fix)


def test_a_failed_fix_is_never_repeated():
    estate, attempts = leaking_cart(), ()
    for _ in range(3):
        attempts += (failed(estate.report(failed=attempts)),)

    assert len({str(attempt.mitigation) for attempt in attempts}) == 3
    assert "No lead is left" in str(estate.report(failed=attempts).headline)


@pytest.mark.parametrize(
    ("reason", "next_suspect"),
    [("it helped, then came back", "cart"), ("cart is fine", "search"), ("不是内存的问题", "search")],
)
def test_the_reason_for_a_failure_decides_between_the_next_fix_and_the_next_suspect(reason, next_suspect):
    estate = leaking_cart().fault("search", "cpu_percent", 3.5)

    assert estate.report(failed=(failed(estate.report(), reason),)).candidates[0] == next_suspect


@pytest.mark.parametrize(
    ("prohibition", "fix"),
    [
        ("do not restart anything", "raise cart's memory limit"),
        ("不要重启cart", "raise cart's memory limit"),
        ("do not restart search", "take a heap dump"),
        ("do not restart anything until search is back", "raise cart's memory limit"),
        ("nobody touch cart", "page the owners of cart"),
    ],
)
def test_no_fix_goes_against_a_prohibition(prohibition, fix):
    assert str(leaking_cart().report(prohibitions=(prohibition,)).mitigation).startswith(fix)


@pytest.mark.parametrize(
    ("statement", "left"),
    [
        ("it's not search", {"stock"}),
        ("not search's memory", {"search", "stock"}),
        ("排除CPU问题", set()),
        ("not search, probably stock", {"stock"}),
        ("不是search，而是stock", {"stock"}),
    ],
)
def test_what_is_ruled_out_is_not_offered(statement, left):
    report = two_suspects().report(ruled_out=(statement,))

    assert set(report.candidates) == left
    assert report.verdict is not Verdict.HEALTHY


def test_a_failed_restart_is_not_offered_again_under_another_diagnosis():
    restart = failed(leaking_cart().report())
    estate = Estate().with_logs().log("cart", "ERROR Lock wait timeout exceeded", since=ONSET)

    assert str(estate.report(failed=(restart,)).mitigation).startswith("cancel the queries")
    code = Estate().with_logs().log("cart", "ERROR bad basket", since=ONSET)
    report = code.report(failed=(restart,), prohibitions=("no rollbacks, and no config changes",))
    assert str(report.mitigation).startswith("page the owners")


def test_a_precedent_decides_a_close_call_but_cannot_supply_evidence():
    def with_lead(estate, component):
        return estate.report(lead=Lead(component=component, failure_type=FailureType.CPU, strength=0.9))

    assert answer(with_lead(two_suspects(), "stock")) == (Verdict.FOUND, "stock", FailureType.CPU)
    assert with_lead(leaking_cart(), "stock").candidates == ("cart",)
    assert with_lead(Estate().with_metrics(), "stock").verdict is Verdict.HEALTHY


def test_a_precedent_gives_way_to_what_the_thread_has_learned():
    estate = Estate().with_metrics().fault("stock", "request_latency", 30)
    lead = Lead(component="stock", failure_type=FailureType.DISK, strength=1)
    first = estate.report(lead=lead)

    assert first.failure_type is FailureType.DISK
    assert estate.report(lead=lead, ruled_out=("not the disk",)).failure_type is FailureType.NETWORK
    assert estate.report(lead=lead, failed=(failed(first, "stock is fine"),)).candidates == ()


def test_a_question_about_one_service_prefers_what_it_depends_on():
    assert answer(two_suspects().report(question="why is cart slow?")) == (
        Verdict.FOUND,
        "stock",
        FailureType.CPU,
    )


def test_the_panel_loads_no_dataframe_library():
    imports = "import sys, core.diagnosis.panel, core.evidence.thresholds"
    script = imports + "; print({'polars', 'numpy'} & set(sys.modules))"

    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def test_with_the_review_switched_off_the_experts_only_propose():
    estate = Estate().with_metrics().fault("cart", "cpu_percent", 14).fault("cart", "memory_bytes", 3)

    report = estate.report(cross_review=False)

    assert [it.step for it in report.trail] == [Step.PROPOSAL] * 3
    assert report.failure_type is FailureType.CPU
