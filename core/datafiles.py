"""Reads the vocabulary, phrases and playbooks that are kept as data beside the code."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def read_data(package: str, name: str) -> Any:
    return yaml.load(files(package).joinpath(name).read_bytes(), Loader=yaml.CSafeLoader)
