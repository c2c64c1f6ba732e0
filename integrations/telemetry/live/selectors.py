"""Label matchers, which PromQL and LogQL write alike. Values only ever enter a query through here."""

import json
import re
from collections.abc import Callable, Iterable

from integrations.telemetry.live.mapping import Mapping, Role

NAMESPACED = ("job", "service_name")
"""Collectors write a job as `namespace/service`, and Loki 3 copies it to `service_name`."""


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def literally(text: str) -> str:
    """As an RE2 pattern, which refuses some of the escapes that `re.escape` writes."""
    return re.sub(r"([\\.+*?()|\[\]{}^$])", r"\\\1", text)


def place_matchers(mapping: Mapping, labels_for: Callable[[Role], Iterable[str]]) -> list[str]:
    """The empty alternative keeps what carries no such label."""
    return [
        f"{label}=~{quoted(literally(value) + '|')}"
        for role, value in mapping.place.items()
        for label in labels_for(role)
    ]


def service_matcher(label: str, service: str) -> str:
    if label in NAMESPACED:
        return f"{label}=~{quoted('(.*/)?' + literally(service))}"
    return f"{label}={quoted(service)}"
