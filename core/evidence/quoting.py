"""Telemetry's text and numbers, made fit to show."""

from functools import lru_cache

from core.masking.redaction import redact

QUOTE_LENGTH = 110
"""About two lines on a phone."""
_SUFFIXES = ((1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k"))


def masked_line(text: str) -> str:
    """Give it the whole text, and cut afterwards: half a key no longer looks like one."""
    return " ".join(redact(text).split())


def quote(text: str) -> str:
    line = masked_line(text)
    return line if len(line) <= QUOTE_LENGTH else line[: QUOTE_LENGTH - 1] + "…"


@lru_cache(maxsize=20_000)
def quote_name(name: str) -> str:
    """For a metric, service or instance: the same few come up in every diagnosis."""
    return quote(name)


def amount(value: float) -> str:
    rounded = float(f"{value:.3g}")
    scale, suffix = next((pair for pair in _SUFFIXES if abs(rounded) >= pair[0]), (1, ""))
    return f"{rounded / scale:.3g}{suffix}"
