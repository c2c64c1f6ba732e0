"""The language model's share of /metrics."""

from prometheus_client import Counter

from core.counsel.model import Trouble

_TOKENS = Counter("firstlight_llm_tokens", "Tokens of the language model's prompts and answers")
_CALLS = Counter("firstlight_llm_calls", "Calls to the language model", ["outcome"])


def count_call(tokens: int, trouble: Trouble | None) -> None:
    _TOKENS.inc(tokens)
    _CALLS.labels(trouble or "answered").inc()
