"""Works out a series' service, instance and metric from its legend, its labels and the file's name."""

import re

from core.evidence.findings import Symptom
from core.evidence.vocabulary import meaning_of
from integrations.csv_text import header_key
from integrations.telemetry.uploads.fields import FIELDS
from integrations.telemetry.uploads.origin import SPELLINGS

_LABEL = re.compile(r'([\w.]+)"?\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^,}\s]*))')
_NAME_IN_BRACES = re.compile(r'\{\s*"([^"]+)"\s*(?:,|(?=\}))')
_LEGEND_PARTS = re.compile(r" [-–|/] |: ")


def identify(legend: str, labels: dict[str, str], title: str) -> tuple[str, str | None, str]:
    """Labels with no role stay in the metric's name, so that two series never become one."""
    # Prometheus 3 writes a name with dots as {"a.b", label="c"}.
    name, brace, written = _NAME_IN_BRACES.sub(r"\1{", legend).partition("{")
    labels = labels | {key: quoted or bare for key, quoted, bare in _LABEL.findall(written)}
    name = (labels.pop("__name__", name) + written.rpartition("}")[2]).strip()
    if header_key(name) in map(header_key, SPELLINGS["value_columns"]):
        name = ""
    service, instance = _take(labels, "service"), _take(labels, "instance")
    if service is None and not brace:
        service, name = _from_legend(name, title)
    rest = ",".join(f'{key}="{value}"' for key, value in sorted(labels.items()))
    return service or instance or title, instance, (name or title) + (f"{{{rest}}}" if rest else "")


def _take(labels: dict[str, str], role: str) -> str | None:
    keys = {header_key(key): key for key, value in labels.items() if value}
    found = next((keys[it] for it in map(header_key, FIELDS[role]) if it in keys), None)
    return None if found is None else labels.pop(found)


def _from_legend(legend: str, title: str) -> tuple[str | None, str]:
    """A panel's title usually says what is measured, and each legend of what."""
    parts = _LEGEND_PARTS.split(legend, maxsplit=1)
    subjects = [part for part in parts if not _is_measure(part)]
    if len(parts) == 2 and len(subjects) == 1:
        return subjects[0], parts[1 - parts.index(subjects[0])]
    if not (legend and subjects and _is_measure(title)):
        return None, legend
    if subjects == [legend] and not re.fullmatch(SPELLINGS["statistic"], legend):
        return legend, title
    return None, f"{title} {legend}"


def _is_measure(words: str) -> bool:
    return meaning_of(words).symptom is not Symptom.OTHER
