"""The card numbers are the networks' test numbers, or made up."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.masking.redaction import redact

VISA = "4242424242424242"
TRACE = "9d41c7e2b05a48f3a6c1d8e7f2b3a495"
CARDS = [
    VISA,
    "5555555555554444",
    "2223003122003222",
    "378282246310005",
    "6011111111111117",
    "3566002020360505",
    "6200000000000005",
    "6212340000000000004",
]
AS_A_CARD = [
    "{}",
    "customer tried {} and it was declined",
    "why was {} declined?",
    "a Spanish customer used {}",
    "用户用 {} 付款失败",
    f"checkout failed for {{}}, trace {TRACE}",
    f"declined {{}} trace_id={TRACE}",
    f"trace {TRACE} has {{}} in its payload",
    "the trace shows that the card was declined: {}",
    "I have no trace yet. She used {}",
    "{} is the card in that trace",
]
AS_A_TRACE = [
    "dd.trace_id={}",
    r"{{\"trace_id\": \"{}\"}}",
    "x-datadog-trace-id: {}",
    "https://apm.example/apm/trace/{}",
    "card payments fail, trace {}",
    "here is the trace of the 504 in checkout: {}",
    "card payments fail, traces:\n• 8123456789012345678\n• 7123456789012345678\n• {}",
    "sorry, wrong id, it's {}",
    "open {}",
    "look for {} in Datadog",
    "compare 8123456789012345678 with {}",
    "why was {} slow?",
    "{} is the failing trace",
    "链路是 {}",
    "这条 {} 很慢",
]


@pytest.mark.parametrize("sentence", AS_A_CARD)
def test_a_number_that_a_card_network_issues_is_masked_with_no_word_for_it(sentence):
    assert {redact(sentence.format(number)) for number in CARDS} == {sentence.format("[card]")}


@pytest.mark.parametrize("sentence", AS_A_TRACE)
def test_the_same_number_is_kept_where_it_is_used_as_a_trace_id(sentence):
    texts = [sentence.format(number) for number in (*CARDS, "110105194912310011")]

    assert [redact(text) for text in texts] == texts


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.integers(10**13, 2**64 // 10), st.sampled_from(AS_A_TRACE))
def test_a_trace_id_is_kept_whatever_its_check_digit(start, sentence):
    texts = [sentence.format(f"{start}{last}") for last in range(10)]

    assert [redact(text) for text in texts] == texts


def test_hardly_any_trace_id_is_lost_even_with_no_word_beside_it():
    bits = random.Random(1).getrandbits

    lost = sum(not redact(str(bits(63))).isdigit() for _ in range(20_000))

    assert lost < 20


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("2223 0031 2200 3222", "[card]"),
        ("3056 930902 5904", "[card]"),
        ("4242\xa04242\xa04242\xa04242", "[card]"),
        ("4242 4242 4242 4242 123 12/29", "[card] 12/29"),
        ("paid for the order: 4242-4242-4242-4242", "paid for the order: [card]"),
        ("callback request: +44 20 7946 0958", "callback request: [phone]"),
        ("卡号6205500000000000004", "卡号[card]"),
        ("6759649826438453 is the card that failed", "[card] is the card that failed"),
        ("她的号码 110105194912310011", "她的号码 [id number]"),
    ],
)
def test_its_spelling_or_a_word_beside_it_gives_a_number_away(text, masked):
    assert redact(text) == masked


@pytest.mark.parametrize(
    "text",
    [
        "4242424242424241",
        "at 1772600000000007",
        f"order {VISA}",
        "6759649826438453",
        "card payments fail, see 6205500000000000004",
    ],
)
def test_a_number_that_is_not_shown_to_be_a_card_is_kept(text):
    assert redact(text) == text
