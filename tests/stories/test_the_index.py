"""The real Chroma, with no embedding model to be had."""

import random
import shutil
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

import pytest

from core.experience.indexing import SIGNATURES, catch_up, index_signatures
from core.experience.recall import NEWEST_COMPARED
from core.experience.signature import as_vector
from integrations.index.chroma import ChromaIndex, IndexFailed
from tests.servers.chroma import chroma


@pytest.mark.both_databases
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
            await catch_up(library.stores.experience, library.index, library.embedder, library.names)
            assert "Seen before: 2026-03-03" in (await workspace.thread().diagnose()).text
        shutil.rmtree(tmp_path / "data" / "index")


@pytest.mark.parametrize("damaged", ["chroma.sqlite3", "*/*.bin"])
async def test_a_corrupt_index_is_rebuilt_and_loses_nothing(running, tmp_path, damaged):
    async def nearest(workspace):
        library = workspace.app.library
        # The failure may show only on use, and the next sweep then mends it.
        for _ in range(3):
            with suppress(IndexFailed):
                await index_signatures(library.stores.experience, library.index)
            found = await library.index.nearest(SIGNATURES, as_vector(entry.signature), entry.scope, None, 1)
        return list(found)

    async with running() as workspace:
        thread = workspace.thread()
        await thread.react("U1", await thread.diagnose())
        [entry] = await workspace.entries()
        assert await nearest(workspace) == [entry.id]
    files = list((tmp_path / "data" / "index").glob(damaged))
    assert files
    for path in files:
        path.write_bytes(b"not an index" * 50)

    async with running():
        assert await nearest(workspace) == [entry.id]


async def test_two_processes_share_a_chroma_server(running, tmp_path):
    with chroma(tmp_path) as url:
        async with running(chroma_url=url) as workspace:
            thread, library = workspace.thread(), workspace.app.library
            await thread.react("U1", await thread.diagnose())
            await index_signatures(library.stores.experience, library.index)
            [entry] = await workspace.entries()

            other = ChromaIndex(url, library.settings.embedding_model)
            assert list(
                await other.nearest(SIGNATURES, as_vector(entry.signature), entry.scope, None, 1)
            ) == [entry.id]

    assert await other.nearest(SIGNATURES, as_vector(entry.signature), entry.scope, None, 1) == {}
