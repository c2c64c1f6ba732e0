import pytest

from core.experience.claims import claim_in, service_in

KNOWN = ["cart-api", "checkout", "orders-db"]
TYPED = [
    (
        "real cause was price-sync holding locks on pg-prices, fixed by killing the job",
        ("price-sync holding locks on pg-prices", "killing the job", "pg-prices"),
    ),
    (
        "fixed by renewing it, the root cause was a cert that was not rotated",
        ("a cert that was not rotated", "renewing it", ""),
    ),
    (
        "Root cause: a long-running query in orders-db. Fix: added an index",
        ("a long-running query in orders-db", "added an index", "orders-db"),
    ),
    (
        "the actual problem was checkout retrying forever and restarting it fixed it",
        ("checkout retrying forever", "restarting it", "checkout"),
    ),
    (
        "found it: a backup job locking orders-db. killed it, errors dropping",
        ("a backup job locking orders-db", "killed it", "orders-db"),
    ),
    ("it was caused by a full disk, which broke the log", ("a full disk, which broke the log", "", "")),
    ("real cause was not-found storms from checkout", ("not-found storms from checkout", "", "checkout")),
    ("turns out it was orders-db, not cart-api", ("orders-db, not cart-api", "", "orders-db")),
    ("真正的原因是 pg-prices 被锁表，杀掉任务后恢复了", ("pg-prices 被锁表", "杀掉任务", "pg-prices")),
    ("根因：证书过期，通过续期解决了", ("证书过期", "续期", "")),
    ("the lock was the root cause, killed it and errors stopped", ("the lock", "killed it", "")),
    ("罪魁祸首是定时任务", ("定时任务", "", "")),
    (
        "找到了，orders-db 的连接被占满，所以一直超时",
        ("orders-db 的连接被占满，所以一直超时", "", "orders-db"),
    ),
]
NO_CAUSE = [
    "what was the root cause",
    "the root cause is still unknown",
    "i think the root cause is the cache",
    "root cause is probably the cache",
    "last time the real cause was a full disk",
    "Caused by: java.io.IOException: broken pipe",
    "found it: https://wiki.example/page",
    "it was actually me",
    "that was the root cause",
    "I don't think the lock was the root cause",
    "其实是我按错了",
    "根因是什么",
    "可能真正的原因是缓存",
]


@pytest.mark.parametrize(("text", "expected"), TYPED)
def test_a_cause_its_fix_and_its_service_are_told_apart(text, expected):
    claim = claim_in(text)

    assert (claim.cause, claim.fix, service_in(claim.cause, KNOWN)) == expected


@pytest.mark.parametrize("text", NO_CAUSE)
def test_a_question_a_guess_or_a_log_states_no_cause(text):
    assert claim_in(text).cause == ""
