"""Reads every document in the files and folders given, or none."""

from collections.abc import Iterator, Sequence
from datetime import datetime, tzinfo
from pathlib import Path

from bot.jsonfiles import read_text
from bot.knowledge.dates import Calendar
from bot.knowledge.entries import entries_of
from bot.knowledge.markdown import markdown_records
from bot.knowledge.records import fault_at
from bot.knowledge.tables import csv_records, json_records
from core.experience.entry import Entry

LARGEST_FILE = 200_000_000
_READERS = (
    dict.fromkeys((".md", ".markdown"), markdown_records)
    | dict.fromkeys((".csv", ".tsv"), csv_records)
    | dict.fromkeys((".jsonl", ".ndjson"), json_records)
)


def read_documents(paths: Sequence[Path], now: datetime, zone: tzinfo) -> list[Entry]:
    found: dict[str, tuple[Entry, str]] = {}
    for path in (file for given in paths for file in _files_in(given)):
        records = list(_READERS[path.suffix.lower()](read_text(path), str(path)))
        if not records:
            raise fault_at(str(path), "holds no documents")
        calendar = Calendar.of(
            (str(it.fields.get(name)) for it in records for name in ("date", "expires")), zone
        )
        for record in records:
            for entry in entries_of(record, now, calendar):
                twin, place = found.setdefault(entry.id, (entry, record.place))
                if twin != entry:
                    raise record.fault(f"has the same name and version as {place}, but says something else")
    return [entry for entry, _ in found.values()]


def _files_in(path: Path) -> Iterator[Path]:
    if not path.exists():
        raise fault_at(str(path), "does not exist")
    files = sorted(it for it in path.rglob("*") if _is_document(it, path)) if path.is_dir() else [path]
    if not files or files[0].suffix.lower() not in _READERS:
        raise fault_at(str(path), f"only {', '.join(_READERS)} files can be read")
    for file in files:
        if file.stat().st_size > LARGEST_FILE:
            raise fault_at(str(file), f"is over {LARGEST_FILE // 1_000_000} MB; split it")
        yield file


def _is_document(file: Path, folder: Path) -> bool:
    """A folder's own README and its hidden files are about the folder."""
    hidden = any(part.startswith(".") for part in file.relative_to(folder).parts)
    front_page = file.parent == folder and file.stem.casefold() == "readme"
    return file.suffix.lower() in _READERS and file.is_file() and not (hidden or front_page)
