import json
import pickle
import subprocess
import sys
from datetime import UTC, datetime, timedelta, timezone

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import InputError
from core.evidence.findings import GapKind, Signal
from core.evidence.telemetry import SCHEMAS
from core.period import Period
from integrations.telemetry.folder import FolderSource

AT = datetime(2025, 3, 14, 14, 5, tzinfo=UTC)
HOUR = Period(AT - timedelta(minutes=30), AT + timedelta(minutes=30))
STAMP = "2025-03-14T14:05:00Z"
METRICS = "time,service,metric,value\n"
LOGS = "time,service,message\n"
SPANS = "time,service,trace_id,span_id,parent_id,operation,duration_us,error\n"


@pytest.fixture
def read(tmp_path):
    def read(name, content, period=HOUR):
        """The table's rows, and its gap if it has one."""
        if isinstance(content, pl.DataFrame):
            content.write_parquet(tmp_path / name)
        else:
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        telemetry, signal = FolderSource(tmp_path).read(period), Signal(name.split(".")[0].lower())
        assert telemetry[signal].schema == SCHEMAS[signal]
        return telemetry[signal], next((gap for gap in telemetry.gaps if gap.signal is signal), None)

    return read


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("metrics.csv", f"{METRICS}{STAMP},cart,cpu,1.5"),
        ("Metrics.CSV", f"\ufeff Time ;SERVICE;Metric;Value\r\n{STAMP}; cart ;cpu;1,5\r\n"),
        ("metrics.tsv", f"value\tnote\tmetric\tservice\ttime\n1.5\tx\tcpu\tcart\t{STAMP}\n"),
        ("metrics.csv", f'Export, "weekly\n\n{METRICS}\n{STAMP},cart,cpu,1.5\n,,,\n{METRICS}\n'),
        ("metrics.csv", f"{METRICS}{STAMP},cart,cpu,1.5\n".replace("\n", "\r")),
        (
            "metrics.csv",
            f"{METRICS}{STAMP},cart,cpu,1.5\n{STAMP},cart,a,\n{STAMP},cart,b,NaN\n{STAMP},cart,c,+Inf",
        ),
        ("metrics.jsonl", '\ufeff{"Time": 1741961100, "service": "cart", "metric": "cpu", "value": 1.5}\n\n'),
        ("metrics.parquet", pl.DataFrame({"time": [AT], "service": "cart", "metric": "cpu", "value": 1.5})),
        (
            "metrics.parquet",
            pl.DataFrame({"time": [1741961100000], "service": "cart", "metric": "cpu", "value": "1.5"}),
        ),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(read, name, content):
    rows, gap = read(name, content)

    assert (rows.rows(), gap) == ([(AT, "cart", None, "cpu", 1.5)], None)


@pytest.mark.parametrize(
    "time",
    [
        "2025-03-14 14:05", "2025-03-14 22:05:00+08:00", "2025-03-14T09:05:00.000-0500",
        "2025-03-14 19:35:00 UTC+5:30", "2025-03-14 14:05:00,000", "2025/3/14 14:05:00", "14.03.2025 14:05",
        "14/03/2025 14:05", "3/14/25 2:05 PM", "Fri, 14 Mar 2025 14:05:00 GMT", "March 14, 2025 at 2:05 pm",
        "14/Mar/2025:15:05:00 +0100", "2025年3月14日 14:05", "2025-03-14 14:05:00 +0000 UTC",
        "2025-03-14 16:05:00+02", "1741961100", "1741961100.0", "1741961100000", "1741961100000000",
        "1741961100000000999",
    ],
)  # fmt: skip
def test_times_are_read_in_their_usual_spellings(read, time):
    rows, gap = read("logs.csv", f'{LOGS}"{time}",cart,hello')

    assert (rows["time"].to_list(), gap) == ([AT], None)


@pytest.mark.parametrize("dtype", [pl.Datetime("ns"), pl.Datetime("ms", "Asia/Tokyo")])
def test_parquet_times_keep_their_instant_in_any_unit_and_zone(read, dtype):
    times = pl.Series([AT, AT + timedelta(hours=9)]).cast(dtype)

    rows, _ = read(
        "logs.parquet", pl.DataFrame({"time": times, "service": "cart", "message": ["now", "later"]})
    )

    assert rows.select("time", "message").rows() == [(AT, "now")]


def test_other_rows_settle_whether_the_day_or_the_month_comes_first(read):
    april = Period(datetime(2025, 4, 1, tzinfo=UTC), datetime(2025, 4, 5, tzinfo=UTC))

    rows, gap = read("logs.csv", f"{LOGS}03/04/2025 10:00,cart,a\n13/04/2025 10:00,cart,b", april)

    assert (rows["time"].to_list(), gap) == ([datetime(2025, 4, 3, 10, tzinfo=UTC)], None)


@pytest.mark.parametrize(
    ("written", "values"),
    [
        (["1,234", "2,5"], [1.234, 2.5]),
        (["1,234", "2.5"], [1234, 2.5]),
        (["1.234", "1.234,5"], [1234, 1234.5]),
        (["1.234", "7", "1e3"], [1.234, 7, 1000]),
        (["1 234,5", "-0,125"], [1234.5, -0.125]),
    ],
)
def test_other_rows_settle_what_a_comma_means(read, written, values):
    rows, gap = read("metrics.csv", METRICS + "".join(f'{STAMP},cart,cpu,"{it}"\n' for it in written))

    assert (rows["value"].to_list(), gap) == (values, None)


def test_ids_stay_text_and_errors_are_read_in_any_spelling(read):
    flags = ["true", "1", "ERROR", "STATUS_CODE_OK", "0", ""]

    rows, gap = read("spans.csv", SPANS + "".join(f"{STAMP},cart,0012,12e4,,get,5,{it}\n" for it in flags))

    assert rows["error"].to_list() == [True, True, True, False, False, None]
    assert (rows.select("trace_id", "span_id", "parent_id").row(0), gap) == (("0012", "12e4", None), None)


def test_json_keeps_long_numeric_ids_and_keys_that_appear_late(read):
    line = {"time": STAMP, "service": "cart", "message": "hi"}
    lines = [line] * 500 + [line | {"traceId": 12345678901234567890, "extra": {"level": [1]}}]

    rows, gap = read("logs.jsonl", "\n".join(map(json.dumps, lines)))

    assert (rows["trace_id"].drop_nulls().to_list(), gap) == (["12345678901234567890"], None)


GOOD_LINE = json.dumps({"time": STAMP, "service": "cart", "message": "hi"}) + "\n"


@pytest.mark.parametrize(
    ("name", "content", "says", "kept"),
    [
        (
            "logs.csv",
            f'title\n{LOGS}{STAMP},cart,"two\nlines"\n\nsoon,cart,b',
            "logs.csv, line 6: time soon",
            1,
        ),
        (
            "logs.csv",
            f"{LOGS}03/04/2025 10:00,cart,a",
            "line 2: time 03/04/2025 10:00 is unreadable or ambiguous",
            0,
        ),
        ("logs.csv", f"{LOGS}2025-03-14 14:05 CST,cart,a", "line 2: time", 0),
        ("logs.csv", f"{LOGS}{STAMP},,a\n{STAMP},,b\n{STAMP},cart,c", "line 2: service is empty (2 rows", 1),
        (
            "logs.csv",
            f"{LOGS}{STAMP},cart,a\n{STAMP},cart,b, and c",
            "line 3: 4 fields under a header of 3",
            0,
        ),
        ("logs.csv", f"host,{LOGS}h,{STAMP},cart,b, and c", "line 2: 5 fields under a header of 4", 0),
        ("logs.csv", f'{LOGS}{STAMP},cart,"open\n{STAMP},cart,b\n', "line 2: a quote is unclosed", 0),
        ("logs.csv", f"{LOGS}{STAMP},café,a".encode("latin-1"), "save the file as UTF-8", 0),
        ("logs.csv", f"{LOGS}{STAMP},cart,a".encode("utf-16"), "UTF-8", 0),
        ("logs.csv", "time,message\n", "has no column service", 0),
        ("logs.csv", f"Time,{LOGS}", "more than one time column", 0),
        (
            "metrics.csv",
            f'{METRICS}{STAMP},cart,cpu,"1,234"',
            "line 2: value 1,234 is unreadable or ambiguous",
            0,
        ),
        ("spans.csv", f"{SPANS}{STAMP},cart,1.2E+15,a,,get,5,", "trace_id 1.2E+15 was rounded", 0),
        ("spans.csv", f"{SPANS}{STAMP},cart,a,a,,get,5,maybe", "error maybe is neither true nor false", 1),
        ("spans.csv", f"{SPANS}{STAMP},cart,a,a,,get,inf,", "line 2: duration_us", 0),
        ("logs.jsonl", GOOD_LINE + GOOD_LINE[:30], "line 2: not a JSON object", 1),
        ("logs.jsonl", GOOD_LINE + "{oops}", "line 2: not a JSON object", 0),
        ("logs.jsonl", GOOD_LINE + GOOD_LINE.replace('"hi"', "{}"), "line 2: message holds an object", 0),
        ("logs.parquet", b"not parquet", "logs.parquet cannot be read", 0),
        (
            "logs.parquet",
            pl.DataFrame({"time": [AT, None], "service": "a", "message": "b"}),
            "row 2: time is empty",
            1,
        ),
        ("logs.xlsx", b"PK", "save it as .parquet, .csv or .jsonl", 0),
        ("calls.csv", "from,to\na,b", "no header", 0),
    ],
    ids=lambda it: it[:30] if isinstance(it, str) else "",
)
def test_a_fault_is_named_with_its_file_and_line(read, name, content, says, kept):
    rows, gap = read(name, content)

    assert gap.kind is GapKind.FAILED
    assert says in str(gap.reason)
    assert rows.height == kept


def test_quotes_inside_unquoted_values_never_swallow_rows(read):
    rows, gap = read("logs.csv", f'{LOGS}{STAMP},cart,a 5" disk\n{STAMP},cart,b\n{STAMP},cart,a 3" disk\n')

    assert rows.is_empty()
    assert "line 2: a quote is unclosed or misplaced" in str(gap.reason)


def test_one_broken_table_costs_no_other_and_only_the_main_three_are_missed(tmp_path):
    (tmp_path / "metrics.csv").write_text(f"{METRICS}{STAMP},cart,cpu,1")
    (tmp_path / "logs.csv").write_text(LOGS)
    (tmp_path / "logs.jsonl").write_text(GOOD_LINE)

    telemetry = pickle.loads(pickle.dumps(FolderSource(tmp_path))).read(HOUR)

    assert telemetry[Signal.METRICS].height == 1
    assert [(gap.kind, str(gap.reason)) for gap in telemetry.gaps] == [
        (GapKind.FAILED, "logs.csv, logs.jsonl hold the same table; keep only one"),
        (GapKind.NO_DATA, "the folder has no spans table"),
    ]


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (
            f"{LOGS}2024-01-01 10:00,a,b\n2024-01-02T11:00:00Z,a,b",
            "only covers 2024-01-01 10:00 to 2024-01-02 11:00",
        ),
        (f"{LOGS}2024-01-01 10:00,a,b\n2026-01-01 10:00,a,b", "but has no rows in this period"),
        (LOGS, "has no rows"),
        ("", "has no rows"),
    ],
)
def test_a_table_with_nothing_in_the_period_says_what_it_has(read, content, says):
    _, gap = read("logs.csv", content)

    assert gap.kind is GapKind.NO_DATA
    assert says in str(gap.reason)


def test_a_trace_is_found_whatever_its_case_dashes_and_padding(tmp_path):
    (tmp_path / "spans.csv").write_text(
        f"{SPANS}{STAMP},cart,00ab12cd,a,,get,5,\n{STAMP},cart,ab12cd0,a,,get,5,"
    )
    (tmp_path / "logs.csv").write_text(f"trace_id,{LOGS}AB12CD,{STAMP},cart,mine\n000,{STAMP},cart,nobody's")
    source = FolderSource(tmp_path)

    trace = source.read_trace("0000-AB12-cd")

    assert trace[Signal.SPANS]["trace_id"].to_list() == ["00ab12cd"]
    assert trace[Signal.LOGS]["message"].to_list() == ["mine"]
    assert source.read_trace("0")[Signal.LOGS].is_empty()


def test_a_path_that_is_not_a_folder_is_refused(tmp_path):
    (tmp_path / "file").touch()

    with pytest.raises(InputError, match="does not exist"):
        FolderSource(tmp_path / "missing")
    with pytest.raises(InputError, match="is a file"):
        FolderSource(tmp_path / "file")


def test_opening_a_folder_does_not_load_polars():
    code = (
        "import pathlib, sys; from integrations.telemetry.folder import FolderSource;"
        "FolderSource(pathlib.Path()); sys.exit('polars' in sys.modules)"
    )

    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@settings(derandomize=True, max_examples=30, deadline=None)
@given(
    st.lists(st.tuples(st.integers(-3600 * 10**6, 3600 * 10**6), st.integers(-48, 56)), max_size=6),
    st.sampled_from(["%Y-%m-%dT%H:%M:%S.%f%z", "%d.%m.%Y %H:%M:%S,%f %z", "%b %d, %Y %I:%M:%S.%f %p %z"]),
)
def test_exactly_the_rows_of_the_period_come_back(tmp_path_factory, offsets, spelling):
    folder = tmp_path_factory.mktemp("folder")
    times = [
        (AT + timedelta(microseconds=micros)).astimezone(timezone(timedelta(minutes=15 * quarters)))
        for micros, quarters in offsets
    ]
    (folder / "logs.csv").write_text(LOGS + "".join(f'"{it:{spelling}}",cart,hi\n' for it in times))

    read = FolderSource(folder).read(HOUR)[Signal.LOGS]["time"].to_list()

    assert read == [it for it in times if HOUR.start <= it <= HOUR.end]
