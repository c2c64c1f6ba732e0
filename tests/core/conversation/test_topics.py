from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from core.conversation.reports.topics import LONGEST, read_topic

SERVICES = {"cart-api", "checkout", "gateway", "pricing", "shop-db"}
PHRASINGS = yaml.safe_load(Path(__file__).with_name("topics.yml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("topic", PHRASINGS)
def test_a_question_is_read_as_it_is_typed(topic):
    read = {text: read_topic(text, SERVICES) for text in PHRASINGS[topic].split(" | ")}

    assert {text: it.topic for text, it in read.items() if it and it.topic != topic} == {}
    assert topic == "other" or [text for text, it in read.items() if it is None] == []


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text(max_size=LONGEST), st.sampled_from(["is it recovering?", "啥情况", "is pricing ok?"]))
def test_a_question_that_brings_a_time_is_never_answered_without_it(anything, question):
    assert read_topic(f"{anything} since 14:05, {question}", SERVICES) is None
