import asyncio
import json
import shutil

import pytest

from tests.fakes.scripted_model import ScriptedModel
from tests.program import firstlight


@pytest.fixture
async def model(shop):
    async with ScriptedModel() as model:
        model.blames(shop.first.service, "memory")
        yield model


def diagnose(shop, *options, **environment):
    question = ("what broke?", "--telemetry", shop.folder, "--at", shop.first_at.isoformat())
    return asyncio.to_thread(firstlight, "diagnose", *question, *options, **environment)


async def test_the_model_s_word_follows_the_card(shop, model):
    ran = await diagnose(shop, **model.environment)

    assert ran.out.count("Fix: ") == 1 and ran.out.index("Fix: ") < ran.out.index(
        "The language model agrees."
    )


async def test_replay_gives_the_model_s_trail_and_tokens(shop, model, tmp_path):
    case = shutil.copytree(shop.folder, tmp_path / "leak")
    (case / "case.json").write_text(
        json.dumps({"question": "what broke?", "asked_at": shop.first_at.isoformat()})
    )

    [line] = (await asyncio.to_thread(firstlight, "replay", tmp_path, "--json", **model.environment)).lines

    assert (line["model"]["tokens"], line["model"]["trouble"], len(line["model"]["trail"])) == (
        6000,
        None,
        12,
    )
    cited = {it for entry in line["model"]["trail"] for it in entry["evidence"]}
    assert cited <= {it["id"] for it in line["findings"]}


async def test_the_built_in_answer_stands_when_the_model_fails(shop, model):
    model.script.clear()

    [line] = (await diagnose(shop, "--json", **model.environment)).lines

    assert (line["verdict"], line["candidates"][0], line["model"]["trouble"]) == (
        "found",
        shop.first.service,
        "down",
    )


async def test_without_a_model_its_libraries_are_not_loaded(shop):
    ran = await diagnose(shop, "--json", PYTHONPROFILEIMPORTTIME=1)

    assert ran.lines[0]["model"] is None
    assert "polars" in ran.imported and not {"pydantic_ai", "openai"} & ran.imported
