"""Masks phone, card and national id numbers, which must be told from timestamps and numeric ids."""

import re

# Not inside a longer token, such as a UUID, a pod name or a decimal.
_START, _END = r"(?<![\w.+/-])", r"(?![\w-]|\.\d)"
_NUMBER = re.compile(
    rf"{_START}(?:(?P<chinese_id>(?:1[1-5]|2[1-3]|3[1-7]|4[1-6]|5[0-4]|6[1-5]|[78][1-3])\d{{4}}"
    r"(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])\d{3}[\dXx])"
    r"|(?P<card>[3-6]\d{3}(?P<gap>[ -]?)"
    r"(?:\d{4}(?P=gap)\d{4}(?P=gap)\d{4}(?:(?P=gap)\d{3})?|\d{6}(?P=gap)\d{5}))"
    r"|(?P<social_security>\d{3}-\d\d-\d{4})"
    r"|(?P<international>\+\d(?:[ .()-]{0,2}\d){7,14})"
    r"|(?P<CN>1[3-9]\d[ -]?\d{4}[ -]?\d{4}|0\d{2,3}-\d{7,8})"
    rf"|(?P<US>(?:\(\d{{3}}\) ?|\d{{3}}[.-])\d{{3}}[.-]\d{{4}})){_END}",
    re.ASCII,
)
_CALLED_A_PHONE = re.compile(
    r"((?:phone|mobile|\btel|\bcell|\bcall (?:me|him|her|them)|电话|手机号?)"
    r"(?:[ _]?number)?(?: is| at| on|是)?[\"':：= ]{0,4})"
    r"\d(?:[ -]?\d){7,12}(?![\w:-])",
    re.ASCII | re.IGNORECASE,
)
# A tenth of all numbers pass a card's check digit, so a label such as `trace_id=` has the last word.
_CALLED_AN_ID = re.compile(
    r"(?:trace|span|parent|request|order|bytes|offset|链路|订单号?)"
    r"[ _.-]?(?:id)?(?: is| was|是)?[\"'`:：= ]{0,4}$",
    re.IGNORECASE,
)
_LABEL_REACH = 24
_CARD = (
    r"(?:(?<![a-z])(?:card|visa|mastercard|amex|unionpay|pan|cc)(?![a-z])"
    r"|card(?=n[ou])|卡号|(?:银行|信用|借记|储蓄)卡)"
)
_SPEAKS_OF_CARDS = re.compile(_CARD, re.IGNORECASE)
_CALLED_A_CARD = re.compile(
    rf"{_CARD}[ _.-]?(?:number|num|no)?(?: is| was|是|为)?[\"'`:：=#. ]{{0,4}}$", re.IGNORECASE
)
_CARD_REACH = 60
_USUAL_CARD_DIGITS = 16


def mask_personal_numbers(text: str) -> str:
    return _CALLED_A_PHONE.sub(r"\1[phone]", _NUMBER.sub(_mask, text))


def _mask(match: re.Match[str]) -> str:
    number = match[0]
    if _CALLED_AN_ID.search(match.string[max(0, match.start() - _LABEL_REACH) : match.start()]):
        return number
    match match.lastgroup:
        case "chinese_id":
            return "[id number]" if _has_chinese_check_digit(number) else number
        case "social_security":
            return "[id number]"
        case "card":
            return "[card]" if _has_card_check_digit(number) and _is_shown_as_a_card(match) else number
        case "international":
            return _mask_phone(number, None)
        case region:
            return _mask_phone(number, region)


def _is_shown_as_a_card(match: re.Match[str]) -> bool:
    """A bare run of digits may be a Datadog trace id, and most of those have 19."""
    if match["gap"]:
        return True
    start = max(0, match.start() - _CARD_REACH)
    if len(match[0]) > _USUAL_CARD_DIGITS:
        return bool(_CALLED_A_CARD.search(match.string, start, match.start()))
    return bool(_SPEAKS_OF_CARDS.search(match.string, start, match.end() + _CARD_REACH))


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
