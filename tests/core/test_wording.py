from datetime import UTC, datetime
from pathlib import Path
from string import Formatter
from zoneinfo import ZoneInfo

import pytest
import yaml
from pydantic import TypeAdapter

import core
from core.wording import Phrase, Style, phrase, verbatim

ROOT = Path(core.__file__).parents[1]
PHRASEBOOKS = sorted(
    path for top in ("bot", "core", "integrations") for path in (ROOT / top).rglob("*phrases.yml")
)


def test_a_stored_phrase_reads_the_same_in_any_zone_and_language():
    templates = {"en": "{ids:code} at {at:time}: {why}", "zh": "{at:time} {ids:code}：{why}"}
    said = phrase(
        templates, ids=["007", "1e3"], at=datetime(2026, 3, 3, 14, 5, tzinfo=UTC), why=verbatim("{at}")
    )

    stored = TypeAdapter(Phrase).validate_json(TypeAdapter(Phrase).dump_json(said))

    assert str(stored) == "007, 1e3 at 14:05: {at}"
    assert Style(ZoneInfo("Asia/Shanghai")).render(stored, "zh") == "22:05 007、1e3：{at}"


@pytest.mark.parametrize("path", PHRASEBOOKS, ids=lambda path: str(path.relative_to(ROOT)))
def test_every_phrase_shows_the_same_values_in_both_languages(path):
    def values(template):
        return {name for _, name, _, _ in Formatter().parse(template) if name}

    for key, templates in yaml.safe_load(path.read_bytes()).items():
        assert values(templates["en"]) == values(templates["zh"]), key
