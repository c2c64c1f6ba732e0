"""A slow ramp on real servers, whose foot is far outside what is first read."""

from datetime import timedelta

import polars as pl
import pytest

from core.period import Period
from tests.fakes.ramps import NOW, Days
from tests.servers.metrics import prometheus, victoria_metrics
from tests.servers.reading import report_from


def samples(rows):
    series = pl.format('{}{{service="{}",instance="{}"}}', "metric", "service", "instance")
    return rows.select(series.alias("series"), "time", "value").sort("time")


@pytest.mark.parametrize("server", [prometheus, victoria_metrics])
def test_one_instance_that_fills_is_named_and_dated_from_its_foot(server, source, tmp_path):
    days = Days(known_hours=14, step=60).both("store", "disk_used_pct", 48)
    rows = days.one("store", 1, "disk_used_pct", days.ramp(48, 93, 9)).table()

    with server(tmp_path, samples(rows)) as url:
        live = source(prometheus_url=url, mapping={"aliases": {"store": "orders-db"}})
        report = report_from(live, Period(NOW - timedelta(minutes=30), NOW))

    assert (report.verdict, report.candidates[0], report.failure_type) == ("found", "orders-db", "disk")
    assert abs(report.onset - (NOW - timedelta(hours=9))) < timedelta(minutes=10)
    assert str(report.supporting[0]).startswith("on store-1, disk_used_pct rose from 48% to 92")


def test_a_server_that_is_gone_by_then_costs_only_the_past(source, tmp_path):
    rows = Days(known_hours=2).both("store", "disk_used_pct", 48).table()
    recent = Period(NOW - timedelta(hours=1), NOW)

    with prometheus(tmp_path, samples(rows)) as url:
        [look_back] = source(prometheus_url=url).read(recent).look_backs
        assert not look_back([("store", "disk_used_pct")], recent).is_empty()

    assert look_back([("store", "disk_used_pct")], recent).is_empty()
