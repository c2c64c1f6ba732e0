"""Counts tokens with tiktoken, from a byte-level BPE vocabulary on the model hub or in a folder."""

from __future__ import annotations

import json
import math
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tiktoken import Encoding

_VOCABULARY_FILE = "vocab.json"
# Log lines run at about 2.2 bytes a token and Chinese at about 1.3, so this errs towards too many.
_CAUTIOUS_BYTES_PER_TOKEN = 1.2


class Tokenizer:
    def __init__(self, model: str) -> None:
        self._model = model
        self._encoding: Encoding | None = None

    @property
    def loaded(self) -> bool:
        return self._encoding is not None

    def count(self, text: str) -> int:
        """An estimate until `load` has finished."""
        if self._encoding is None:
            return math.ceil(len(text.encode(errors="replace")) / _CAUTIOUS_BYTES_PER_TOKEN)
        return len(self._encoding.encode_ordinary(text))

    def load(self) -> None:
        """Blocks, and may download. Raises OSError if the vocabulary cannot be had."""
        from tiktoken import Encoding
        from tiktoken_ext.openai_public import r50k_pat_str  # type: ignore[import-untyped]

        try:
            ranks = _ranks(json.loads(self._vocabulary().read_bytes()))
        except (ValueError, KeyError, AttributeError) as error:
            raise OSError(f"{self._model} is no model with a byte-level BPE {_VOCABULARY_FILE}") from error
        self._encoding = Encoding(self._model, pat_str=r50k_pat_str, mergeable_ranks=ranks, special_tokens={})

    def _vocabulary(self) -> Path:
        if Path(self._model).is_dir():
            return Path(self._model, _VOCABULARY_FILE)
        from huggingface_hub import hf_hub_download, try_to_load_from_cache

        cached = try_to_load_from_cache(self._model, _VOCABULARY_FILE)
        if isinstance(cached, str):
            return Path(cached)
        # The client's own user agent reports what is installed on this machine.
        return Path(hf_hub_download(self._model, _VOCABULARY_FILE, headers={"user-agent": "firstlight"}))


def _ranks(vocabulary: dict[str, int]) -> dict[bytes, int]:
    """Such a vocabulary spells each byte as a printable character, and moves the others up past 255."""
    printable = [byte for byte in range(256) if chr(byte).isprintable() and byte != ord(" ")]
    others = [byte for byte in range(256) if byte not in printable]
    byte_of = {chr(byte): byte for byte in printable} | {
        chr(256 + at): byte for at, byte in enumerate(others)
    }
    if not byte_of.keys() <= vocabulary.keys():
        raise ValueError("some bytes have no token")
    return {bytes(byte_of[letter] for letter in token): rank for token, rank in vocabulary.items()}
