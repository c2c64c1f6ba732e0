"""Any id, in any of its spellings and wrappings, is found whole and as the right kind."""

from urllib.parse import quote

from hypothesis import given, settings
from hypothesis import strategies as st

from core.memory.text.entities import find_entities

seeded = settings(derandomize=True, deadline=None, max_examples=200)


def hexes(length):
    """With a letter and a digit, as all but a freak id has."""
    return st.text("0123456789abcdef", min_size=length - 2, max_size=length - 2).map(lambda it: f"c7{it}")


def joined(template, *parts):
    return st.tuples(*parts).map(lambda it: template.format(*it))


UUIDS = st.uuids().map(str)
DATADOG = st.integers(10**15, 2**64 - 1).map(str)
X_RAY = joined("1-{}-{}", hexes(8), hexes(24))
SKYWALKING = joined("{}.{}.{}", hexes(32), st.integers(1, 999), st.integers(10**16, 10**17 - 1))
TRACES = hexes(32) | hexes(32).map(str.upper) | hexes(16) | UUIDS | DATADOG | X_RAY | SKYWALKING
LABELLED = [
    "traceId={}",
    "trace id is `{}`",
    "链路ID：{}，看下",
    "dd.trace_id={} dd.env=x",
    '{{"level":"error","trace_id":"{}"}}',
    '"{{\\"traceId\\":\\"{}\\"}}"',
    "```\nX-B3-TraceId: {}\n```",
    "<TraceId>{}</TraceId>",
    "https://tempo.example.com/trace/{}?orgId=1",
    "https://grafana.example.com/explore?left=" + quote('{"traceId":"') + "{}" + quote('"}'),
    "*{}* is the trace",
]
HEADERS = [
    "traceparent: 00-{}-{}-01",
    "b3: {}-{}-1",
    "uber-trace-id: {}:{}:0:1",
    "[shop,{},{},true] failed",
    "trace={} span={}",
    "https://jaeger.example.com/trace/{}?uiFind={}",
    '{{"traceId":"{}","deviceId":"{}"}}',
]
AROUND = st.sampled_from(["", "look: ", "收到，", "mail-worker timed out\n", "(", "> "])


def found(text, kind):
    return [it.value for it in find_entities(text) if it.kind == kind]


@seeded
@given(TRACES, st.sampled_from(LABELLED), AROUND)
def test_a_labelled_trace_is_found_as_typed(trace, wrapping, before):
    assert found(before + wrapping.format(trace), "trace") == [trace]


@seeded
@given(hexes(32), hexes(16), st.sampled_from(HEADERS), AROUND)
def test_the_id_beside_a_trace_is_not_taken_for_another(trace, span, header, before):
    assert found(before + header.format(trace, span), "trace") == [trace]


@seeded
@given(
    st.tuples(st.just("commit"), hexes(40) | hexes(7), st.sampled_from(["commit {}", "{}", "提交是 {}"]))
    | st.tuples(
        st.just("container"), hexes(64) | hexes(12), st.sampled_from(["container {}", "容器 {} 挂了"])
    ),
    AROUND,
)
def test_commits_and_containers_are_told_from_traces(case, before):
    kind, value, wrapping = case
    text = before + wrapping.format(value)

    assert (found(text, kind), found(text, "trace")) == ([value], [])
