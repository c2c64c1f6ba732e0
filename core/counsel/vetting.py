"""Drops each sentence of a model's that names something which neither the evidence nor the thread does."""

import re
from collections.abc import Iterator

from core.counsel.lines import gives_orders
from core.datafiles import read_data
from core.masking.redaction import redact
from core.memory.text.entities import Kind, find_entities

_SENTENCE = re.compile(r"(?:[^.!?。！？\n]|[.!?](?=\S))+[.!?。！？]*\s*")
_WORD = re.compile(r"[A-Za-z0-9](?:[\w.:/@=-]*[A-Za-z0-9])?", re.ASCII)
_TECHNICAL = re.compile(r"[\d_.:/@=]|[a-z][A-Z]|[a-z](?:service|svc|db)$")
_QUOTED = re.compile(r"`([^`]+)`")
_CALLED_A_SERVICE = re.compile(
    r"([A-Za-z][\w-]*)['\"”]?\s*(?:\b(?:service|server|database|cluster|pod|host|node)\b|服务|集群)",
    re.ASCII | re.IGNORECASE,
)
_MEASURE = re.compile(r"(\d+(?:\.\d+)?)(?:ms|s|m|h|x|[KMG]i?B)")


class Known:
    """The text that an answer may take names and numbers from."""

    def __init__(self, *texts: str) -> None:
        self._text = "\n".join(texts).casefold()

    def including(self, *texts: str) -> "Known":
        return Known(self._text, *texts)

    def invented(self, text: str) -> list[str]:
        return [name for name in dict.fromkeys(_names(text)) if not self._has(name)]

    def vetted(self, text: str) -> str:
        sentences = _SENTENCE.findall(redact(text))
        return "".join(it for it in sentences if not self.invented(it) and not gives_orders(it)).strip()

    def _has(self, name: str) -> bool:
        """As a whole: `cart-db` is not known from `cart-db-2`, nor `10.0.0.1` from `10.0.0.12`."""
        measure = _MEASURE.fullmatch(name)
        forms = "|".join(re.escape(it.casefold()) for it in (name, *(measure.groups() if measure else ())))
        whole = rf"(?<![a-z0-9])(?<![a-z0-9][-.])(?:{forms})(?![a-z0-9]|-[a-z0-9]|\.\d)"
        return re.search(whole, self._text) is not None


def _names(text: str) -> Iterator[str]:
    ordinary = read_data(__package__, "ordinary_words.yml")
    candidates = (
        *(it.value for it in find_entities(text) if it.kind not in (Kind.TIME_WINDOW, Kind.ENVIRONMENT)),
        *(word for word in _WORD.findall(text) if _TECHNICAL.search(word)),
        *_QUOTED.findall(text),
        *_CALLED_A_SERVICE.findall(text),
    )
    return (it for it in candidates if it.casefold() not in ordinary)
