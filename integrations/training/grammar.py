"""Holds answers to their JSON schema while they are written, as a model server does."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from llguidance import LLMatcher, LLTokenizer
from torch import Tensor


class Grammar:
    """Follows several answers to one prompt, a token at a time."""

    def __init__(self, vocabulary: LLTokenizer, schema: dict[str, Any], answers: int) -> None:
        # Given free white space, a small model can write nothing else.
        grammar = LLMatcher.grammar_from_json_schema(
            schema, defaults={"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}
        )
        first = LLMatcher(vocabulary, grammar, log_level=0)
        if first.is_error():
            raise ValueError(first.get_error())
        self._matchers = [first.deep_copy() for _ in range(answers)]

    @property
    def finished(self) -> list[bool]:
        return [it.is_stopped() for it in self._matchers]

    def allowed(self) -> Tensor:
        """Answers by vocabulary. A finished answer may only be padded."""
        biases = [np.frombuffer(it.compute_logit_bias(), dtype=np.uint8) for it in self._matchers]
        return torch.from_numpy(np.stack(biases) > 0)

    def take(self, tokens: Sequence[int]) -> None:
        for matcher, token in zip(self._matchers, tokens, strict=True):
            if not matcher.is_stopped():
                matcher.consume_token(token)
