"""Standard output."""

import json
import re
from typing import Any

# Logs and messages can hold escape sequences, which a terminal would obey.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def emit(line: dict[str, Any]) -> None:
    print(json.dumps(line), flush=True)


def printable(text: str) -> str:
    return _CONTROLS.sub("", text)
