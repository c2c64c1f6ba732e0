"""These use the real embedding model and the real Chroma."""

import shutil
from dataclasses import replace
from datetime import timedelta

from core.experience.indexing import catch_up
from core.experience.recall import NEWEST_COMPARED
from core.wording import verbatim


async def index_everything(workspace):
    library = workspace.app.library
    await library.embedder.load()
    await catch_up(library.stores.experience, library.index, library.embedder)


async def test_the_index_finds_an_old_precedent_among_many_and_is_rebuilt_when_lost(running, shop, tmp_path):
    async with running(embedding_model=str(tmp_path)) as workspace:
        thread = workspace.thread()
        await thread.react("U1", await thread.diagnose())
        await index_everything(workspace)
        assert not workspace.app.library.embedder.loaded

        [entry] = await workspace.entries()
        for number in range(1, NEWEST_COMPARED + 1):
            unlike = {
                "signature": {"other": 1.0},
                "findings": (),
                "cause": verbatim(f"certificate {number} expired"),
            }
            later = replace(
                entry, id=str(number), happened_at=entry.happened_at + timedelta(hours=number), **unlike
            )
            await workspace.app.context.stores.experience.save(later)

    workspace.now = shop.second_at
    for _ in ("built", "rebuilt"):
        async with running():
            assert "Seen before" not in (await workspace.thread().diagnose()).text
            await index_everything(workspace)
            assert "Seen before: 2026-03-03" in (await workspace.thread().diagnose()).text
        shutil.rmtree(tmp_path / "data" / "index")
