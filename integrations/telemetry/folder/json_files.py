"""JSON Lines, read as text so that ids keep their digits."""

import json
from itertools import islice

import polars as pl

from core.wording import Phrase
from integrations.csv_text import header_key
from integrations.telemetry.folder.files import ROW, TableFile
from integrations.telemetry.folder.problems import say


class JsonLinesFile(TableFile):
    def scan(self) -> pl.LazyFrame:
        line = pl.col("line")
        lines = (
            pl.scan_lines(self.path, name="line", glob=False, row_index_name=ROW)
            .with_columns(line.str.strip_chars("\ufeff \t\r"))
            .filter(line != "")
        )
        # Keys are gathered from every line, because an optional one may first appear anywhere.
        spellings = "|".join("[ _.-]?".join(header_key(name)) for name in self.columns)
        keys = line.str.extract_all(rf'(?i)"[ @]?(?:{spellings}) ?"').explode().drop_nulls().unique()
        found = lines.select(keys).collect().to_series().str.strip_chars('"').sort().to_list()
        known = self._complete(found)
        # A line cut off by a writer that is still at work costs only that line.
        whole = line.str.starts_with("{") & line.str.ends_with("}")
        text = pl.when(whole).then(line).otherwise(pl.lit(json.dumps({known[self.required[0]][0]: "…"})))
        records = lines.select(ROW, text.str.json_decode(pl.Struct(dict.fromkeys(found, pl.String))))
        return records.unnest("line").select(ROW, **{name: pl.coalesce(it) for name, it in known.items()})

    def locate(self, row: int, problem: Phrase) -> Phrase:
        line = next(islice(self._lines(), row, None), "")
        return self._at_line(row + 1, say("bad_json") if _record(line) is None else problem)

    def malformed(self) -> Phrase | None:
        for number, line in enumerate(self._lines(), start=1):
            record = _record(line) if line.strip() else {}
            if record is None:
                return self._at_line(number, say("bad_json"))
            for name, (key, *_) in self._known(record).items():
                if isinstance(record[key], dict | list):
                    return self._at_line(number, say("nested", column=name))
        return None


def _record(line: str) -> dict[str, object] | None:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return record if isinstance(record, dict) else None
