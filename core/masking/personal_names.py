"""Masks people's names, on the way to long-term memory."""

import re
from collections.abc import Iterator
from functools import cache

from core.datafiles import read_data
from core.memory.text.entities import find_entities
from core.memory.text.lexicon import with_parts
from core.ports import NameFinder, Span
from core.wording import language_of

NAME = "[name]"

_MENTION = re.compile(
    r"(?<![\w@.\]])@(?!here\b|channel\b|everyone\b)(?:[A-Za-z][\w.-]*\w|(?u:[^\W\d]){2,3})", re.ASCII
)
_LATIN_WORD = re.compile(r"[A-Za-z0-9À-ɏ]++(?:[-_./=][A-Za-z0-9À-ɏ]++)*+")
_PLAIN_WORD = re.compile(r"(?:Ma?c|De|Le|La)?[A-ZÀ-ɏa-z][a-zÀ-ɏ]*(?:-[A-Z][a-zÀ-ɏ]+)?")
_CHINESE = re.compile(r"[\u3000-\u9fff\uff00-\uffef]")
_RUN_OF_NAMES = re.compile(rf"{re.escape(NAME)}(?:(?:\.? |')?{re.escape(NAME)})+")


async def mask_names(text: str, finder: NameFinder) -> str | None:
    """None while the model is not available: the text must then not be kept."""
    found = await finder.find(text)
    # An English model overlooks an English name that stands among Chinese.
    alone = await finder.find(_CHINESE.sub(" ", text)) if language_of(text) == "zh" else []
    if found is None or alone is None:
        return None
    identifiers = [(it.start, it.end) for it in find_entities(text)]
    spans = [*_whole_words(text, found + alone), *_by_pattern(text)]
    hidden = {at for span in spans if not _overlaps(span, identifiers) for at in range(*span)}
    return _RUN_OF_NAMES.sub(NAME, "".join(NAME if at in hidden else it for at, it in enumerate(text)))


def _whole_words(text: str, found: list[Span]) -> Iterator[Span]:
    """The model marks pieces of words, and takes Kafka and Jenkins for people."""
    data = read_data(__package__, "personal_names.yml")
    software = data["software"].split()
    for word in _LATIN_WORD.finditer(text):
        if (
            _overlaps(word.span(), found)
            and _PLAIN_WORD.fullmatch(word[0])
            and word[0].lower() not in software
        ):
            yield word.span()
    for start, end in found:
        if not _LATIN_WORD.search(text, start, end) and not re.search(data["chinese_terms"], text[start:end]):
            yield start, end


def _by_pattern(text: str) -> Iterator[Span]:
    yield from (it.span() for it in _MENTION.finditer(text))
    for pattern in _chinese_names():
        yield from (it.span("name") for it in pattern.finditer(text))


def _overlaps(span: Span, others: list[Span]) -> bool:
    return any(span[0] < end and start < span[1] for start, end in others)


@cache
def _chinese_names() -> tuple[re.Pattern[str], ...]:
    data = read_data(__package__, "personal_names.yml")
    return tuple(re.compile(with_parts(it, data["parts"])) for it in data["chinese"])
