"""From a file, gzipped or not, to text of a bounded size."""

import gzip
import re
import zlib
from pathlib import Path

from core.errors import InputError
from core.wording import Phrasebook

say = Phrasebook("integrations.telemetry.uploads")

LARGEST_UNPACKED = 200 * 2**20
"""Bytes. Reading takes several times a file's size in memory."""

_GZIP = b"\x1f\x8b"
_GLANCE = 8192
_NOT_TEXT = re.compile(r"[\x00-\x06\x0e-\x19]")
_BINARY_SHARE = 0.02
"""Random bytes hold about 7% of these controls, and text next to none."""


def read_text(path: Path, name: str) -> str:
    try:
        content = _unpacked(path, name)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError(say("damaged", file=name)) from None
    except OSError as error:
        raise InputError(say("closed", file=name, cause=str(error.strerror))) from None
    # A log that was truncated under its writer starts with a run of zero bytes.
    text = content.strip(b"\0").decode("utf-8-sig", errors="replace")
    glance = text[:_GLANCE]
    if len(_NOT_TEXT.findall(glance)) > _BINARY_SHARE * len(glance):
        raise InputError(say("binary", file=name))
    if not text or text.isspace():
        raise InputError(say("empty", file=name))
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _unpacked(path: Path, name: str) -> bytes:
    too_large = InputError(say("too_large", file=name, megabytes=LARGEST_UNPACKED // 2**20))
    if path.stat().st_size > LARGEST_UNPACKED:
        raise too_large
    with path.open("rb") as file:
        packed = file.peek(len(_GZIP)).startswith(_GZIP)
        content = (gzip.GzipFile(fileobj=file) if packed else file).read(LARGEST_UNPACKED + 1)
    if len(content) > LARGEST_UNPACKED:
        raise too_large
    return content
