"""What the scheduler does with nobody asking."""

import asyncio
from datetime import timedelta

from bot.jobs import running_jobs
from core.conversation.history import keeping as history_keeping
from tests.fakes.slack import eventually

LOADING_SECONDS = 900


async def test_with_no_model_to_download_it_answers_and_indexes_the_confirmation_later(
    running, tmp_path, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setenv("HF_HUB_OFFLINE", "1")
        patch.setenv("HF_HUB_CACHE", str(tmp_path / "no-models"))
        patch.delenv("SENTENCE_TRANSFORMERS_HOME", raising=False)
        # The tokenizer loads in this process, which has already read its environment.
        async with running(tokenizer_model=str(tmp_path)) as workspace, running_jobs(workspace.app):
            async with asyncio.timeout(LOADING_SECONDS):
                while not workspace.app.library.embedder.problem:
                    assert not workspace.app.library.embedder.loaded
                    await asyncio.sleep(0.1)
            thread = workspace.thread()
            await thread.react("U1", await thread.diagnose())
            [entry] = await workspace.entries()

    async with running(), running_jobs(workspace.app), asyncio.timeout(LOADING_SECONDS):
        library = workspace.app.library
        while not (found := await library.recall.search("the heap ran out", entry.scope, 1)):
            assert not library.embedder.problem
            await asyncio.sleep(0.1)

    assert [it.id for _, it in found] == [entry.id]


async def test_retention_runs_by_itself_and_keeps_to_its_setting(running, tmp_path):
    def on_disk():
        return b"".join(it.read_bytes() for it in (tmp_path / "data").glob("*.sqlite*"))

    no_models = dict.fromkeys(("embedding_model", "tokenizer_model"), str(tmp_path))
    async with running(keep_threads_days=3, **no_models) as workspace:
        for words in ("older-bluebird", "newer-bluebird"):
            await workspace.thread().ask("U1", f"pin: leave {words} alone")
            workspace.now += timedelta(days=2)
        assert b"older-bluebird" in on_disk()

        async with running_jobs(workspace.app):
            await eventually(lambda: b"older-bluebird" not in on_disk())

        assert b"newer-bluebird" in on_disk()


async def test_history_outlives_its_thread_and_then_leaves_the_disk_too(running, tmp_path, monkeypatch):
    def on_disk():
        return b"".join(it.read_bytes() for it in (tmp_path / "data").glob("*.sqlite*"))

    async def nobody(text):
        return []

    no_models = dict.fromkeys(("embedding_model", "tokenizer_model"), str(tmp_path))
    async with running(keep_threads_days=1, keep_history_days=5, **no_models) as workspace:
        context, thread = workspace.app.context, workspace.thread()
        monkeypatch.setattr(context.names, "find", nobody)
        monkeypatch.setattr(context.names, "loaded", True)
        await thread.ask("U1", "help")
        await thread.say("U1", "cart-api database queries time out in prod since the bluebird release")
        await history_keeping.keep(context)

        workspace.now += timedelta(days=3)
        async with running_jobs(workspace.app):
            await eventually(lambda: is_gone(context, thread))
        assert b"bluebird" in on_disk()

        workspace.now += timedelta(days=3)
        async with running_jobs(workspace.app):
            await eventually(lambda: b"bluebird" not in on_disk())


async def is_gone(context, thread):
    return not (await context.stores.messages.transcript(thread.ref)).messages
