from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import polars as pl
from hypothesis import given, settings
from hypothesis import strategies as st

from core.evidence.findings import Gap, GapKind, Signal
from core.evidence.telemetry import SCHEMAS, Telemetry
from core.evidence.trace.account import MOST_SPANS, open_trace
from core.evidence.trace.tree import build_trees, critical_path
from core.wording import Style, verbatim

START = datetime(2025, 3, 14, 14, 5, tzinfo=UTC)


@dataclass
class OneTrace:
    telemetry: Telemetry

    def read_trace(self, trace_id):
        return self.telemetry


def span(name, parent, service, start_ms, ms, *, error=False, operation=None):
    at = START + timedelta(milliseconds=start_ms)
    return (at, service, None, "t1", name, parent, operation or name, ms * 1000.0, error)


def log(at_ms, service, message, level=None):
    return (START + timedelta(milliseconds=at_ms), service, None, "t1", None, level, message)


def table(signal, rows):
    return pl.DataFrame(list(rows), schema=SCHEMAS[signal], orient="row")


def account(spans=(), logs=(), gaps=()):
    tables = {Signal.SPANS: table(Signal.SPANS, spans), Signal.LOGS: table(Signal.LOGS, logs)}
    phrases = open_trace(OneTrace(Telemetry(tables, gaps)), "t1")
    assert all(Style().render(it, "zh") != str(it) for it in phrases)
    return [str(it) for it in phrases]


def test_of_two_parallel_calls_only_the_one_that_was_waited_for_is_blamed():
    spans = [
        span("order", None, "shop", 0, 1000, error=True),
        span("quote", "order", "pricing", 5, 700),
        span("load", "order", "cart", 0, 900, error=True),
        span("select", "load", "db", 10, 20),
    ]

    assert account(spans) == [
        "Trace t1: order took 1.0 s, at 14:05:00",
        "Path: shop → (cart → db, pricing)",
        "880 ms (88%) was spent in cart itself, chiefly in load",
        "100 ms (10%) was spent in shop itself, chiefly in order",
        "Failed in cart load, and in 1 more of its spans",
    ]


def test_time_between_a_call_and_its_answer_is_the_networks_even_with_skewed_clocks():
    for served_at in (400, -5000, 5000):
        spans = [
            span("order", None, "shop", 0, 1000),
            span("call", "order", "shop", 0, 1000),
            span("load", "call", "cart", served_at, 200),
        ]

        assert account(spans)[2:] == [
            "800 ms (80%) was spent between shop and cart, on the network or in a queue",
            "200 ms (20%) was spent in cart itself, chiefly in load",
        ]


def test_two_sides_of_a_call_may_share_an_id_and_a_span_may_arrive_twice():
    spans = [
        span("order", None, "shop", 0, 100),
        span("call", "order", "shop", 0, 100),
        span("call", "order", "cart", 10, 80, operation="load"),
    ]

    assert account(spans * 2) == account(spans)
    assert account(spans)[2] == "80 ms (80%) was spent in cart itself, chiefly in load"


def test_many_small_queries_are_added_up():
    queries = [span(f"q{it}", "load", "db", it * 10, 9, operation="SELECT") for it in range(100)]

    lines = account([span("load", None, "cart", 0, 1000), *queries])

    assert lines[2] == "900 ms (90%) was spent in db itself, chiefly in 100 calls of SELECT"


def test_a_long_path_keeps_the_service_that_took_the_time():
    quick = [span(f"s{it}", "order", f"quick-{it}", it, 1) for it in range(20)]

    lines = account([span("order", None, "shop", 0, 1000), *quick, span("send", "order", "mail", 50, 900)])

    assert lines[1].endswith("mail), and 14 more")


def test_orphans_and_work_after_the_answer_are_pointed_out():
    spans = [
        span("a", None, "shop", 0, 100),
        span("b", "lost", "cart", 0, 50),
        span("c", "a", "mail", 100, 900),
    ]

    assert account(spans)[-2:] == [
        "Not counted: 1 of 3 spans, which have no link to the rest",
        "mail went on working for 900 ms after the request ended",
    ]


def test_the_gravest_log_lines_are_quoted_once_and_masked():
    logs = [
        log(0, "shop", "order received"),
        *(log(it, "cart", f"retry {it} timed out") for it in range(1, 9)),
        log(9, "cart", "cannot reach postgres://app:hunter2hunter2@db/cart", "error"),
    ]

    assert account(logs=logs) == [
        "Trace t1 has log lines but no spans, so I can't say where its time went.",
        "cart logged retry 1 timed out",
        "cart logged cannot reach postgres://app:[secret]@db/cart",
    ]


def test_a_long_line_shows_its_real_end_and_no_part_of_a_key():
    key = "AKIA" + "Q7" * 8

    for padding in range(1_980, 2_000):
        [_, line] = account(logs=[log(0, "cart", f"ERROR {'x ' * padding}{key} was refused")])

        assert line.endswith("was refused")
        assert "Q7" not in line


def test_with_no_warning_the_line_before_the_longest_silence_is_quoted():
    logs = [log(0, "shop", "start"), log(5, "cart", "taking the lock"), log(3005, "cart", "done")]

    assert account(logs=logs)[-1].endswith("silence, 3.0 s, came after cart logged taking the lock")


def test_a_missing_trace_and_an_unreadable_source_are_different_answers():
    failed = Gap(Signal.SPANS, GapKind.FAILED, verbatim("timed out"))

    assert account()[0].startswith("Trace t1 is not in the telemetry")
    assert account(gaps=(failed,)) == ["Could not read traces: timed out"]


def test_a_huge_deep_trace_is_cut_and_says_so():
    count = MOST_SPANS + 1

    lines = account(span(str(it), str(it - 1), f"s{it}", it, 2 * (count - it)) for it in range(count))

    assert lines[-1] == f"Only the longest {MOST_SPANS:,} of its {count:,} spans were examined"


IDS = st.sampled_from("abcde")
TANGLES = st.lists(
    st.builds(
        span, IDS, st.none() | IDS, IDS, st.integers(-50, 50), st.integers(-1, 100), error=st.booleans()
    ),
    min_size=1,
    max_size=8,
)


@settings(derandomize=True, deadline=None)
@given(TANGLES)
def test_any_tangle_of_spans_is_accounted_for_exactly(spans):
    roots = build_trees(table(Signal.SPANS, spans))

    assert sum(1 for root in roots for _ in root.walk()) == len(spans)
    assert all(critical_path(root).total() == root.duration for root in roots)
    assert all(time >= 0 for root in roots for time in critical_path(root).values())
    assert 2 <= len(account(spans)) <= 9
