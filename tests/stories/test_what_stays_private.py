"""Our own guards, tried through every door: secrets, private and shared channels, the folder, retention."""

import logging
import os
import re
import stat
from dataclasses import replace
from datetime import timedelta

import polars as pl
import pytest
from structlog.testing import capture_logs

from bot.slack.markup import read_message
from core.alerts.alert import Alert
from core.conversation.alerts import alerting
from core.conversation.events import MessagePosted
from core.experience.indexing import index_signatures
from core.messages import MessageRef, SharedFile
from integrations.storage.retention import delete_expired

REQUESTS = (
    "what broke?",
    "what do I run next?",
    "why?",
    "what is the evidence?",
    "when did it start?",
    "what was that trace?",
    "why was it slow?",
    "what did I miss?",
    "have we seen this before?",
    "handover",
    "write the postmortem",
)


def on_disk(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


def shown(replies):
    return "\n".join(f"{it.text}\n{it.buttons}\n{it.attachment}" for it in replies)


async def ask_everything(thread):
    return [reply for text in REQUESTS for reply in await thread.say("U2", f"<@UBOT> {text}")]


async def share(thread, name, content):
    async def download(_, path):
        path.write_text(content)

    workspace = thread.workspace
    workspace.download = download
    ref = MessageRef(thread.ref, "shared-file")
    message = read_message("<@UBOT>", ref=ref, author="U1", at=workspace.tick(), bot="UBOT")
    file = SharedFile(id="F1", name=name, url=f"https://files.invalid/F1/{name}")
    return await workspace.deliver(MessagePosted(message=replace(message, files=(file,))))


async def test_a_secret_from_any_door_is_in_no_file_log_or_reply(running, shop, tmp_path, caplog):
    caplog.set_level(logging.INFO)
    (folder := tmp_path / "telemetry").mkdir()
    for path in shop.folder.iterdir():
        (folder / path.name).write_bytes(path.read_bytes())
    logs = pl.read_parquet(folder / "logs.parquet")
    leaky = pl.when(pl.col("level") != "INFO").then(pl.col("message") + " password=Zq7xw9telemetry")
    logs.with_columns(message=leaky.otherwise("message")).write_parquet(folder / "logs.parquet")

    with capture_logs() as logged:
        async with running(telemetry_dir=folder) as workspace:
            thread, library = workspace.thread(), workspace.app.library
            await thread.say(
                "U1", f"cart-api is failing, password=Zq7xw9before trace {shop.first.slow_trace}"
            )
            card = await thread.diagnose("what broke? api_key=Zq7xw9question")
            await thread.say("U1", "cart-api errors with password=Zq7xw9message")
            await thread.edit(thread.last, "cart-api errors with password=Zq7xw9edit")
            await thread.say("U1", "fixed it by setting password=Zq7xw9claim")
            await thread.press("U1", card, "Review trail")
            form = await thread.form("U1", card, "Fix worked")
            answers = {name: f"set password=Zq7xw9{name}" for name in ("fix", "cause", "component")}
            await thread.submit("U1", form, cause_was_right="no", **answers)
            form = await thread.form("U2", card, "Didn't work")
            await thread.submit("U2", form, reason="it wants password=Zq7xw9reason")
            line = "2026-03-03 14:29:00 ERROR cannot reach postgres://app:Zq7xw9content@db/app\n"
            await share(thread, "password=Zq7xw9name.log", line * 5)
            labels = {"alertname": "Down", "service": "checkout", "password": "Zq7xw9label"}
            alert = Alert(
                fingerprint="f", started_at=workspace.now, labels=labels, summary="token=Zq7xw9summary"
            )
            await alerting.receive(workspace.app.context, "CALERTS", [alert])
            await workspace.wait(minutes=1)
            await ask_everything(thread)
            await index_signatures(library.stores.experience, library.index)
            stored = on_disk(tmp_path / "data")

    replies = shown(workspace.posted.values())
    assert "[secret]" in replies
    assert b"[secret]" in stored
    everything = (
        replies + caplog.text + repr(logged) + (stored + on_disk(tmp_path / "data")).decode("latin-1")
    )
    assert {it[:6] for it in everything.casefold().split("zq7xw9")[1:]} == set()


@pytest.mark.parametrize("from_the_start", [True, False])
async def test_nothing_from_a_private_channel_surfaces_elsewhere(workspace, shop, from_the_start):
    workspace.private = {"CPRIVATE"} if from_the_start else set()
    hidden = workspace.thread("CPRIVATE")
    await hidden.say("U1", "cart-api is out of memory because of the bluebird import")
    form = await hidden.form("U1", await hidden.diagnose(), "Fix worked")
    await hidden.submit("U1", form, fix="paused the bluebird import", cause="bluebird leaks memory")
    workspace.private, workspace.now = {"CPRIVATE"}, shop.second_at

    for channel, visible in (("CPUBLIC", False), ("CPRIVATE", True)):
        thread = workspace.thread(channel)
        await thread.say("U2", "cart-api is out of memory")
        replies = await ask_everything(thread)
        replies += await thread.press("U2", next(it for it in replies if it.buttons), "Review trail")

        assert ("bluebird" in shown(replies)) is visible


async def test_a_channel_that_became_shared_gets_no_telemetry_or_experience(workspace, shop):
    earlier = workspace.thread("COTHER")
    form = await earlier.form("U1", await earlier.diagnose(), "Fix worked")
    await earlier.submit("U1", form, fix="paused the bluebird import")
    workspace.now = shop.second_at
    thread = workspace.thread()
    await thread.say("U1", f"the shop is slow, trace {shop.second.slow_trace}")
    card = await thread.diagnose()
    assert "bluebird" in card.text
    workspace.shared = {thread.ref.channel}

    replies = [*await workspace.wait(minutes=61), *await ask_everything(thread)]
    for label in ("Review trail", "Fix worked", "Didn't work"):
        replies += await thread.press("U1", card, label)
    replies += await workspace.wait(minutes=30)

    replies = [it for it in replies if it.thread == thread.ref]
    assert [it.text for it in replies if re.search("cart-api|bluebird|roll back", shown([it]))] == []
    assert not any(it.kind == "report" for it in replies)


async def test_a_channel_that_became_shared_is_not_told_the_cards_identifiers_again(workspace, thread):
    await thread.diagnose()
    workspace.shared = {thread.ref.channel}

    assert "cart-api" not in (await thread.ask("U2", "what do you remember?")).text


async def test_an_alert_in_a_shared_channel_brings_no_card(workspace):
    workspace.shared = {"CALERTS"}
    alert = Alert(fingerprint="f", started_at=workspace.now, labels={"service": "checkout"})
    await alerting.receive(workspace.app.context, "CALERTS", [alert])

    replies = shown(await workspace.wait(minutes=1))

    assert "FIRSTLIGHT_SHARED_CHANNELS" in replies
    assert "cart-api" not in replies


@pytest.mark.parametrize("made_beforehand", [False, True])
async def test_other_users_can_read_no_content_in_the_data_folder(running, tmp_path, made_beforehand):
    folder, umask = tmp_path / "data", os.umask(0o022)
    try:
        if made_beforehand:
            folder.mkdir()
        async with running() as workspace:
            thread, library = workspace.thread(), workspace.app.library
            await thread.react("U1", await thread.diagnose())
            await index_signatures(library.stores.experience, library.index)
            modes = {it.name: stat.S_IMODE(it.stat().st_mode) for it in folder.iterdir() if it.stat().st_size}
    finally:
        os.umask(umask)

    assert {"firstlight.sqlite", "index"} <= set(modes)
    assert made_beforehand or stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert [name for name, mode in modes.items() if mode & 0o077] == []


async def test_retention_leaves_no_word_of_a_thread_or_its_alerts_on_disk(workspace, thread, tmp_path):
    await thread.say("U1", "cart-api is failing for bluebird-message")
    card = await thread.diagnose("what broke for bluebird-question?")
    await thread.submit("U1", await thread.form("U1", card, "Didn't work"), reason="bluebird-reason")
    alert = Alert(fingerprint="f", started_at=workspace.now, labels={"service": "bluebird-alert"})
    await alerting.receive(workspace.app.context, "CALERTS", [alert])
    await workspace.wait(minutes=1)
    assert b"bluebird" in on_disk(tmp_path / "data")

    await delete_expired(
        workspace.app.library.database, workspace.now + timedelta(days=31), timedelta(days=30)
    )

    assert [it[:9] for it in on_disk(tmp_path / "data").split(b"bluebird")[1:]] == []
