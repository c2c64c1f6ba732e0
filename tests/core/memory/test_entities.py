import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.memory.text.entities import find_entities

HEX = "9d41c7e2b05a48f3a6c1d8e7f2b3a495"
SHORT, OTHER = HEX[:16], HEX[16:]
UUID = "3f2b8c1e-7a54-4d09-b6e3-52c9a1d4e870"
X_RAY = f"1-65a1b2c3-{HEX[:24]}"
SKYWALKING = f"{HEX}.52.17000000000120001"


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (f"收到，traceId={HEX}看下", {"trace": HEX}),
        (f"traceparent: 00-{HEX}-{SHORT}-01", {"trace": HEX}),
        (f"b3: {HEX}-{SHORT}-1", {"trace": HEX}),
        (f"X-B3-TraceId: {SHORT} X-B3-SpanId: {OTHER}", {"trace": SHORT, "span": OTHER}),
        (f"Root={X_RAY};Parent={SHORT}", {"trace": X_RAY, "span": SHORT}),
        (f"[TID:{SKYWALKING}]", {"trace": SKYWALKING}),
        (f'{{"trace_id":"{UUID}"}}', {"trace": UUID}),
        (f"x-request-id: {UUID}", {"request": UUID}),
        ("dd.trace_id=4816293750182736451", {"trace": "4816293750182736451"}),
        ("trace id: req_8Hq2LmZ0", {"trace": "req_8Hq2LmZ0"}),
        (f"md5 {HEX}", {"other_id": HEX}),
        (f"{SHORT} is the span id", {"span": SHORT}),
        (f"see {HEX}{HEX[:8]}", {"commit": HEX + HEX[:8]}),
        (f"container {HEX[:12]} exited", {"container": HEX[:12]}),
        (f"containerd://{HEX}{HEX}", {"container": HEX + HEX}),
        ("pod/ledger-0 on node gpu-17", {"pod": "ledger-0", "host": "gpu-17"}),
        ("i-0a1b2c3d4e5f60718 in eu-west-1", {"instance": "i-0a1b2c3d4e5f60718", "region": "eu-west-1"}),
        ("pg-3.db.internal is 10.0.3.4:5432", {"host": "pg-3.db.internal", "address": "10.0.3.4:5432"}),
        ("ORA-00060 since v4.2", {"error": "ORA-00060", "version": "v4.2"}),
        ("opened ticket PAY-812", {"ticket": "PAY-812"}),
        ("a read-only follow-up took 500 ms at 14:05", {}),
    ],
)
def test_an_identifier_is_found_as_typed(text, found):
    assert [(it.kind, it.value) for it in find_entities(text)] == list(found.items())


def test_a_trace_is_found_inside_a_link():
    found = find_entities(f"https://tempo.example.com/explore?traceId={HEX}&from=now")

    assert [it.value for it in found if it.kind == "trace"] == [HEX]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([HEX, UUID, "trace", "pod", "a-1", "-", "=", " "]) | st.text(max_size=3)))
def test_every_entity_stands_where_it_says(pieces):
    text = "".join(pieces)

    assert all(text[it.start : it.end] == it.value for it in find_entities(text))
