"""What reaches a language model's prompts, and what must not."""

import polars as pl
import pytest

from core.alerts.alert import Alert
from core.conversation.alerts import alerting
from tests.fakes.scripted_model import ScriptedModel

FIRST_TRACE = "c4e81b7a05d9426f8a3e7710bd52f9c6"
OPEN_QUESTION = "how would you put this to a customer?"


@pytest.fixture
async def model():
    script = {"Reading": {"request": "question"}, "Worded": {"text": "We are on it.", "evidence": []}}
    async with ScriptedModel(script | {"Learned": {"lesson": "Watch the memory."}}) as model:
        model.blames("cart-api")
        yield model


@pytest.mark.parametrize("later_traces", [0, 199])
async def test_200_messages_fit_8000_tokens_and_the_first_trace_survives(running, model, later_traces):
    async with running(**model.settings, memory={"context_tokens": 8000}) as workspace:
        count, thread = workspace.app.tokenizer.count, workspace.thread()
        workspace.app.tokenizer.load()
        await thread.say("U1", f"checkout is failing, traceId={FIRST_TRACE}")
        for number in range(199):
            trace = f", traceId={number + 1:04x}{FIRST_TRACE[:3:-1]}" if number < later_traces else ""
            await thread.say("U2", f"error {number}{trace}: " + "the connection was reset by the peer, " * 8)
        await thread.diagnose()

        await thread.ask("U1", OPEN_QUESTION)

    assert count(" ".join(it.text for it in workspace.said)) > 8000
    assert all(count(it.prompt) + it.body["max_tokens"] <= 8000 for it in model.calls)
    [call] = model.asked_for("Worded")
    assert FIRST_TRACE in call.prompt


async def test_a_secret_from_telemetry_an_alert_an_edit_or_a_form_is_in_no_prompt(
    running, model, shop, tmp_path
):
    (folder := tmp_path / "telemetry").mkdir()
    for path in shop.folder.iterdir():
        rows = pl.read_parquet(path)
        texts = [name for name in ("message", "description", "operation") if name in rows.columns]
        rows.with_columns(pl.col(texts) + f" password=Zq7xw9{path.stem}").write_parquet(folder / path.name)

    async with running(**model.settings, telemetry_dir=folder) as workspace:
        labels = {"alertname": "Down", "service": "checkout", "password": "Zq7xw9label"}
        alert = Alert(fingerprint="f", started_at=workspace.now, labels=labels, summary="token=Zq7xw9summary")
        await alerting.receive(workspace.app.context, "CALERTS", [alert])
        await workspace.wait(minutes=1)
        thread = workspace.thread()
        await thread.say("U1", f"cart-api fails, password=Zq7xw9before trace {shop.first.slow_trace}")
        card = await thread.diagnose("what broke? api_key=Zq7xw9question")
        await thread.edit(thread.last, "<@UBOT> what broke? api_key=Zq7xw9edit")
        await thread.ask("U1", "why was it slow?")
        await thread.submit("U1", await thread.form("U1", card, "Fix worked"), fix="set password=Zq7xw9fix")
        for request in (OPEN_QUESTION, "handover", "write the postmortem"):
            await thread.ask("U1", request)

    assert {it.shape for it in model.calls} >= {"Proposal", "Learned", "Reading", "Worded"}
    sent = "\n".join(it.prompt for it in model.calls)
    assert "[secret]" in sent
    assert {it[:6] for it in (sent + repr(workspace.posted)).split("Zq7xw9")[1:]} == set()
