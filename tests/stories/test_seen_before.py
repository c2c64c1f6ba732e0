"""These use the real models and the real Chroma. Each start loads the models, so the stories are long."""

import shutil
from dataclasses import replace
from datetime import timedelta

import pytest

from core.conversation.history import keeping as history_keeping
from core.history.indexing import COLLECTION
from core.ports import Scope
from integrations.storage.retention import delete_expired, delete_old_history

pytestmark = pytest.mark.both_databases

TRACE, OTHER = "7c1e5a90d3b24f68a1c0e9b7d5f3a246", "b82d4f61a0c3497e8d5b1f7a3c9e6d04"
TODAY = "cart-api requests to the database are timing out in prod"


async def incident(workspace, *texts, channel="C1"):
    thread = workspace.thread(channel)
    await thread.ask("U1", "hello")
    for text in texts:
        await thread.say("U1", text)
    return thread


async def seen(workspace, channel="C1", today=TODAY, question="have we seen this before?"):
    thread = await incident(workspace, today, channel=channel)
    told = thread.last
    reply = await thread.ask("U2", question)
    await thread.delete(told)
    return reply.text


async def test_history_is_masked_filtered_and_follows_its_messages(running, tmp_path):
    async with running() as workspace:
        context = workspace.app.context
        workspace.private.add("CPRIVATE")
        old = await incident(
            workspace,
            f"Maria Gonzalez says cart-api database queries time out in prod on 10.2.3.4, trace {TRACE}",
            "rolled back cart-api to v4.1.0",
        )
        fix = old.last
        await incident(workspace, "cart-api database timeouts on staging, ticket OPS-11")
        await incident(workspace, "search-api database timeouts in prod, ticket OPS-12")
        await incident(workspace, "cart-api database timeouts in prod, ticket OPS-13", channel="CPRIVATE")
        await incident(workspace, "cart-api database timeouts in prod, ticket OPS-14", channel="CLATER")
        await incident(workspace, "cart-api database timeouts in prod, cluster=eu-blue, ticket OPS-15")
        await incident(workspace, "the TLS certificate of cart-api has expired in prod, ticket OPS-16")

        answer = await seen(workspace)
        assert f"[name] says cart-api database queries time out in prod on [address], trace {TRACE}" in answer
        assert "Unconfirmed history" in answer
        assert "Later in that thread: rolled back" in answer
        assert [number for number in range(11, 17) if f"OPS-{number}" in answer] == [14, 15]
        assert TODAY not in answer
        assert "OPS-13" in await seen(workspace, "CPRIVATE")
        assert "OPS-15" not in await seen(workspace, today=f"{TODAY}, cluster=us-green")
        assert TRACE in await seen(workspace, today="线上 cart-api 查数据库超时", question="以前遇到过吗？")

        workspace.private.add("CLATER")
        assert "OPS-14" not in await seen(workspace)
        workspace.shared.add("CSHARED")
        assert "shared with another organisation" in await seen(workspace, "CSHARED")

        asking = await incident(workspace, "cart-api is slow in prod")
        assert (await asking.ask("U2", "why did you forget OPS-11?")).text.startswith("Filtered")
        assert (await asking.ask("U2", "why did you forget OPS-13?")).text.startswith("Never seen:")

        await old.say("U1", f"sorry, wrong trace id, it's {OTHER}")
        await old.edit(fix, "rolled back cart-api to v4.0.9")
        answer = await seen(workspace)
        assert "v4.0.9" in answer
        assert TRACE not in answer

        workspace.now += timedelta(days=40)
        await delete_expired(workspace.app.library.database, workspace.now, timedelta(days=30))
        assert not (await context.stores.messages.transcript(old.ref)).messages

    shutil.rmtree(tmp_path / "data" / "index")
    async with running():
        context = workspace.app.context
        assert "v4.0.9" in await seen(workspace)

        await old.delete(fix)
        assert not await context.stores.history.containing("v4.0.9", 1)
        await history_keeping.keep(context)
        [vector] = await context.embedder.embed(["rolled back"])
        indexed = await context.index.nearest(COLLECTION, vector, Scope(channel="C1"), None, 100)
        assert indexed
        assert not any(fix.ref.address in id_ for id_ in indexed)

        await delete_old_history(workspace.app.library.database, workspace.now, timedelta(days=35))
        assert "found nothing" in await seen(workspace)

        thread = workspace.thread()
        workspace.now -= timedelta(days=40)
        await thread.react("U1", await thread.diagnose())
        [entry] = await workspace.entries()
        for number in range(6):
            await incident(workspace, f"{entry.cause}, ticket OPS-2{number}")
        lines = (await seen(workspace, today=str(entry.cause))).splitlines()
        assert [line.split(",")[0] for line in lines if line.startswith("•")] == [
            "• Confirmed",
            *["• Unconfirmed history"] * 4,
        ]


async def test_without_the_model_for_names_history_waits_and_says_so(running, tmp_path):
    async with running(names_model=str(tmp_path)) as workspace:
        await incident(workspace, "Maria Gonzalez says cart-api database queries time out in prod")

        assert "new messages wait" in await seen(workspace)
        assert await workspace.app.context.stores.history.is_empty()
        assert await workspace.app.context.stores.history.unread_threads()


async def test_without_the_embedding_model_it_says_so(running, tmp_path):
    async with running(embedding_model=str(tmp_path)) as workspace:
        assert "embedding model is not loaded" in await seen(workspace)


async def test_a_message_deleted_during_the_models_pass_leaves_no_note(workspace):
    thread = await incident(workspace, f"cart-api is timing out, trace {TRACE}")

    class Slow:
        loaded = True

        async def find(self, text):
            await thread.delete(thread.last)
            return []

    await history_keeping.keep(replace(workspace.app.context, names=Slow()))

    assert await workspace.app.context.stores.history.is_empty()
    assert not await workspace.app.context.stores.history.unread_threads()
