from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from core.errors import InputError
from core.evidence.findings import Signal

AT = "2025-03-04 10:00:00"


def samples(read, *columns):
    return read.telemetry[Signal.METRICS].select(columns).rows()


def test_a_grafana_panel_names_the_metric_and_its_legends_the_services(upload):
    rows = [f"2025-03-04 18:0{n}:00;{'300 ms' if n < 6 else '1,5 s'};20 ms" for n in range(10)]
    text = "\r\n".join(["\ufeffsep=;", '"Time";"cart";"search"', *rows])
    read = upload(text, "Latency-data-as-joinbyfield-2025-03-04 18_10_00.csv", ZoneInfo("Asia/Shanghai"))
    assert read.period.start == datetime(2025, 3, 4, 10, tzinfo=UTC)
    assert [str(line) for line in read.summary[1:]] == [
        "Latency of cart rose from 300 ms to 1.5 s, starting 2025-03-04 10:06."
    ]


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("1.5 GiB", 1.5 * 2**30),
        ("45%", 45),
        ("300 ms", 0.3),
        ("1.2K req/s", 1200),
        ("2 kB/s", 2000),
        ("-1e3", -1000),
    ],
)
def test_units_are_brought_to_their_base(upload, cell, value):
    assert samples(upload(f"Time,a\n{AT},{cell}\n"), "value") == [(pytest.approx(value),)]


@pytest.mark.parametrize(
    ("table", "series"),
    [
        (
            f'Time,"cpu{{app=""cart"", pod=""c-1"", mode=""user""}}"\n{AT},1',
            [("cart", "c-1", 'cpu{mode="user"}')],
        ),
        (f'Time;"{{""cpu.time"", ""service.name""=""cart""}}"\n{AT};1', [("cart", None, "cpu.time")]),
        (f"timestamp,service,metric,value\n{AT},cart,cpu,1", [("cart", None, "cpu")]),
        (f'Series;Time;Value\n"cpu{{job=""cart""}}";{AT};1', [("cart", None, "cpu")]),
        (f"Time,service,code,hits\n{AT},cart,500,1", [("cart", None, 'hits{code="500"}')]),
        (f"Report\n\nTime\tcart - memory\n{AT}\t1\nTotal\t1", [("cart", None, "memory")]),
        (f"Time,cpu,cpu,idle\n{AT},1,2,", [("shop", None, "cpu"), ("shop", None, "cpu (2)")]),
        (f"Time,cpu,Notes\n{AT},1,deployed", [("shop", None, "cpu")]),
        (f"Time,zone,cpu\n{AT},a,1\n{AT},b,1", [("shop", None, f'cpu{{zone="{it}"}}') for it in "ab"]),
        ("Date,Time,cpu\n2025-03-04,10:00:00,1", [("shop", None, "cpu")]),
    ],
)
def test_each_layout_names_its_series(upload, table, series):
    assert samples(upload(table, "shop.csv"), "service", "instance", "metric") == series


def test_a_counter_that_rises_evenly_has_not_moved(upload):
    rows = [f"{1741082400 + n * 60},{n * 100}" for n in range(12)]
    assert "No series moved" in str(upload("\n".join(["time,requests_total", *rows])).summary[1])


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("Time,a\n", "no data"),
        ("Time,a\n03/04/2025 10:00,1", "03/04/2025 10:00 in .* ambiguous"),
        (f'Time,a\n{AT},"1,234"', "1,234 in .* ambiguous"),
        (f"Time,a\n{AT},1\n{AT},1,5", "does not fit its header"),
        (f"Time,cart\n{AT},1\n\nTime,search\n{AT},2", "several tables"),
        (f"Time,owner\n{AT},nobody", "no column of numbers"),
    ],
)
def test_a_table_that_could_be_misread_is_refused(upload, table, cause):
    with pytest.raises(InputError, match=cause):
        upload(table)
