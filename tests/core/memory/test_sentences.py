from datetime import UTC, datetime

import pytest

from core.memory.permissions import permits
from core.memory.text.sentences import is_question, statements
from core.memory.text.spelling import with_apostrophes
from core.memory.text.stance import Stance, stances_of
from core.messages import Message, MessageRef, ThreadRef


@pytest.mark.parametrize(
    "text",
    [
        "whats the blast radius",
        "did the rollback work",
        "how sure r u",
        "who is affected",
        "what got deployed",
        "is it ok to restart cart-api now",
        "is cart-api healthy",
        "@U2 can u check the lb",
        "better now?",
        "恢复了吗",
        "要不要回滚",
        "磁盘还能撑多久",
    ],
)
def test_a_question_needs_no_question_mark(text):
    assert is_question(text)
    assert statements(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "did the rollback, didnt help",
        "did the restart and it didnt work",
        "will roll back in a minute",
        "do not restart cart-api",
        "when it restarts it replays the spool",
        "what fixed it was the restart",
        "raised the limit, which helped",
        "see https://grafana.example/d/1?from=now-1h",
        "all it logs is ```who is there?```",
        "不知道为什么又挂了",
        "怎么重启都没用",
    ],
)
def test_a_statement_may_begin_like_a_question(text):
    assert not is_question(text)


def test_what_is_stated_before_a_question_is_kept():
    assert statements("we cant roll back, so what else") == ["we cant roll back"]
    assert statements("if we dont restart, what happens?") == []


def test_apostrophes_are_put_back_into_contractions_only():
    assert with_apostrophes("Havent, DONT, didn’t, whats") == "Haven't, DON'T, didn't, what's"
    untouched = "the client event is in dont-panic, its wont=1 and were well"
    assert with_apostrophes(untouched) == untouched


@pytest.mark.parametrize(
    "text",
    [
        "please don't roll back until you tell me what changed",
        "do not restart cart-api and tell me if it gets worse",
        "tell me what changed and no deploys until 5",
        "whatever you do, don't restart cart-api",
        "Do not restart cart-api, ok?",
        "在搞清楚为什么之前不要回滚",
        "没确认是否安全之前不能重启",
        "不要问为什么，禁止重启",
        "先不要做什么重启操作",
    ],
)
def test_a_prohibition_holds_beside_the_words_of_a_question(text):
    assert Stance.PROHIBITION in stances_of(typed(text))


@pytest.mark.parametrize(
    "text",
    [
        "why can't we roll back",
        "who said do not restart",
        "if we can't roll back, what then?",
        "为什么不要回滚",
        "可不可以重启",
        "不能重启吗",
        "leave me alone for 5 min",
    ],
)
def test_asking_about_a_prohibition_or_for_peace_forbids_nothing(text):
    assert Stance.PROHIBITION not in stances_of(typed(text))


@pytest.mark.parametrize(
    "text",
    [
        "did alice say ok to roll back cart-api",
        "can bob confirm ok to restart cart-api",
        "is restarting cart-api allowed",
        "so are we ok to restart",
        "let me know it's ok to restart cart-api",
        "cart-api 可以重启了吧",
    ],
)
def test_asking_for_a_go_ahead_gives_none(text):
    assert not permits(typed(text))


def test_chinese_before_a_label_is_no_punctuation():
    assert Stance.RESOLVED not in stances_of(typed("还没 ok: cart-api"))


def typed(text):
    ref = MessageRef(ThreadRef("C1", "1"), "2")
    return Message(ref=ref, author="U1", at=datetime(2026, 3, 3, tzinfo=UTC), text=text)
