"""Reads the vocabulary, phrases and playbooks that are kept as data beside the code."""

import re
from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def read_data(package: str, name: str) -> Any:
    return yaml.load(files(package).joinpath(name).read_bytes(), Loader=yaml.CSafeLoader)


@cache
def read_pattern(package: str, name: str, key: str) -> re.Pattern[str]:
    """Of alternatives folded over several lines, where YAML puts a space before each line's bar."""
    return re.compile(read_data(package, name)[key].replace(" |", "|"), re.IGNORECASE | re.ASCII)
