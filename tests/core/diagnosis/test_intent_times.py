import subprocess
import sys
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.diagnosis.intent import Basis, read_intent
from core.errors import InputError
from core.period import Period
from core.wording import Style

ZONE = ZoneInfo("Asia/Shanghai")
NOW = datetime(2025, 3, 14, 15, 30, tzinfo=ZONE)  # A Friday.


def read(question, now=NOW):
    """The period on the asker's clock. The date is shown unless it is the day of asking."""
    intent = read_intent(question, asked_at=now, zone=now.tzinfo)
    if intent.basis is not Basis.ASKED:
        return None
    ends = (it.astimezone(now.tzinfo) for it in (intent.period.start, intent.period.end))
    return " to ".join(
        f"{it:%Y-%m-%d %H:%M:%S}".removeprefix(f"{now:%Y-}").removeprefix(f"{now:%m-%d }").removesuffix(":00")
        for it in ends
    )


PERIODS = {
    "14:05 to 15:30": [
        "what broke since 14:05?", "since 2:05pm", "since 2:05 P.M.", "since 2:05", "after about 14:05, why?",
        "it started at 14:05", "started failing around 14:05", "from 14:05 onwards", "from 14:05 until now",
        "since five past two", "since 06:05UTC", "since 0605Z", "since 20250314T060500Z", "since:14:05",
        "since 14.05", "since 1405", "since 14h05", "since `14:05`", "since 06:05 UTC", "since 06:05Z",
        "since 01:05 -0500", "since 01:05 -05:00", "since 11:35 UTC+5:30", "since 15:05 JST",
        "since 14:05 CST", "since 07:05 Europe/Berlin", "since 11:05pm PST", "since 2025-03-14T06:05:00Z",
        "since 1741932300", "since 2025-03-14T01:05-05:00", "since 2025-03-14 01:05:00-05:00",
        "since 2025-03-14T06:05:00.000+00:00", "today since 14:05", "since 14:05 today", "since 14/03 14:05",
        "since Fri 14:05", "since ~14:05", "deployed at 13:00, errors since 14:05",
        "slow since 14:05, like last Tuesday", "it was fine yesterday, broken since 14:05",
        "since 14:05 on 10.0.0.12:8080 v1.2.3", "since 14:05, 3 pods died", "since 14:05 - 500s everywhere",
        "since 14:05 at 3 sites", "the cert expires tomorrow; what broke since 14:05?",
        "since 14:05 may be the cache", "14:05以来怎么了", "１４：０５之后", "从下午2点05分开始",
        "两点零五分以后", "北京时间14:05至今", "14:05到现在", "昨天还好好的，14:05开始报错", "last 1h25m",
        "the last 85 minutes", "最近1小时25分钟",
    ],
    "14:00 to 15:00": [
        "between 14:00 and 15:00", "14:00-15:00", "14:00 – 15:00", "14:00:00-15:00:00", "2-3pm",
        "from 2 to 3 pm", "between 2pm and 3", "2025-03-14 14:00-15:00", "06:00 to 07:00 UTC",
        "06:00 UTC to 07:00", "from 14:00 for an hour", "after 14:00 and before 15:00",
        "from 90 minutes ago to 30 minutes ago", "from 2 to 3 this afternoon", "between 2 and 3 today",
        "下午2点到3点", "14点至15点", "14:00~15:00", "14:00和15:00之间",
    ],
    "14:30 to 15:30": [
        "the last hour", "past 60 min", "last 1h", "again for the last hour", "it has been slow for an hour",
        "since an hour ago", "started 1 hr ago", "now-1h", "since half past 2", "down for 1 hour now",
        "最近一小时", "过去1个小时", "近60分钟", "一个小时前开始", "两点半以后", "已经慢了一个小时了",
    ],
    "14:00 to 15:30": [
        "since 2", "since two o'clock", "last hour and a half", "last 1.5 hours", "最近一个半小时", "2点以来",
    ],
    "15:00 to 15:30": ["the last half hour", "past half an hour", "最近半小时", "最近半个小时"],
    "14:15 to 14:45": [
        "what broke an hour ago?", "around 14:30", "at 2:30pm", "14:30ish", "下午两点半左右", "1小时前",
    ],
    "13:30 to 14:00": ["just before 14:00", "14点之前"],
    "12:00 to 15:30": ["since noon", "this afternoon", "since 12pm", "今天下午", "中午12点以来"],
    "00:00 to 15:30": ["today", "since midnight", "since 12am", "今天", "昨晚12点以后"],
    "00:00 to 12:00": ["this morning", "今天上午", "今早"],
    "03-13 16:00 to 15:30": ["since 16:00", "since 4pm", "昨天下午4点以后"],
    "03-13 00:00 to 00:00": [
        "yesterday", "on Thursday", "on March 13th", "13 Mar", "on the 13th", "昨天", "3月13日", "周四",
    ],
    "03-13 18:00 to 06:00": ["last night", "overnight", "yesterday night", "昨晚", "昨天晚上"],
    "03-13 22:45 to 03-13 23:15": [
        "last night at 11", "11pm last night", "yesterday it failed at 23:00", "昨晚11点",
    ],
    "01:45 to 02:15": ["last night at 2am", "at 2 last night", "凌晨两点", "昨晚2点"],
    "03-13 23:30 to 00:30": [
        "23:30 to 00:30", "yesterday 23:30-00:30", "between 23:30 and 00:30 on 2025-03-13",
        "March 13, 2025, from 23:30 to March 14, 2025, at 00:30", "from 23:30 to March 14 00:30",
        "23:30 to 00:30 today", "last night from 11:30 to 12:30", "昨晚11点半到凌晨0点30分",
        "2025年3月13日23:30到00:30",
    ],
    "03-10 00:00 to 03-13 00:00": [
        "March 10 to March 12", "Monday through Wednesday", "March 10-12", "10-12 March", "3月10日到12日",
    ],
    "15:00 to 15:10": ["20-30 minutes ago", "between 20 and 30 minutes ago", "the 10 minutes before 15:10"],
    "15:10 to 15:30": ["slow for 20 minutes", "for the past 15-20 minutes", "20分钟内"],
    "13:50 to 15:05": ["errors at 14:05, 14:20 and 14:50"],
    "14:45 to 15:15": ["what happened at 3?", "time:15:00"],
    "13:00 to 14:00": ["in the hour before 14:00", "0500-0600 UTC"],
    "03-13 09:00 to 03-13 17:00": ["yesterday from 9 to 5"],
    "03-12 14:00 to 03-12 15:00": [
        "2 days ago between 14:00 and 15:00", "两天前的14:00到15:00", "前天14点到15点",
    ],
    "03-10 00:00 to 15:30": ["this week", "since Monday", "本周"],
    "03-07 00:00 to 03-08 00:00": ["last Friday", "上周五"],
    "2024-12-31 22:00 to 2024-12-31 23:00": [
        "Dec 31 22:00-23:00", "31.12.2024 22:00-23:00", "12/31/2024 10pm-11pm",
    ],
}  # fmt: skip


@pytest.mark.parametrize(
    ("question", "period"), [(it, period) for period, all in PERIODS.items() for it in all]
)
def test_a_period_is_read_however_it_is_written(question, period):
    assert read(question) == period


@pytest.mark.parametrize(
    "question",
    [
        "what broke?", "since when is it slow?", "p99 is 3s", "requests hang for 30s", "slow for 30s",
        "lots of 502s and 504", "since 500 errors began", "since v2.14.3", "since 2.14.3", "since 1.25",
        "since the deploy", "since deploying", "10.0.12.30:8080 refuses", "db:5432 and redis:6379",
        "fe80::12:30 is down", "mac 00:11:22:33:44:55", "Cart.java:12:34 throws", "trace 4bf92f35-2025-03-14",
        "pod cart-7d9f-12-30", "image cart:2025-03-14", "scaled from 3 to 5", "cpu at 100", "replicas at 3?",
        "2/3 pods are ready", "a 50:50 split", "a 1:10 ratio", "it runs 24/7", "the last 5 requests failed",
        "the last deploy", "good morning, what broke?", "node 3 may be down",
        "see https://example.com/d?from=now-6h&t=14:05", "```2025-03-01 10:00:00 ERROR x```",
        "the nightly job", "the monday-report job", "slower than yesterday", "the ET job",
        "TTL is set for 2 hours", "since 5 pods died", "有一点慢", "快一点", "3号机器挂了", "耗时三点五秒",
        "超时3秒", "早上好，帮忙看下", "最近有点慢",
    ],
)  # fmt: skip
def test_other_numbers_and_words_are_not_times(question):
    assert read(question) is None


@pytest.mark.parametrize(
    ("question", "says"),
    [
        ("since 25:99", "can't read 25:99"),
        ("since 14:5?", "can't read 14:5"),
        ("14:00 to 27:00", "can't read 27:00"),
        ("since 14am", "can't read 14am"),
        ("since lunchtime", "can't read since lunchtime"),
        ("what broke since whenever, please?", "can't read since whenever"),
        ("what broke since half past banana?", "can't read"),
        ("午饭后开始慢", "can't read 午饭后"),
        ("25点以后", "can't read 25点"),
        ("on 2025-02-30", "can't read 2025-02-30"),
        ("since 01/02", "could be 2025-01-02 or 2025-02-01"),
        ("01/02/2024 14:00", "could be 2024-01-02 or 2024-02-01"),
        ("since 14:05 IST", "which time zone IST"),
        ("since 14:05 Mars time", "which time zone Mars time"),
        ("since 14:05 UTC+99", "which time zone"),
        ("since 14:05 Asia/Atlantis", "which time zone"),
        ("tomorrow at 9am", "still to come"),
        ("today at 18:00", "still to come"),
        ("since 2031-01-01", "still to come"),
        ("2025-03-14 12:00 to 2025-03-13 12:00", "does not end after it starts"),
        ("from 15:00 to 14:00 today", "does not end after it starts"),
        ("the last 32 days", "31 days at most"),
        ("999999999 years ago until now", "31 days at most"),
        ("why " * 2000, "over 4,000 characters"),
    ],
    ids=lambda it: it[:40],
)
def test_a_time_that_cannot_be_used_is_explained_in_both_languages(question, says):
    with pytest.raises(InputError) as refusal:
        read(question)

    assert says in str(refusal.value)
    assert Style().render(refusal.value.phrase, "zh") != str(refusal.value)


def test_in_the_small_hours_the_night_is_the_one_still_going_on():
    now = NOW.replace(hour=2, minute=0)

    assert read("tonight", now) == read("last night", now) == "03-13 18:00 to 02:00"
    assert read("since 23:50", now) == "03-13 23:50 to 02:00"
    assert read("2 to 3pm", now) == "03-13 14:00 to 03-13 15:00"
    assert read("this morning", now) == "00:00 to 02:00"


def test_a_range_that_is_still_going_on_ends_now():
    assert read("15:00 to 16:00") == "15:00 to 15:30"


def test_lengths_are_real_time_when_the_clocks_change():
    new_york = ZoneInfo("America/New_York")

    def period(question, now):
        return read_intent(question, asked_at=now, zone=new_york).period

    spring, autumn = datetime(2025, 3, 9, 7, 30, tzinfo=UTC), datetime(2025, 11, 2, 6, 40, tzinfo=UTC)
    assert period("the last hour", spring).length == timedelta(hours=1)
    assert period("since 01:30", spring).length == timedelta(hours=1)
    assert period("since 01:30", autumn).length == timedelta(minutes=10)


def test_with_no_time_the_alert_sets_the_period_and_then_the_default():
    def intent(question, alert_age):
        return read_intent(question, asked_at=NOW, zone=ZONE, alert_at=NOW - alert_age)

    alerted, stale = intent("why?", timedelta(hours=2)), intent("why?", timedelta(days=40))

    assert (alerted.basis, alerted.period) == (Basis.ALERT, Period(NOW - timedelta(hours=2, minutes=15), NOW))
    assert (stale.basis, stale.period) == (Basis.DEFAULT, Period(NOW - timedelta(minutes=30), NOW))
    assert intent("since 15:00", timedelta(hours=2)).basis is Basis.ASKED


FRAGMENTS = sorted({word for questions in PERIODS.values() for it in questions for word in it.split()})


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(FRAGMENTS) | st.text("0123456789:-/.点月日TZ+", max_size=10), max_size=7))
def test_any_jumble_of_time_words_gives_a_usable_period_or_a_message(words):
    try:
        period = read_intent(" ".join(words), asked_at=NOW, zone=ZONE).period
    except InputError as refusal:
        assert str(refusal)
    else:
        assert period.start < period.end <= NOW
        assert period.length <= timedelta(days=31)


@settings(derandomize=True, deadline=None)
@given(
    st.integers(1, 24 * 60 - 1), st.sampled_from(["since {:%H:%M}", "since {:%I:%M %p}", "{:%H点%M分}以来"])
)
def test_a_time_with_no_date_is_its_latest_occurrence(minutes_ago, wording):
    start = NOW - timedelta(minutes=minutes_ago)
    period = read_intent(wording.format(start), asked_at=NOW, zone=ZONE).period

    # Chinese 10点 to 12点 can be either half of the day.
    assert period.start in ({start, start + timedelta(hours=12)} if "点" in wording else {start})


def test_reading_a_question_loads_nothing_heavy():
    code = "import sys, core.diagnosis.intent; sys.exit(bool({'polars', 'numpy'} & sys.modules.keys()))"

    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
