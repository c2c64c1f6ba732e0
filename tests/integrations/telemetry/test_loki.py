"""What is particular to Loki, against its fake."""

import httpx

from core.evidence.findings import GapKind, Signal
from tests.fakes.estate import ONSET, WINDOW
from tests.fakes.loki import FakeLoki
from tests.servers.reading import PERIOD, gaps_of
from tests.servers.stand_in import serving


def push_steadily(loki, count, text):
    for number in range(count):
        loki.push(PERIOD.start + PERIOD.length * (number / count), f"{number} {text}", app="web")


def test_long_lines_come_in_pages_small_enough_for_loki_to_pass_on(source):
    push_steadily(loki := FakeLoki(), 4000, "x" * 2000)

    with serving(loki) as url:
        telemetry = source(loki_url=url).read(PERIOD)

    assert (telemetry[Signal.LOGS].height, gaps_of(telemetry, Signal.LOGS)) == (4000, [])


def test_past_the_budget_a_line_that_only_its_level_marks_as_an_error_survives(source):
    push_steadily(loki := FakeLoki(version=3), 2000, "served")
    loki.push(ONSET, "no space left on device", service_name="stock", metadata={"severity_text": "ERROR"})

    with serving(loki) as url:
        logs = source(loki_url=url, budget={"log_lines": 100, "seconds": 120}).read(PERIOD)[Signal.LOGS]

    assert logs.filter(service="stock")["level"].to_list() == ["ERROR"]
    assert len(logs) < 200


def test_loki_3_s_own_service_names_hide_no_better_one(source):
    loki = FakeLoki(version=3)
    loki.push(ONSET, "one", job="shop/web")
    loki.push(ONSET, "two", kubernetes_container_name="cart")

    with serving(loki) as url:
        telemetry = source(loki_url=url).read(PERIOD)
        shown = httpx.get(telemetry.reference(Signal.LOGS, "web", None, WINDOW).url).text

    assert sorted(telemetry[Signal.LOGS].select("service", "message").rows()) == [
        ("cart", "two"),
        ("web", "one"),
    ]
    assert '"one"' in shown


def test_lines_that_loki_3_calls_unknown_say_which_setting_helps(source):
    (loki := FakeLoki(version=3)).push(ONSET, "hello", squad="cart")

    with serving(loki) as url:
        [(kind, reason)] = gaps_of(source(loki_url=url).read(PERIOD), Signal.LOGS)

    assert kind is GapKind.FAILED and "labels.service" in reason
