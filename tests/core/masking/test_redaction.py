import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.masking.redaction import redact, redact_for_long_term

# Joined here, so that no scanner takes the file for a leak.
FILL = "Zq7" * 12
PEM = "-----BEGIN RSA " + f"PRIVATE KEY-----\n{FILL}\n"

MASKED = {
    f"use ghp_{FILL} for now": "use [secret] for now",
    "AKIA" + "Q7" * 8: "[secret]",
    f"key sk-{FILL}": "key [secret]",
    f"xoxb-12-34-{FILL}": "[secret]",
    f"eyJ{FILL}.eyJ{FILL}.{FILL}": "[secret]",
    f"Authorization: Bearer {FILL}": "Authorization: Bearer [secret]",
    "postgres://app:p@ss!w0rd@10.0.0.4/orders": "postgres://app:[secret]@10.0.0.4/orders",
    "https://x.example/a?access_token=abc123&page=2": "https://x.example/a?access_token=[secret]&page=2",
    '{"password": "two words", "user": "app"}': '{"password": "[secret]", "user": "app"}',
    r"{\"client_secret\":\"abc\"}": r"{\"client_secret\":\"[secret]\"}",
    "DB_PASSWORD=swordfish": "DB_PASSWORD=[secret]",
    "password: swordfish": "password: [secret]",
    "password: swordfish if you need it": "password: [secret] if you need it",
    "the password is swordfish": "the password is [secret]",
    "the password for redis is Tr0ub4dor, be quick": "the password for redis is [secret], be quick",
    "password=[abc]123": "password=[secret]",
    "password=ab&cd;ef next": "password=[secret] next",
    f"mysql {'--long-option ' * 20}-pS3cret": f"mysql {'--long-option ' * 20}-p[secret]",
    "mysql -u root -pS3cret orders": "mysql -u root -p[secret] orders",
    "数据库密码是Abc@1234，别外传": "数据库密码是[secret]，别外传",
    "密码是123456": "密码是[secret]",
    f"{PEM}-----END RSA PRIVATE KEY----- there": "[secret] there",
    f"{PEM}was cut off": "[secret]\nwas cut off",
    "ring +44 20 7946 0958 or (202) 555-0143": "ring [phone] or [phone]",
    "联系13800138000处理": "联系[phone]处理",
    "身份证11010519491231002X": "身份证[id number]",
    "ssn 078-05-1120": "ssn [id number]",
    "card 4242 4242 4242 4242": "card [card]",
}
KEPT = [
    "trace 9d41c7e2b05a48f3a6c1d8e7f2b3a495",
    "dd.trace_id=4242424242424242",
    "X-B3-SpanId: 4242424242424242",
    "9d41c7e2b05a48f3a6c1d8e7f2b3a495.52.17000000000120001",
    "3f2b8c1e-7a54-4d09-b6e3-138001380000",
    "commit 9d41c7e2b05a48f3a6c1d8e7f2b3a4959d41c7e2",
    "at 1700000000, 1700000000123 or 2026-03-04 09:00:00 +0800",
    "task-runner-7c9d5f6b84-x2kqp on 10.0.3.4:5432",
    "the password is wrong and the token is expired",
    "invalid token: signature mismatch",
    "max_tokens=4096 password=null",
    "secret: payments-tls not found",
]


@pytest.mark.parametrize(("text", "masked"), MASKED.items())
def test_a_secret_is_masked_and_the_sentence_kept(text, masked):
    assert redact(text) == masked


@pytest.mark.parametrize("text", KEPT)
def test_what_responders_search_by_is_kept(text):
    assert redact(text) == text


def test_addresses_and_emails_are_masked_only_for_the_long_term():
    text = "ana@example.com saw 10.0.3.4 and pg.db.internal fail on v1.2.3"

    assert redact(text) == text
    assert redact_for_long_term(text) == "[email] saw [address] and [address] fail on v1.2.3"


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from([*MASKED, *KEPT, "password", "=", '"', "token is"]) | st.text(max_size=3)))
def test_masking_twice_changes_nothing(pieces):
    once = redact(" ".join(pieces))

    assert redact(once) == once


@pytest.mark.parametrize(
    "text",
    [
        "sshpass -p {} ssh jump",
        "docker login -u ci -p {} fails",
        "<dbPassword>{}</dbPassword>",
        "creds are deploy:{}",
        "use {} as the signing secret",
    ],
)
def test_a_secret_is_told_by_its_command_or_its_sentence(text):
    assert redact(text.format("Xk29!mmq")) == text.format("[secret]")
