"""The real Chroma, with no embedding model to be had."""

import random
import shutil
from dataclasses import replace
from datetime import timedelta

from core.experience.indexing import catch_up
from core.experience.recall import NEWEST_COMPARED


async def test_the_index_finds_an_old_precedent_among_many_and_is_rebuilt_when_lost(running, shop, tmp_path):
    async with running() as workspace:
        thread = workspace.thread()
        await thread.react("U1", await thread.diagnose())
        [entry] = await workspace.entries()
        chance = random.Random(0)
        for number in range(1, NEWEST_COMPARED + 1):
            unlike = {key: chance.gauss(0, 1) for key in entry.signature}
            later = entry.happened_at + timedelta(hours=number)
            await workspace.app.context.stores.experience.save(
                replace(entry, id=str(number), happened_at=later, signature=unlike)
            )

    workspace.now = shop.second_at
    for _ in ("built", "rebuilt"):
        async with running():
            assert "Seen before: 2026-03-03" not in (await workspace.thread().diagnose()).text
            library = workspace.app.library
            await catch_up(library.stores.experience, library.index, library.embedder)
            assert "Seen before: 2026-03-03" in (await workspace.thread().diagnose()).text
        shutil.rmtree(tmp_path / "data" / "index")
