import pytest

from core.diagnosis.remarks import actions_in
from core.experience.failures import failed_deeds


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("rolled back, no better", "rollback"),
        ("the rollback was useless", "rollback"),
        ("alice rolled back cart-api, still seeing errors", "rollback"),
        ("update: rolled back, still 500ing", "rollback"),
        ("restarted it, came right back", "restart"),
        ("no luck with the restart", "restart"),
        ("重启了，还在报错", "restart"),
        ("重启无效", "restart"),
    ],
)
def test_what_was_tried_in_vain_is_named(text, action):
    assert [actions_in(it) for it in failed_deeds(text)] == [{action}]


@pytest.mark.parametrize(
    "text",
    [
        "rolled back cart-api, still watching",
        "restarted it, still waiting for pods",
        "rolled back, still seeing no errors",
        "rolled back, came back up",
        "rolled back cart-api, no change in config needed",
        "rolled back, the dashboard link doesn't work",
        "I restarted my browser, still seeing errors",
        "I didn't do anything",
        "no luck finding the trace",
        "this doesn't make sense",
        "it is not working",
        "回滚了，还在观察",
        "回滚了，不行就重启",
        "回滚了，没用户投诉",
        "收到，不用拉人",
        "监控大盘没变化",
        "还没恢复",
    ],
)
def test_in_doubt_nothing_has_failed(text):
    assert list(failed_deeds(text)) == []


def test_a_bare_no_change_needs_a_deed_before_it():
    assert list(failed_deeds("no change")) == []
    assert list(failed_deeds("no change", ["rolled back cart-api"])) == ["rolled back cart-api"]


@pytest.mark.parametrize("word", ["了", "这个也试了", "ok "])
def test_a_run_of_pointing_words_is_read_in_one_pass(word):
    # A pattern that could match each word in two ways would never finish.
    assert "" not in failed_deeds(word * 90 + "cart 没用")
    assert list(failed_deeds(word * 90 + "没用")) == [""]
