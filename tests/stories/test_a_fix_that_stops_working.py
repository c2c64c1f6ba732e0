async def confirm(workspace, user, fix):
    thread = workspace.thread()
    await thread.submit(user, await thread.form(user, await thread.diagnose(), "Fix worked"), fix=fix)


async def test_it_gives_way_to_another_fix_and_keeps_its_record(workspace):
    await confirm(workspace, "U1", "drained the node")
    await confirm(workspace, "U2", "capped the cache")
    [trusted] = [it for it in await workspace.entries() if it.confirmed_by == ("U1",)]
    store = workspace.app.context.stores.experience
    record = await store.votes(trusted.id)
    thread = workspace.thread()
    card = await thread.diagnose()
    assert "What worked: drained the node" in card.text

    await thread.react("U3", card, worked=False)

    assert "What worked: capped the cache" in (await workspace.thread().diagnose()).text
    [fallen] = await store.get([trusted.id])
    assert (fallen.fix, fallen.confirmed_by, fallen.trail) == (trusted.fix, ("U1",), trusted.trail)
    assert (fallen.reuse.worked, fallen.reuse.failed) == (1, 1)
    assert record and await store.votes(trusted.id) == record
