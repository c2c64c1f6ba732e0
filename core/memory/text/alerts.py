"""Reads an alert that is written as its labels, one alert to a line."""

import re
from dataclasses import dataclass

_HEADING = re.compile(r"\[FIRING:(\d{1,5})\] ")
_LABELLED_LINE = re.compile(r"^(\S{1,100}) \w{1,60}=", re.MULTILINE)
_SERVICE = re.compile(r"\b(?:service|app)=([\w.-]{1,100})")


@dataclass(frozen=True, slots=True, kw_only=True)
class AlertList:
    count: int
    """Of the alerts that fired."""
    listed: int
    """Of those that the text spells out."""
    rules: list[str]
    services: list[str]


def alert_list_in(text: str) -> AlertList | None:
    heading = _HEADING.match(text)
    rules = _LABELLED_LINE.findall(text[heading.end() :]) if heading else []
    if not (heading and rules):
        return None
    return AlertList(
        count=int(heading[1]),
        listed=len(rules),
        rules=list(dict.fromkeys(rules)),
        services=list(dict.fromkeys(_SERVICE.findall(text))),
    )
