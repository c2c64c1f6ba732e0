"""Puts back the apostrophes that people leave out, so that a list of words needs only one spelling."""

import re
from functools import lru_cache

# Where one is missing. "Its", "were" and "well" are words in their own right, and are left alone.
_MISSING = re.compile(
    r"""(?<![\w./-])(?:
        (?:ai|are|ca|could|did|do|does|had|has|have|is|must|need|should|was|were|wo|would)n(?=t)
        | (?:how|that|there|what|when|where|who)(?=s)
        | (?:i|we|you|they)(?=ve)
        | i(?=m|ll)
        | let(?=s\ (?!us\b|you\b|me\b|the\b|it\b))
    )(?=(?:t|s|ve|m|ll)(?![\w/=-]))""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
# One text is matched against many lists in a row.
_TEXTS_IN_USE = 32


@lru_cache(maxsize=_TEXTS_IN_USE)
def with_apostrophes(text: str) -> str:
    """ "Havent" becomes "haven't". For matching only: positions shift, and quotations stay as typed."""
    return _MISSING.sub(r"\g<0>'", text.replace("’", "'"))
