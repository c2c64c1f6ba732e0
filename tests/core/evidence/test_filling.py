"""Disks and memory that fill over hours, and healthy ones that only look so."""

from dataclasses import replace
from datetime import timedelta

import numpy as np
import pytest

from core.diagnosis.report import FailureType, Verdict
from core.evidence.gather import gather_evidence
from core.evidence.thresholds import Thresholds
from core.period import Period
from core.wording import Style
from integrations.telemetry.folder import FolderSource
from tests.fakes import ramps
from tests.fakes.ramps import NOW, Days


def filling_disk(end=97, length=8, **options):
    days = Days(**options).both("store", "disk_used_pct", 48)
    return days.one("store", 1, "disk_used_pct", days.ramp(48, end, length))


@pytest.mark.parametrize("case", [ramps.ramp, ramps.look_alike])
def test_ramps_are_found_and_dated_and_look_alikes_are_not(case, tmp_path):
    cases = map(case, range(27))

    assert [(it.name, wrong) for it in cases if (wrong := it.mistake(it.days.report(tmp_path)))] == []


def test_the_card_names_the_instance_its_level_its_rate_and_when_it_is_full(tmp_path):
    report = filling_disk(end=88).report(tmp_path)

    assert str(report.headline) == "store's disk is filling up, since 05:58"
    assert str(report.supporting[0]) == (
        "on store-1, disk_used_pct rose from 48% to 87.8% in 8 h, at about 5% an hour, "
        "so it will be full in about 2.4 h (16:24)"
    )
    assert "照此约 2.4 小时后（16:24）耗尽" in Style().render(report.supporting[0], "zh")
    assert report.chart.times[0] < report.onset
    assert report.against == ()


@pytest.mark.parametrize("minutes", [5, 30, 6 * 60, 20 * 60])
def test_the_length_of_the_window_does_not_matter(tmp_path, minutes):
    report = filling_disk().report(tmp_path, minutes=minutes)

    assert report.verdict is Verdict.FOUND
    assert abs(report.onset - (NOW - timedelta(hours=8))) < timedelta(minutes=10)


def test_a_ramp_that_is_older_than_the_data_says_so(tmp_path):
    report = filling_disk(length=20, known_hours=6).report(tmp_path)

    assert "filling up, since before 2025-05-06 08:00, where my data begins" in str(report.headline)
    assert report.verdict is Verdict.FOUND


def test_an_onset_of_yesterday_has_its_date(tmp_path):
    assert "since 2025-05-05 1" in str(filling_disk(length=22).report(tmp_path).headline)


def test_a_disk_that_filled_hours_ago_is_dated_from_its_foot(tmp_path):
    days = Days()
    report = days.both("store", "disk_used_pct", days.ramp(50, 100, 4, until=-6)).report(tmp_path)

    assert abs(report.onset - (NOW - timedelta(hours=10))) < timedelta(minutes=10)
    assert str(report.supporting[0]).startswith("on store-0, the worst of 2 affected instances")
    assert str(report.supporting[0]).endswith("next to nothing is left")


def test_a_limit_that_the_instance_reports_is_the_ceiling(tmp_path):
    days = Days().both("store", "container_spec_memory_limit_bytes", 2e9)
    days.both("store", "container_memory_working_set_bytes", days.ramp(1.3e9, 1.8e9, 5))

    sentence = str(days.report(tmp_path).supporting[0])

    assert "to 1.8 GB of 2 GB in 5 h, at about 100 MB an hour, so it will be full in about 2 h" in sentence


def test_a_disk_that_has_long_been_all_but_full_is_a_lead_and_no_noise(tmp_path):
    report = Days().both("store", "disk_used_pct", 98).report(tmp_path)

    assert (report.verdict, report.failure_type) == (Verdict.INCONCLUSIVE, FailureType.DISK)
    assert "stands at 98%" in str(report.supporting[0])
    assert "noise" not in str(report.against[0])


def test_a_small_jump_to_all_but_full_is_no_noise(tmp_path):
    days = Days()

    assert (
        days.both("store", "disk_used_pct", days.ramp(86, 98, 0.2)).report(tmp_path).verdict is Verdict.FOUND
    )


@pytest.mark.parametrize("service", ["cart", "store"])
def test_a_disk_that_still_has_room_is_mentioned_but_is_not_the_cause_of_an_outage(tmp_path, service):
    days = Days().with_incident("cart")
    report = days.both(service, "disk_used_pct", days.ramp(40, 80, 6)).report(tmp_path)

    assert (report.verdict, report.candidates[0], report.failure_type) == ("found", "cart", "cpu")
    assert NOW - report.onset < timedelta(minutes=15)
    assert "full in about 3 h" in str(report.against[-1])


def test_a_disk_that_was_always_full_is_not_the_cause_of_an_outage(tmp_path):
    report = Days().with_incident("cart").both("store", "disk_used_pct", 97).report(tmp_path)

    assert (report.verdict, report.candidates[0], report.failure_type) == ("found", "cart", "cpu")


def test_a_disk_that_has_just_filled_explains_its_callers(tmp_path):
    days = filling_disk(end=100)
    for service in ("web", "cart", "store"):
        days.both(service, "req_p99_ms", np.where(days.hours > -0.2, 2000, 90), 0.04)

    report = days.report(tmp_path)

    assert (report.verdict, report.candidates[0], report.failure_type) == ("found", "store", "disk")


def test_a_leak_that_starts_again_after_each_kill_is_no_habit(tmp_path):
    days = Days()
    days.both("store", "memory_used_pct", 30 + 70 * ((days.hours + 5.2) / 6 % 1), 0.005)

    assert days.report(tmp_path).verdict is Verdict.FOUND


def test_half_a_daily_cycle_of_memory_with_no_day_to_compare_is_only_a_lead(tmp_path):
    days = Days(known_hours=9)
    report = days.both("store", "memory_used_pct", days.ramp(40, 65, 6), 0.01).report(tmp_path)

    assert report.verdict is Verdict.INCONCLUSIVE


def test_the_past_is_read_only_for_a_gauge_that_is_rising(tmp_path):
    asked = []

    class Watched(FolderSource):
        def read(self, period):
            telemetry = super().read(period)
            [look_back] = telemetry.look_backs
            return replace(telemetry, look_backs=(lambda it, past: asked.append(it) or look_back(it, past),))

    for days in (filling_disk(end=48), filling_disk().both("web", "disk_used_pct", 60)):
        days.table().write_parquet(tmp_path / "metrics.parquet")
        gather_evidence(Watched(tmp_path), Period(NOW - timedelta(minutes=30), NOW), Thresholds())

    assert asked == [[("store", "disk_used_pct")]]


def test_a_disk_that_fills_again_after_a_clean_up_is_found(tmp_path):
    days = Days()
    used = np.where(days.hours < -2, days.ramp(48, 97, 8, until=-2), days.ramp(70, 88, 2))

    assert days.both("store", "disk_used_pct", used).report(tmp_path).verdict is Verdict.FOUND


def test_a_few_points_matter_near_the_top(tmp_path):
    days = Days()
    report = days.both("store", "disk_used_pct", days.ramp(90, 94, 2)).report(tmp_path)

    assert "full in about 3 h" in str(report.supporting[0])


def test_memory_that_is_always_full_is_a_lead_only_for_whoever_asks_about_it(tmp_path):
    days = Days().both("store", "memory_used_pct", 97)

    assert days.report(tmp_path).verdict is Verdict.HEALTHY
    assert "stands at 97%" in str(days.report(tmp_path, "is store ok?").supporting[0])


def test_the_page_cache_is_no_leak(tmp_path):
    days = Days()
    days.both("store", "node_memory_MemFree_bytes", days.ramp(8e9, 2e8, 12))

    assert days.report(tmp_path).verdict is not Verdict.FOUND


def test_a_slow_climb_in_one_instance_does_not_hide_a_jump_in_another(tmp_path):
    days = Days()
    days.one("store", 0, "rss_bytes", days.ramp(6e8, 8e8, 9))
    days.one("store", 1, "rss_bytes", np.where(days.hours > -0.2, 6e9, 6e8))

    assert str(days.report(tmp_path).supporting[0]).startswith(
        "on store-1, rss_bytes rose from 600 MB to 6 GB"
    )


def test_a_leak_that_has_stopped_at_an_unknown_limit_is_found(tmp_path):
    days = Days()
    report = days.both("store", "rss_bytes", days.ramp(1e9, 2.4e9, 8, until=-2), 0.01).report(tmp_path)

    assert (report.verdict, report.failure_type) == (Verdict.FOUND, FailureType.MEMORY)


def test_a_climb_that_began_gently_is_dated_from_its_first_rise(tmp_path):
    days = Days()
    report = days.both("store", "disk_used_pct", np.interp(days.hours, [-15, -6, 0], [40, 58, 92])).report(
        tmp_path
    )

    assert abs(report.onset - (NOW - timedelta(hours=15))) < timedelta(minutes=20)


@pytest.mark.parametrize(("hours_ago", "is_blamed"), [(8.1, True), (7.95, True), (5, False), (10, False)])
def test_a_change_at_the_foot_of_a_ramp_is_on_its_card(tmp_path, hours_ago, is_blamed):
    at = (NOW - timedelta(hours=hours_ago)).isoformat()
    (tmp_path / "changes.csv").write_text(f"time,service,description\n{at},store,keep debug logs\n")

    report = filling_disk(end=88).report(tmp_path)

    assert any("keep debug logs" in str(it) for it in report.supporting) == is_blamed
