"""What a card says must be the best clue, must not contradict itself, and must not reassure wrongly."""

import random
from datetime import timedelta

import pytest

from core.diagnosis.report import FailureType, Step, Verdict
from tests.fakes.estate import CALLS, ONSET, USUAL, Estate


def slow(*services):
    estate = Estate().with_metrics().with_logs()
    for service in services:
        estate.fault(service, "request_latency", 20)
    return estate


@pytest.mark.parametrize(
    "line",
    [
        "HikariPool-2 - Connection is not available, request timed out after 30001ms",
        "QueuePool limit of size 5 overflow 10 reached, connection timed out, timeout 30.00",
        "pooler error: query_wait_timeout",
        "no more connections allowed (max_client_conn)",
        "timeout exceeded when trying to connect",
        "Knex: Timeout acquiring a connection. The pool is probably full",
        "Timed out fetching a new connection from the connection pool",
        "could not obtain a connection from the pool within 5.000 seconds",
        "failed to acquire connection: context deadline exceeded",
        "connection pool exhausted calling stock",
    ],
)
def test_an_exhausted_pool_is_on_the_card_with_its_own_check(line):
    report = slow("web", "cart").log("cart", f"ERROR {line}", since=ONSET).report()

    assert str(report.headline).startswith("cart is running out of pooled connections")
    assert report.failure_type is FailureType.DATABASE
    assert line[:40] in str(report.supporting[0])
    assert "pool size" in str(report.check)


def test_waits_for_a_pool_and_the_deploy_before_them_are_both_on_the_card():
    estate = slow("web", "cart").counter("cart", "go_sql_wait_count_total", 0.1, 40).with_traces(slow="cart")
    report = estate.change("cart", timedelta(minutes=3)).report()

    assert str(report.supporting[0]).startswith("cart: go_sql_wait_count_total rose")
    assert str(report.supporting[-1]) == "changed at 14:03 (v2)"


def test_a_pool_that_a_starved_dependency_drains_is_not_the_cause():
    estate = slow("web", "cart", "stock").fault("stock", "cpu_percent", 4.9)

    report = estate.metric("cart", "hikaricp_connections_pending", 1, 80).report()

    assert (report.candidates[0], report.failure_type) == ("stock", FailureType.CPU)


@pytest.mark.parametrize(
    "question",
    ["cart is timing out", "take a look", "is everything ok?\n[FIRING:1] QueueStuck", "下单失败了，正常吗"],
)
def test_trouble_that_the_telemetry_does_not_show_is_not_denied(question):
    report = slow().report(question=question)

    assert report.verdict is Verdict.HEALTHY
    assert str(report.headline) == "No cause found: the metrics, logs that I read do not explain it"


@pytest.mark.parametrize("question", ["<@UBOT> is cart ok?", "anything wrong?", "cart 正常吗？"])
def test_a_check_up_gets_a_plain_answer(question):
    report = slow().report(question=question)

    assert str(report.headline) == "I see nothing unusual in the metrics, logs"
    assert str(report.supporting[0]).startswith("none of the 4 services")


def tangled(seed):
    chance, estate = random.Random(seed), Estate().with_metrics().with_logs()
    for service in CALLS:
        for name in chance.sample(list(USUAL), 2):
            onset = ONSET + timedelta(minutes=chance.randrange(-3, 2))
            estate.fault(service, name, chance.choice([1, 1, 2, 4, 20]), onset=onset)
        if chance.random() < 0.5:
            estate.log(service, "ERROR request {n} failed", since=ONSET)
    return estate.with_traces(step=20, slow=chance.choice(list(CALLS))).report()


@pytest.mark.parametrize("seed", range(12))
def test_a_card_never_contradicts_or_repeats_itself(seed):
    report = tangled(seed)
    last = {it.expert: str(it.claim) for it in report.trail if it.step is Step.REVISION}

    assert any(report.candidates[0] in claim.partition(": ")[2] for claim in last.values())
    assert not any(str(pro) in str(con) for pro in report.supporting for con in report.against)


def test_two_routes_to_one_answer_are_no_change_of_mind():
    estate = slow("cart").with_traces(slow="cart").metric("cart", "error_ratio", 0.002, 0.012)

    report = estate.report()

    assert report.failure_type is FailureType.CODE
    assert not any("suspect" in str(it) for it in (report.review, *(entry.claim for entry in report.trail)))
