import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.masking.personal_names import mask_names
from core.masking.redaction import redact, redact_for_long_term


class Overeager:
    """Marks the first letters of everything that has a capital, as the model marks pieces of words."""

    loaded = True

    async def find(self, text):
        return [it.span() for it in re.finditer(r"[A-Z][a-z]", text)]


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("ask Maria Gonzalez or @U02ABC", "ask [name] or [name]"),
        ("ask Maria's team about Kafka", "ask [name]'s team about Kafka"),
        ("a NullPointerException in CartService, @here", "a NullPointerException in CartService, @here"),
        ("redis://:[secret]@cache is down", "redis://:[secret]@cache is down"),
        ("王建国说是连接池满了，找小李确认", "[name]说是连接池满了，找[name]确认"),
        ("高峰期的任务已经恢复，等周三再看", "高峰期的任务已经恢复，等周三再看"),
    ],
)
async def test_names_are_masked_whole_and_identifiers_never(text, masked):
    assert await mask_names(text, Overeager()) == masked


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.integers(10**13, 2**63 // 10), st.sampled_from(["{}", "look at {} please", "这条 {} 很慢"]))
def test_a_bare_decimal_trace_id_is_kept_whatever_its_check_digit(start, sentence):
    for last in range(10):
        text = sentence.format(f"{start}{last}")
        assert "[card]" not in redact_for_long_term(text)


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("4242424242424242 is the card that failed", "[card] is the card that failed"),
        ("卡号6205500000000000004", "卡号[card]"),
        ("card payments fail, see 6205500000000000004", "card payments fail, see 6205500000000000004"),
    ],
)
def test_bare_digits_are_a_card_only_where_the_text_says_so(text, masked):
    assert redact(text) == masked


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
