"""The vocabulary of times, and the numbers and durations written with it."""

import re
from collections.abc import Iterable, Mapping
from datetime import timedelta
from typing import TypeVar

from core.datafiles import read_data
from core.wording import Phrasebook

Meaning = TypeVar("Meaning")

WORDS = read_data("core.diagnosis.times", "words.yml")
say = Phrasebook("core.diagnosis.times")

# Word boundaries are ASCII, because Chinese puts no space next to a number.
FLAGS = re.IGNORECASE | re.ASCII
# Beyond any period that can be read, and well within what a date can hold.
_LONGEST_DURATION = timedelta(days=36_500)

_HAN_DIGITS = {
    digit: value
    for value, digits in enumerate(["零〇", "一", "二两", "三", "四", "五", "六", "七", "八", "九"])
    for digit in digits
}
HAN_NUMBER = "(?:[二三四五六七八九]?十[一二三四五六七八九]?|[零〇]?[零〇一二两三四五六七八九])"


def either(patterns: Iterable[str] | str) -> str:
    """One group. YAML folds a long pattern with a space before each continued `|`."""
    return "(?:" + "|".join([patterns] if isinstance(patterns, str) else patterns).replace(" |", "|") + ")"


def meaning(table: Mapping[str, Meaning], text: str) -> Meaning:
    return list(table.values())[position(table, text)]


def position(patterns: Iterable[str], text: str) -> int:
    return next(place for place, pattern in enumerate(patterns) if re.fullmatch(pattern, text, FLAGS))


def whole_number(text: str) -> int:
    if text.isdigit():
        return int(text)
    if text.isascii():
        return position(WORDS["hours"], text) + 1
    tens, has_tens, ones = text.rpartition("十")
    return (_HAN_DIGITS.get(tens, 1) * 10 if has_tens else 0) + _HAN_DIGITS.get(ones[-1:], 0)


_DIGITS = r"\d{1,9}(?:\.\d{1,3})?"
_AMOUNT = either([_DIGITS, *WORDS["amounts"], HAN_NUMBER])
_UNIT = either(WORDS["unit_seconds"])
_LETTER = either(WORDS["letter_seconds"])
_HALF = "(?: and a half|个半)"
_TERM = re.compile(
    rf"(?P<amount>{_AMOUNT})?(?P<half>{_HALF})?[ -]?个?多?"
    rf"(?P<unit>{_UNIT}|(?<=\d){_LETTER})(?![a-z])(?P<plus>{_HALF})?",
    FLAGS,
)
_COUNTED = rf"(?:{_AMOUNT}{_HALF}?[ -]?个?多?{_UNIT}|{_DIGITS}{_LETTER})(?![a-z]){_HALF}?"
DURATION = rf"{_COUNTED}(?:(?: and | )?{_COUNTED}){{0,2}}"
BARE_UNIT = rf"{_UNIT}(?![a-z]){_HALF}?"


def duration(text: str) -> timedelta:
    seconds = 0.0
    for term in _TERM.finditer(text):
        amount = _amount(term["amount"] or "1") + (0.5 if term["half"] or term["plus"] else 0)
        seconds += amount * meaning(WORDS["unit_seconds"] | WORDS["letter_seconds"], term["unit"])
    return timedelta(seconds=min(seconds, _LONGEST_DURATION.total_seconds()))


def _amount(text: str) -> float:
    if text[0].isdigit():
        return float(text)
    return whole_number(text) if re.fullmatch(HAN_NUMBER, text) else float(meaning(WORDS["amounts"], text))
