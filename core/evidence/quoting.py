"""Telemetry's text and numbers, made fit to show."""

import re
from functools import lru_cache

from core.evidence.vocabulary import Meaning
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


def duration_text(microseconds: float) -> str:
    if microseconds >= 999_500:
        return f"{microseconds / 1e6:,.1f} s"
    return f"{microseconds / 1e3:.3g} ms"


def measure(value: float, meaning: Meaning, whole: float) -> str:
    """In the unit that a metric's name gives, if it gives one. `whole` is 1 or 100 for a share."""
    if whole == 100 or (whole == 1 and meaning.is_fraction):
        percent = 100 * value / whole
        # 99.95% must not read as 100%.
        return f"{percent:.{4 if 99 < percent < 100 else 3}g}%"
    if meaning.seconds and not meaning.is_share and value >= 0:
        return duration_text(value * meaning.seconds * 1e6)
    if meaning.bytes and not meaning.is_share:
        return re.sub(r"[kMGT]?$", r" \g<0>B", amount(value * meaning.bytes), count=1)
    return amount(value)
