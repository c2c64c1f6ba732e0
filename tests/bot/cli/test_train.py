"""Most of these run the program in this process, because importing torch takes seconds."""

import asyncio
import json
import os
import sys
from dataclasses import replace
from functools import cache
from statistics import fmean
from unittest.mock import patch

import polars as pl
import pytest
from safetensors.torch import load_file

from bot.app import open_library
from bot.cli.main import main
from bot.settings import load_settings
from core.diagnosis.report import FailureType
from core.evidence.findings import Signal
from core.experience.entry import Entry, State
from core.ports import Scope
from core.wording import verbatim
from tests.fakes.estate import ONSET, WINDOW, Estate
from tests.fakes.scripted_model import ScriptedModel, refusing
from tests.fakes.tiny_model import write_tiny_model
from tests.program import Ran, firstlight

QUICK = ["--batch", 1, "--answers", 3, "--epochs", 1, "--reasoning-length", 20, "--threads", 1]
GRADES = {"consistency": 5, "clarity": 4, "relevance": 2, "rationality": 1}


@cache
def faulty():
    return Estate().with_metrics().fault("cart", "cpu_percent", 4).fault("web", "request_latency", 3)


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    return write_tiny_model(tmp_path_factory.mktemp("model"))


@pytest.fixture
def cases(tmp_path):
    for number in range(5):
        (case := tmp_path / "cases" / f"case{number}").mkdir(parents=True)
        pl.DataFrame(faulty().rows[Signal.METRICS]).write_parquet(case / "metrics.parquet")
        asked = {"question": "what broke in the last 10 minutes?", "asked_at": WINDOW.end.isoformat()}
        (case / "case.json").write_text(json.dumps(asked))
        outcome = {"component": "cart", "cause": "high CPU", "fix": "scale it out"}
        (case / "outcome.json").write_text(json.dumps(outcome))
    return tmp_path / "cases"


@pytest.fixture
async def judge():
    async with ScriptedModel({"Grades": GRADES}) as model:
        yield model


@pytest.fixture
def train(base, judge, tmp_path, capsys, monkeypatch):
    settings = {"FIRSTLIGHT_DATA_DIR": str(tmp_path / "data"), "FIRSTLIGHT_LLM_PROMPT_TOKENS": "700"}

    async def run(*options, base=base):
        def program():
            with pytest.raises(SystemExit) as left:
                main()
            return left.value.code or 0

        monkeypatch.setattr(sys, "argv", ["firstlight", *map(str, ["train", base, *QUICK, *options])])
        capsys.readouterr()
        return Ran(await asyncio.to_thread(program), *capsys.readouterr())

    with patch.dict(os.environ, settings | judge.environment):
        yield run


async def confirm(numbers, **changes):
    entry = Entry(
        id="",
        scope=Scope(channel="C1", private=False),
        happened_at=ONSET,
        component="cart",
        failure_type=FailureType.CPU,
        cause=verbatim("a busy loop"),
        fix=verbatim("roll back"),
        findings=faulty().evidence().findings,
    )
    async with open_library(load_settings()) as library:
        await library.stores.experience.save(*(replace(entry, id=f"e{it}", **changes) for it in numbers))


async def test_each_expert_gets_an_adapter_and_a_blended_reward(train, judge, tmp_path):
    await confirm(range(5))

    lines = (await train("--steps", 1, "--judge-weight", 0.25, "--json")).lines

    assert [it["expert"] for it in lines[1::2]] == ["sentinel", "diagnoser", "detective"]
    for step, result in zip(lines[::2], lines[1::2], strict=True):
        assert step["reward"] == pytest.approx(0.75 * 5 * step["accuracy"] + 0.25 * 3)
        assert (result["held_out"], result["judge"], result["curve"]) == (2, "scripted", [step["reward"]])
        assert (tmp_path / "data/training" / result["expert"] / "adapter_config.json").exists()
    assert [it["majority"] for it in lines[1::2]] == [None, 2, 2]
    assert (tmp_path / "data/training").stat().st_mode & 0o077 == 0
    assert {it.body["temperature"] for it in judge.calls} == {0}
    assert not any("busy loop" in it.prompt for it in judge.calls)


async def test_an_adapter_is_recommended_only_once_it_beats_the_untrained_model(train, cases, tmp_path):
    options = ["--cases", cases, "--expert", "Detective", "--judge-weight", 0]
    drawn = await train(*options, "--steps", 1, "--learning-rate", 1e-9, "--out", tmp_path / "drawn")
    # Labels outrank the outcomes, and name whichever service the untrained model does not.
    service = "web" if "untrained model    2" in drawn.out else "cart"
    labels = (json.dumps({"case": it.name, "component": service}) for it in cases.iterdir())
    (tmp_path / "labels.jsonl").write_text("\n".join(labels))
    options += [
        "--labels",
        tmp_path / "labels.jsonl",
        "--answers",
        24,
        "--learning-rate",
        0.01,
        "--steps",
        12,
    ]

    *_, result = (await train(*options, "--json")).lines
    again = await train(*options)

    assert "detective  step 1/1  reward" in drawn.out
    assert "Not recommended" in drawn.out and "FIRSTLIGHT_" not in drawn.out
    assert fmean(result["curve"][-3:]) > fmean(result["curve"][:3]) + 1
    assert (result["trained"], result["untrained"], result["recommended"]) == (2, 0, True)
    assert "Recommended" in again.out and "FIRSTLIGHT_LLM_DETECTIVE__MODEL=detective" in again.out


async def test_a_run_that_lost_its_judge_resumes_as_if_unbroken(train, judge, tmp_path):
    await confirm(range(5))
    options = ["--expert", "detective", "--steps", 3, "--learning-rate", 0.01, "--json", "--out"]
    unbroken = (await train(*options, tmp_path / "unbroken")).lines
    judge.calls.clear()
    judge.script["Grades"] = lambda call: GRADES if len(judge.calls) <= 4 else refusing(503)(call)

    stopped = await train(*options, tmp_path / "broken")
    judge.script["Grades"] = GRADES
    await confirm(range(5, 9))
    resumed = await train(*options, tmp_path / "broken")

    assert stopped.status == 2 and "again to resume" in stopped.err
    assert "2 held out, resuming after step 1" in resumed.err
    assert resumed.lines[:2] == unbroken[1:3]
    one, other = (
        load_file(tmp_path / it / "detective/adapter_model.safetensors") for it in ("unbroken", "broken")
    )
    assert all(one[name].equal(other[name]) and one[name].any() for name in one)


async def test_a_run_resumes_only_with_the_same_judge_recipe_and_incidents(train, tmp_path):
    await confirm(range(6))
    options = ["--expert", "detective", "--steps", 1, "--judge-version", "march"]
    assert (await train(*options)).status == 0

    async def complaint(*changed):
        return (await train(*options, *changed)).complaint

    assert "judge was scripted, and is now other" in await complaint("--judge-model", "other")
    assert "judge version was march, and is now may" in await complaint("--judge-version", "may")
    assert "--judge-weight was 0.3" in await complaint("--judge-weight", 0)
    await confirm([2], state=State.WITHDRAWN, revision=1)
    assert "incident e2 is gone" in await complaint()
    (tmp_path / "data/training/detective.checkpoint").write_text("half a file")
    assert "Delete it to start again" in await complaint()


async def test_only_confirmed_public_incidents_count_unless_private_ones_are_asked_for(train):
    await confirm(range(4))
    await confirm([4], state=State.DISPUTED)
    await confirm([5], scope=Scope(channel="C2", private=True))
    options = ["--expert", "detective", "--steps", 1]

    refused, allowed = await train(*options), await train(*options, "--include-private")

    assert refused.status == 2 and "the detective has 4" in refused.err and "left out: 1" in refused.err
    assert "from 3 incidents on the" in allowed.err and "2 held out" in allowed.err


async def test_a_judge_that_only_talks_nonsense_stops_the_run(train, judge, cases):
    judge.script["Grades"] = GRADES | {"clarity": 11}

    ran = await train("--cases", cases)

    assert ran.status == 2 and "no readable grades" in ran.err and "the sentinel has 0" in ran.err


async def test_mistakes_get_one_line(train, judge, cases, tmp_path):
    async def complaint(*options, **changes):
        return (await train("--cases", cases, "--expert", "detective", *options, **changes)).complaint

    assert "oracle is none of sentinel" in await complaint("--expert", "oracle")
    assert "--judge-weight" in await complaint("--judge-weight", 2)
    assert "--learning-rate" in await complaint("--learning-rate", "nan")
    assert "Cannot write to" in await complaint("--out", cases / "case0/case.json")
    assert "Name a chat model" in await complaint(base=cases)
    assert "--labels needs --cases" in (await train("--labels", tmp_path)).complaint
    await judge.stop()
    assert "Cannot reach the judge" in await complaint()


def test_the_installed_program_names_a_missing_extra_or_judge(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['peft'] = None")

    assert "pip install '.[train]'" in firstlight("train", tmp_path, PYTHONPATH=tmp_path).complaint
    assert "--judge-weight 0" in firstlight("train", tmp_path).complaint
