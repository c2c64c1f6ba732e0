"""Masks secrets and personal numbers, and leaves what responders need to search by."""

import re
from collections.abc import Callable
from functools import cache

from core.datafiles import read_data
from core.masking.personal_numbers import mask_personal_numbers
from core.memory.text.lexicon import with_parts

SECRET = "[secret]"

_MASKED = re.compile(r"\[(?:secret|phone|card|id|email|address)\b")
_PRIVATE_KEY = re.compile(
    r"-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----"
    r"(?:(?:(?!-----).)*+-----END [A-Z0-9 ]{0,50}-----|(?:(?:\s|\\n)++[A-Za-z0-9+/=]{16,}+)*+)",
    re.DOTALL,
)
_URL_PASSWORD = re.compile(r"(://[^\s:/@]{0,128}+:)[^\s/]{1,256}(?=@[\w\[])")
_LONG_WORD = re.compile(r"[\w-][\w.-]{18,}[\w-]", re.ASCII)
# Longer than the fixed part of any vendor's format; it bounds the library patterns that backtrack.
_LONGEST_KEY = 512
# Few systems accept a shorter password.
_SHORTEST_SECRET = 6
_WORD_OR_TIME = re.compile(r"[A-Z]?[a-z]+(?:[-'][a-z]+)?[.!?:]*|[\d:TZ-]*[:-][\d:.TZ-]*")

_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}+@(?:[\w-]{1,63}+\.){1,8}[A-Za-z]{2,24}\b", re.ASCII)
_INTERNAL_ADDRESS = re.compile(
    r"(?<![\w.])(?:10\.\d{1,3}|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01])|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))"
    r"\.\d{1,3}\.\d{1,3}(?!\w|\.\d)"
    r"|(?<![\w.-])(?:[\w-]{1,63}+\.){1,8}(?:internal|local|corp|lan|intranet|svc)(?![\w-]|\.\w)"
    r"|(?<![\w-])ip-\d{1,3}(?:-\d{1,3}){3}\b"
    r"|(?<![\w:])f[cde][0-9a-f]{2}(?::[0-9a-f]{0,4}){2,7}(?![\w:])",
    re.ASCII | re.IGNORECASE,
)


def redact(text: str) -> str:
    text = _PRIVATE_KEY.sub(SECRET, text)
    text = _URL_PASSWORD.sub(rf"\1{SECRET}", text)
    text = _LONG_WORD.sub(_mask_vendor_key, text)
    for pattern, is_secret in _labelled_secrets():
        text = _mask_values(pattern, is_secret, text)
    return mask_personal_numbers(text)


def redact_for_long_term(text: str) -> str:
    """Also masks what is useful inside its thread, and nobody's business outside it."""
    text = _INTERNAL_ADDRESS.sub("[address]", _EMAIL.sub("[email]", redact(text)))
    # A number that ran on from an address stands alone now.
    return mask_personal_numbers(text)


def _mask_vendor_key(word: re.Match[str]) -> str:
    start = word[0][:_LONGEST_KEY]
    return SECRET if any(pattern.match(start) for pattern in _vendor_keys()) else word[0]


@cache
def _vendor_keys() -> tuple[re.Pattern[str], ...]:
    # Imported late: the library takes a tenth of a second to load. Only its patterns are used.
    from detect_secrets.plugins import (
        aws,
        discord,
        github_token,
        gitlab_token,
        jwt,
        mailchimp,
        pypi_token,
        sendgrid,
        slack,
        square_oauth,
        stripe,
    )

    detectors = (
        aws.AWSKeyDetector(),
        discord.DiscordBotTokenDetector(),
        github_token.GitHubTokenDetector(),
        gitlab_token.GitLabTokenDetector(),
        jwt.JwtTokenDetector(),
        mailchimp.MailchimpDetector(),
        pypi_token.PypiTokenDetector(),
        sendgrid.SendGridDetector(),
        slack.SlackDetector(),
        square_oauth.SquareOAuthDetector(),
        stripe.StripeDetector(),
    )
    ours = (re.compile(pattern) for pattern in read_data(__package__, "secrets.yml")["vendor_keys"])
    return (*(pattern for detector in detectors for pattern in detector.denylist), *ours)


@cache
def _labelled_secrets() -> tuple[tuple[re.Pattern[str], Callable[[str], bool]], ...]:
    data = read_data(__package__, "secrets.yml")
    states = frozenset(data["not_secrets"])

    def is_value(value: str) -> bool:
        return value.lower() not in states and any(map(str.isalnum, value)) and not value.startswith("${")

    def compiled(pattern: str) -> re.Pattern[str]:
        return re.compile(with_parts(pattern, data["parts"]), re.ASCII | re.IGNORECASE)

    return (
        *((compiled(pattern), is_value) for pattern in data["assigned"]),
        *((compiled(pattern), _is_unlike_a_word) for pattern in data["in_prose"]),
    )


def _is_unlike_a_word(value: str) -> bool:
    """Nothing is masked in "the password is wrong" or "the token is 15m old"."""
    return len(value) >= _SHORTEST_SECRET and not _WORD_OR_TIME.fullmatch(value)


def _mask_values(pattern: re.Pattern[str], is_secret: Callable[[str], bool], text: str) -> str:
    def mask(match: re.Match[str]) -> str:
        value = match["value"]
        if _MASKED.match(value) or not is_secret(value):
            return match[0]
        return text[match.start() : match.start("value")] + SECRET + text[match.end("value") : match.end()]

    return pattern.sub(mask, text)
