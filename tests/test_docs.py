import dataclasses
import re
from pathlib import Path

import pytest
from pydantic import BaseModel

from bot.settings import Settings

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text() for page in PAGES).upper()


def parts_of(default):
    if isinstance(default, BaseModel):
        return list(type(default).model_fields)
    return [it.name for it in dataclasses.fields(default)] if dataclasses.is_dataclass(default) else []


def test_every_setting_is_documented():
    names = {part for name, it in Settings.model_fields.items() for part in parts_of(it.default) or [name]}

    assert [
        name
        for name in sorted(names)
        if not re.search(rf"(?<![A-Z]){name.removeprefix('llm_').upper()}(?![A-Z])", MANUAL)
    ] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_named_file_exists(page):
    text = page.read_text()
    links = [page.parent / it for it in re.findall(r"\]\((?!http)([^)#]+)", text)]
    files = [ROOT / it for it in re.findall(r"`((?:bot|core|integrations|benchmarks|tests)/[\w/.]+)`", text)]

    assert [path for path in links + files if not path.exists()] == []
