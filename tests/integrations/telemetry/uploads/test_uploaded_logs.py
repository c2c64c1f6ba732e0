import gzip
import json
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.diagnosis.briefing import Briefing
from core.diagnosis.panel import diagnose
from core.errors import InputError
from core.evidence.findings import Signal
from core.evidence.gather import gather_evidence
from core.evidence.thresholds import Thresholds
from core.wording import Style
from integrations.telemetry.uploads import LARGEST_UNPACKED

NOW = datetime(2025, 3, 4, 12, tzinfo=UTC)
SHANGHAI = ZoneInfo("Asia/Shanghai")


def entries(read, *columns):
    return read.telemetry[Signal.LOGS].select(columns).rows()


@pytest.mark.parametrize(
    "stamp",
    [
        "2025-03-04T02:05:06Z",
        "2025-03-04T03:05:06+01:00",
        "2025-03-03 21:05:06 -0500",
        "2025-03-04 02:05:06 UTC",
        "2025-03-04 10:05:06,000",
        "2025/03/04 10:05:06",
        "2025-03-04\xa010:05:06",
        "2025年3月4日 10:05:06",
        "[2025-03-04 10:05:06]",
        "[Tue Mar  4 10:05:06 2025]",
        "[Tue Mar 04 10:05:06.000000 2025]",
        "[Mar 04 2025 10:05:06]",
        "04-Mar-2025 10:05:06.000",
        "Mar  4 10:05:06",
        "<13>Mar  4 10:05:06",
        "E0304 10:05:06.000000",
        "250304 100506",
        "1741053906",
        "1741053906000",
        "[1741053906.000]",
        "10:05:06.000",
        "kern  :err   : 2025-03-04T02:05:06,000000+00:00",
        "2025-03-04T02:05:06.000000000Z stderr F",
    ],
)
def test_each_spelling_gives_the_same_moment(upload, stamp):
    read = upload(f"{stamp} queue is stuck\n", zone=SHANGHAI)
    assert entries(read, "time", "message") == [(datetime(2025, 3, 4, 2, 5, 6, tzinfo=UTC), "queue is stuck")]


@pytest.mark.parametrize(
    ("line", "service", "instance", "level"),
    [
        ("Mar  4 10:05:06 node7 kubelet[81]: evicting", "kubelet", "node7", None),
        ("2025-03-04T10:05:06+0000 node7 kernel: link down", "kernel", "node7", None),
        ("cart-2  | 2025-03-04 10:05:06 WARNING slow", "cart", "cart-2", "WARN"),
        ("[pod/cart-x1/cart] W0304 10:05:06.000000 1 a.go:3] slow", "cart", "cart-x1", "WARN"),
        ("25/03/04 10:05:06 ERROR scheduler.Pool: lost", "checkout", None, "ERROR"),
        ("ERROR 2025-03-04 10:05:06 lost", "checkout", None, "ERROR"),
        ('192.0.2.1 - - [04/Mar/2025:10:05:06 +0000] "GET / HTTP/1.1" 503 9', "checkout", None, None),
        ('msg="saw level=info" ts=2025-03-04T10:05:06Z level=error app=cart host=n1', "cart", "n1", "ERROR"),
        ('{"time":1741082706000,"level":50,"hostname":"n1","msg":"lost"}', "checkout", "n1", "ERROR"),
        (
            '{"@timestamp":"2025-03-04T10:05:06Z","service":{"name":"cart"},"log.level":"warn"}',
            "cart",
            None,
            "WARN",
        ),
        ('2025-03-04T10:05:06Z stdout F {"service":"cart","level":"info","msg":"up"}', "cart", None, "INFO"),
        ("Time,Level,Service,Message\n2025-03-04 10:05:06,error,cart,lost it", "cart", None, "ERROR"),
        ("Time, Level, Service, Message\n2025-03-04 10:05:06, error, cart , lost it", "cart", None, "ERROR"),
        ('{"time":"2025-03-04T10:05:06Z","level":"WARN ","app":" ","msg":"slow"}', "checkout", None, "WARN"),
    ],
)
def test_a_line_says_who_wrote_it_and_how_grave_it_is(upload, line, service, instance, level):
    assert entries(upload(line, "checkout-2025-03-04.log.1"), "time", "service", "instance", "level") == [
        (datetime(2025, 3, 4, 10, 5, 6, tzinfo=UTC), service, instance, level)
    ]


def test_a_log_without_years_crosses_new_year_and_finds_its_leap_day(upload):
    read = upload("Feb 29 08:00:00 a\nDec 31 23:59:59 b\nJan  1 00:00:01 c\n")
    assert [time.year for (time,) in entries(read, "time")] == [2024, 2024, 2025]


def test_times_of_day_cross_midnight(upload):
    assert [time.day for (time,) in entries(upload("23:59:58 a\n00:00:01 b\n"), "time")] == [3, 4]


def test_local_times_follow_daylight_saving(upload):
    read = upload("2024-03-30 12:00:00 a\n2024-03-31 12:00:00 b\n", zone=ZoneInfo("Europe/Berlin"))
    assert read.period.length == timedelta(hours=23)


def test_lines_with_no_time_end_just_before_now_in_order(upload):
    read = upload("starting\ncertificate expired at 2020-01-01 00:00:00\nstopping\n")
    first, second, third = (time for (time,) in entries(read, "time"))
    assert NOW - timedelta(seconds=1) < first < second < third < NOW
    assert "no clock times" in str(read.summary[0])


def test_uptimes_keep_their_spacing(upload):
    read = upload("[   10.000000] link up\n[ 3610.000000] link down\n")
    assert read.period.length == timedelta(hours=1)
    assert NOW - timedelta(seconds=1) < read.period.end < NOW


def test_a_stack_trace_stays_with_its_error(upload):
    error = "ERROR lost\njava.io.IOException: gone\n\tat a.B.c(B.java:1)\nCaused by: x\n\t... 3 more"
    read = upload(f"2025-03-04 10:00:00 {error}\n2025-03-04 10:00:01 INFO back\n")
    assert entries(read, "message") == [(error,), ("INFO back",)]


@pytest.mark.parametrize("stamp", ["2025-03-04 10:00:00 ", ""])
def test_a_crash_after_a_calm_line_is_an_error(upload, stamp):
    crash = 'Traceback (most recent call last):\n  File "a.py", line 1, in f\n    f()\nKeyError: 7'
    read = upload(f"{stamp}INFO serving\n{crash}\n")
    assert entries(read, "message") == [("INFO serving",), (crash,)]
    assert str(read.summary[1]).endswith("KeyError: 7")


def test_json_lines_keep_their_error_and_trace_and_survive_a_cut(upload):
    line = json.dumps({"ts": 1741082706.5, "msg": "charge failed", "error": "已超时", "trace_id": "ab" * 16})
    read = upload(f'{line}\n{{"ts": 17410\n')
    assert entries(read, "message", "trace_id") == [
        ("charge failed: 已超时", "ab" * 16),
        ('{"ts": 17410', None),
    ]


def test_the_summary_counts_errors_leads_with_a_cause_and_masks_secrets(upload):
    lines = [
        f"2025-03-04 10:00:0{n} ERROR [w-{n}] a.b.Db: postgres://u:hunter22@db/{n} refused" for n in range(5)
    ]
    lines += ["2025-03-04 10:01:00 ERROR write: no space left on device", "2025-03-04 10:02:00 INFO fine"]
    opening, cause, common = upload(gzip.compress("\r\n".join(lines).encode("utf-8-sig"))).summary
    assert "Entries: 7; errors: 6" in str(opening)
    assert str(cause) == "Error ×1, first at 2025-03-04 10:01:00: write: no space left on device"
    assert str(common).startswith("Error ×5, first at 2025-03-04 10:00:00: postgres://u:")
    assert "hunter22" not in repr(common)
    assert "错误 5 次" in Style().render(common, "zh")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no data"),
        (b" \r\n\n", "no data"),
        (bytes(range(256)) * 4, "not UTF-8 text"),
        ("a log".encode("utf-16"), "not UTF-8 text"),
        (gzip.compress(b"a log\n" * 99, mtime=0)[:-9], "damaged"),
        (b"03/04/2025 10:00:00 ERROR lost", "ambiguous"),
        (b'{\n  "kind": "Pod"\n}', "not Jaeger, Zipkin or OTLP"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(upload, content, cause):
    with pytest.raises(InputError, match=cause):
        upload(content)


def test_a_small_file_that_unpacks_past_the_limit_is_refused(upload):
    with pytest.raises(InputError, match="over 200 MB"):
        upload(gzip.compress(b"a" * 2**20) * (50 * LARGEST_UNPACKED // 2**20))


def test_a_kernel_log_with_an_xid_is_diagnosed_as_a_gpu_fault(upload):
    read = upload("[ 5.000000] eth0: up\n[ 95.000000] NVRM: Xid (PCI:0000:01:00): 79, pid=1\n", "trainer.log")
    source = SimpleNamespace(read=lambda period: read.telemetry)
    report = diagnose(gather_evidence(source, read.period, Thresholds()), Briefing())
    assert "trainer has a GPU fault" in str(report.headline)


def test_a_secret_is_masked_though_its_label_looks_like_a_logger(upload):
    assert "Tr0ub4dor" not in repr(
        upload("2025-03-04 10:00:00 ERROR db.password: Tr0ub4dor-77 rejected").summary
    )


def test_importing_the_package_does_not_load_polars():
    check = "import sys, integrations.telemetry.uploads; sys.exit('polars' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


@settings(derandomize=True, max_examples=30, deadline=None)
@given(
    st.lists(st.tuples(st.integers(0, 10**13), st.text("abc é错", min_size=1), st.booleans()), min_size=1),
    st.sampled_from(
        ["%Y-%m-%d %H:%M:%S,%f", "%b %d %H:%M:%S.%f", "I%m%d %H:%M:%S.%f", "%Y-%m-%dT%H:%M:%S.%f%z"]
    ),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_what_was_logged_is_read_back(upload, logged, spelling, line_end):
    rows = [
        (NOW - timedelta(microseconds=ago), f"x{words}x" + "\n\tat a.B(B.java:1)" * has_frame)
        for ago, words, has_frame in logged
    ]
    text = "\n".join(f"{time.astimezone(SHANGHAI):{spelling}} {message}" for time, message in rows)
    assert entries(upload(text.replace("\n", line_end), zone=SHANGHAI), "time", "message") == rows


PIECES = [
    "2025-03-04 10:00:00",
    "Feb 30 25:00:00",
    "99:00:00",
    "[ 1.000000]",
    "Time",
    "value",
    ",",
    ";",
    "\n",
    "\n",
]
PIECES += [
    " ",
    "{",
    "}",
    '"',
    '{"msg":',
    "a=1 ts=2",
    "5 ms",
    "1,234",
    "ERROR",
    "错",
    "\x1b[0m",
    '{"batches":[',
    "]",
]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.sampled_from(["", "Time,a\n2025-03-04 10:00:00,"]), st.lists(st.sampled_from(PIECES), max_size=12))
def test_any_text_is_summarised_or_refused(upload, start, pieces):
    try:
        said = upload(start + "".join(pieces)).summary
        assert 2 <= len(said) <= 4
    except InputError as error:
        said = [error.phrase]
    assert "checkout.log" in Style().render(said[0], "zh")
