from dataclasses import dataclass

from core.evidence.findings import Signal
from core.evidence.telemetry import Telemetry
from core.evidence.trace.comparison import compare_traces
from tests.core.evidence.test_trace_account import span, table

QUICK = [
    span("order", None, "shop", 0, 50),
    span("load", "order", "cart", 5, 20),
    span("ship", "order", "post", 30, 10),
]
SLOW = [span("order", None, "shop", 0, 2020), span("load", "order", "cart", 5, 2000, error=True)]


@dataclass
class Traces:
    spans: dict

    def read_trace(self, trace_id):
        tables = {
            Signal.SPANS: table(Signal.SPANS, self.spans[trace_id]),
            Signal.LOGS: table(Signal.LOGS, []),
        }
        return Telemetry(tables, ())


def compared(first, second):
    return [str(it) for it in compare_traces(Traces({"a": first, "b": second}), "a", "b")]


def test_it_says_where_time_path_and_errors_differ():
    assert compared(SLOW, QUICK) == [
        "Trace a: order took 2.0 s, at 14:05:00",
        "Trace b: order took 50 ms, at 14:05:00",
        "cart held the first up for 2.0 s, and the second for 20 ms",
        "Only the second reached post",
        "In the first: Failed in cart load",
        "In the second: No span failed",
    ]


def test_twins_are_said_to_be_alike():
    assert compared(QUICK, QUICK)[2:] == ["They reached the same services, and spent their time alike"]
