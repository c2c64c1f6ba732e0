"""A card that was built on a trace says so once that trace is taken back."""

import pytest

RIGHT = "0a9b8c7d6e5f4a3b2c1d0e9f8a7b6c5d"


@pytest.mark.parametrize("how", ["corrected", "edited away", "deleted"])
async def test_the_card_is_marked_stale_in_place(workspace, thread, shop, how):
    await thread.say("U1", f"checkout is slow, trace {shop.first.slow_trace}")
    told = thread.last
    card = await thread.diagnose()
    assert "Stale" not in card.text

    if how == "corrected":
        await thread.say("U1", f"sorry, wrong trace id, it's {RIGHT}")
    elif how == "edited away":
        await thread.edit(told, "checkout is slow")
    else:
        await thread.delete(told)

    marked = workspace.posted[card.key]
    assert marked.id == card.id
    assert f"Stale: this report used trace {shop.first.slow_trace}" in marked.text


async def test_an_edit_that_keeps_the_trace_or_brings_it_back_leaves_no_mark(workspace, thread, shop):
    await thread.say("U1", f"checkout is slow, trace {shop.first.slow_trace}")
    told = thread.last
    card = await thread.diagnose()

    for text, stale in ((f"{told.text}!", False), ("checkout is slow", True), (told.text, False)):
        await thread.edit(told, text)

        assert ("Stale" in workspace.posted[card.key].text) is stale
