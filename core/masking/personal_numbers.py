"""Masks phone, card and national id numbers, which must be told from timestamps and numeric ids."""

import re
from functools import cache

from core.datafiles import read_data
from core.memory.text.lexicon import with_parts

# Not inside a longer token, such as a UUID, a pod name or a decimal.
_START, _END = r"(?<![\w.+/-])", r"(?![\w-]|\.\d)"
_NUMBER = re.compile(
    rf"{_START}(?:(?P<chinese_id>(?:1[1-5]|2[1-3]|3[1-7]|4[1-6]|5[0-4]|6[1-5]|[78][1-3])\d{{4}}"
    r"(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])\d{3}[\dXx])"
    r"|(?P<card>(?:2[2-7]|[3-6]\d)\d\d(?P<gap>[ \xa0-]?)"
    r"(?:\d{4}(?P=gap)\d{4}(?P=gap)\d{4}(?:(?P=gap)\d{3})?|\d{6}(?P=gap)\d{4,5}))"
    r"|(?P<social_security>\d{3}-\d\d-\d{4})"
    r"|(?P<international>\+\d(?:[ .()-]{0,2}\d){7,14})"
    r"|(?P<CN>1[3-9]\d[ -]?\d{4}[ -]?\d{4}|0\d{2,3}-\d{7,8})"
    rf"|(?P<US>(?:\(\d{{3}}\) ?|\d{{3}}[.-])\d{{3}}[.-]\d{{4}})){_END}",
    re.ASCII,
)
# Characters: a label and its punctuation, a few words, and a list of twenty ids.
_LABEL_REACH, _WORDS_REACH, _LIST_REACH = 24, 60, 500
_USUAL_CARD_DIGITS = 16


def mask_personal_numbers(text: str) -> str:
    return _pattern("labelled_phone").sub(r"\1[phone]", _NUMBER.sub(_mask, text))


def _mask(match: re.Match[str]) -> str:
    number = match[0]
    # No id is written in a card's groups, or with a plus.
    if match["gap"]:
        return _mask_grouped_card(number, match["gap"])
    if match["international"]:
        return _mask_phone(number, None)
    if _precedes("called_an_id", match, _LABEL_REACH):
        return number
    match match.lastgroup:
        case "chinese_id":
            return "[id number]" if _has_chinese_check_digit(number) and not _is_a_trace(match) else number
        case "social_security":
            return "[id number]"
        case "card":
            return "[card]" if _has_card_check_digit(number) and _reads_as_a_card(match) else number
        case region:
            return _mask_phone(number, region)


def _mask_grouped_card(number: str, gap: str) -> str:
    # A short last group may be the security code, which the check digit does not cover.
    without_code = gap.join(number.split(gap)[:4])
    return "[card]" if _has_card_check_digit(number) or _has_card_check_digit(without_code) else number


def _reads_as_a_card(match: re.Match[str]) -> bool:
    """A bare run of digits may be a Datadog trace id, and a tenth of those pass the check digit."""
    if _precedes("called_a_card", match, _LABEL_REACH):
        return True
    if _is_a_trace(match):
        return False
    around = match.string[max(0, match.start() - _WORDS_REACH) : match.end() + _WORDS_REACH]
    if len(match[0]) <= _USUAL_CARD_DIGITS and _pattern("speaks_of_cards").search(around):
        return True
    issued = read_data(__package__, "personal_numbers.yml")["issued"]
    return any(re.fullmatch(it, match[0]) for it in issued.values())


def _is_a_trace(match: re.Match[str]) -> bool:
    after = match.string[match.end() : match.end() + _WORDS_REACH]
    return _precedes("led_by_a_trace", match, _LIST_REACH) or bool(
        _pattern("followed_by_a_trace").match(after)
    )


def _precedes(name: str, number: re.Match[str], reach: int) -> bool:
    return bool(_pattern(name).search(number.string, max(0, number.start() - reach), number.start()))


@cache
def _pattern(name: str) -> re.Pattern[str]:
    data = read_data(__package__, "personal_numbers.yml")
    return re.compile(with_parts(data["patterns"][name], data["parts"]), re.ASCII | re.IGNORECASE)


def _mask_phone(text: str, region: str | None) -> str:
    import phonenumbers  # Late, since most text holds no such number.

    found = phonenumbers.PhoneNumberMatcher(text, region, leniency=phonenumbers.Leniency.POSSIBLE)
    return "[phone]" if found.has_next() else text


def _has_card_check_digit(number: str) -> bool:
    """Luhn's algorithm."""
    digits = [int(digit) for digit in reversed(number) if digit.isdigit()]
    return (sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])) % 10 == 0


def _has_chinese_check_digit(number: str) -> bool:
    """ISO 7064 MOD 11-2."""
    digits = [10 if digit in "Xx" else int(digit) for digit in reversed(number)]
    return sum(digit << place for place, digit in enumerate(digits)) % 11 == 1
