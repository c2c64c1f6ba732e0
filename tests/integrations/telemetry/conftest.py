import polars as pl
import pytest
import yaml

from bot.source_settings import SourceSettings
from bot.sources import telemetry_source
from core.evidence.findings import Signal
from core.evidence.telemetry import SCHEMAS
from tests.fakes.estate import Estate


@pytest.fixture
def source(tmp_path):
    def build(*, mapping=None, **settings):
        if mapping:
            settings["mapping_file"] = tmp_path / "mapping.yml"
            settings["mapping_file"].write_text(yaml.safe_dump(mapping))
        return telemetry_source(SourceSettings(**settings))

    return build


@pytest.fixture(scope="session")
def slow_stock_spans():
    """Stock becomes 800 ms slower, and search starts to fail. Ids are hexadecimal, as servers need."""
    rows = Estate().with_traces(slow="stock", failing="search").rows[Signal.SPANS]

    def hexadecimal(column, digits):
        return pl.col(column).str.tail(digits // 2).str.encode("hex").str.pad_start(digits, "0")

    spans = pl.DataFrame(rows, schema=SCHEMAS[Signal.SPANS])
    return spans.with_columns(
        hexadecimal("trace_id", 32), hexadecimal("span_id", 16), hexadecimal("parent_id", 16)
    )
