"""What the commands print."""

import json
import re
import sys
from typing import Any

# Logs and messages can hold escape sequences, which a terminal would obey.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def emit(line: dict[str, Any]) -> None:
    print(json.dumps(line), flush=True)


def complain(message: str) -> None:
    """On one line of standard error."""
    print("firstlight:", *printable(message).split(), file=sys.stderr)


def printable(text: str) -> str:
    return _CONTROLS.sub("", text)
