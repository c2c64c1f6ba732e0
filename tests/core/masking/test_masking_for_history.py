import re

import pytest

from core.masking.personal_names import mask_names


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
