"""A fix confirmed while no model could be had is found by meaning once there is one."""

from core.experience.indexing import catch_up


async def test_a_confirmation_is_kept_and_indexed_later(running, tmp_path):
    async def search(library, scope):
        await library.load_models()
        await catch_up(library.stores.experience, library.index, library.embedder, library.names)
        return await library.recall.search("the heap ran out", scope, 1)

    async with running(embedding_model=str(tmp_path)) as workspace:
        thread = workspace.thread()
        await thread.react("U1", await thread.diagnose())
        [entry] = await workspace.entries()
        assert await search(workspace.app.library, entry.scope) is None

    async with running():
        assert [it.id for _, it in await search(workspace.app.library, entry.scope)] == [entry.id]
