import pytest

from core.memory.text.sentences import is_question, statements
from core.memory.text.spelling import with_apostrophes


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
