"""The accuracy benchmarks reach into the diagnosis, so they are run here on a small case."""

import json
import shutil

import polars as pl
import pytest
from polars.testing import assert_frame_equal

from benchmarks import ablation, review_effect, robustness
from benchmarks.disguises import DISGUISES
from benchmarks.labelled import read_labelled
from core.evidence.findings import Signal
from tests.fakes.estate import WINDOW, Estate


@pytest.fixture
def labelled(shop, tmp_path):
    case = shutil.copytree(shop.folder, tmp_path / "shop" / "leak")
    asked = {"question": "what broke?", "asked_at": shop.first_at.isoformat()}
    (case / "case.json").write_text(json.dumps(asked))
    (tmp_path / "shop.labels.jsonl").write_text(json.dumps({"case": "leak", "component": shop.first.service}))
    return read_labelled(tmp_path)


@pytest.mark.parametrize(
    ("tool", "row"),
    [
        (ablation, "| With experience | 100% | 100% | 0 | 0 | - |"),
        (review_effect, "| The report | 1 | 0 | 0 |"),
        (robustness, "| Services renamed | 100% | 100% | 0 | 0 | - |"),
    ],
)
async def test_each_tool_prints_its_table(tool, row, labelled, capsys):
    await tool.main(labelled)

    assert row in capsys.readouterr().out.splitlines()


@pytest.mark.parametrize("name", DISGUISES)
def test_no_disguise_leaves_the_telemetry_as_it_was(name):
    tables = Estate().with_metrics().with_traces().read(WINDOW).tables

    changed = DISGUISES[name](tables)

    assert any(set(changed[signal].rows()) != set(tables[signal].rows()) for signal in Signal)


def test_a_counter_grows_at_the_rate_that_it_replaces():
    tables = Estate().metric("web", "requests_per_second", 90).read(WINDOW).tables

    counter = DISGUISES["Rates as raw counters"](tables)[Signal.METRICS]

    rate = counter.select(pl.col("value").diff() / 10)
    assert_frame_equal(rate[1:], tables[Signal.METRICS].select("value")[1:])
