"""Questions as people type them during an incident."""

import pytest

from core.diagnosis.intent import asks_for_diagnosis
from tests.core.diagnosis.test_intent_times import read


@pytest.mark.parametrize(
    ("question", "period"),
    [
        ("anything weird 1410-1440?", "14:10 to 14:40"),
        ("the 502s from 14.30 to 14.50", "14:30 to 14:50"),
        ("rps went from 1300 to 1500", None),
        ("ports 1410-1440 are closed", None),
        ("it takes 10.30 to 10.50", None),
        ("v2.14.3 went out at 14:05 and now everything's slow", "13:50 to 15:30"),
        ("flag flipped at 13:30, still seeing errors", "13:15 to 15:30"),
        ("it broke at 14:05 and now it's fine, why?", "13:50 to 14:20"),
        ("14点05发版之后就一直报错", "13:50 to 15:30"),
        ("consumer lag blew up around 2", "13:45 to 14:15"),
        ("昨晚十一点多网关挂了一下", "03-13 23:00 to 00:00"),
        ("下午一点多那会儿全是504", "13:00 to 14:00"),
        ("两点多开始报错", "14:00 to 15:30"),
        ("上周五晚上8点一刻那次故障根因是啥", "03-07 20:00 to 03-07 20:30"),
        ("和上周五那次很像", None),
        ("这俩小时接口老是502", "13:30 to 15:30"),
        ("消息积压快一个小时了", "14:30 to 15:30"),
        ("持续十来分钟了", "15:15 to 15:30"),
    ],
)
def test_the_period_is_read(question, period):
    assert read(question) == period


@pytest.mark.parametrize(
    "text",
    [
        "wtf happened at 3am", "login's been flaky", "customers cant pay!!", "is prod ok rn?",
        "queue's backing up", "uploads 413ing since 14:50", "the app just spins since 3ish",
        "burn rate, last 6h", "线上炸了！！", "用户反馈登录不上", "成功率掉了，啥原因", "这是谁的锅",
        "页面转圈，五分钟前开始", "pod 一直重启",
    ],
)  # fmt: skip
def test_these_ask_for_an_investigation(text):
    assert asks_for_diagnosis(text)


@pytest.mark.parametrize(
    "text",
    [
        "I can't join the bridge", "is Dana ok with the rollback?", "rolled back at 15:05",
        "deploy freeze since 14:00", "stable for the last 20 minutes", "Ana is on call from 18:00",
        "the migration runs 14:00-15:00", "没啥问题了，散了", "无法参会，你们先聊", "10点开始开会",
    ],
)  # fmt: skip
def test_these_do_not(text):
    assert not asks_for_diagnosis(text)
