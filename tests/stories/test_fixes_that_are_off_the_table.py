import pytest

from core.conversation.reports import reporting


def fix_on(card):
    return next((it for it in card.text.splitlines() if it.startswith(("Fix: ", "修复："))), "")


@pytest.mark.parametrize(
    "said",
    [
        ["rolled back cart-api, didnt help"],
        ["the rollback did not work"],
        ["we reverted the deploy but it's still failing"],
        ["rolled back cart-api", "no luck"],
        ["tried that, no difference"],
        ["rolled back, no change, will restart next"],
        ["回滚了 cart-api，没用"],
        ["回滚之后还是报错"],
        ["试了，没效果"],
    ],
)
async def test_a_fix_that_was_said_not_to_help_is_not_offered_again(thread, said):
    assert "roll back" in fix_on(await thread.diagnose())
    for text in said:
        await thread.say("U2", text)

    assert "restart cart-api" in fix_on(await thread.diagnose("take a look"))


async def test_nor_is_one_that_failed_before_the_bot_was_called_in(thread):
    await thread.say("U2", "rolled back cart-api and restarted it, neither helped")

    assert "memory limit" in fix_on(await thread.diagnose())


async def test_nor_one_that_was_voted_down_when_someone_asks_afresh(thread):
    await thread.react("U2", await thread.diagnose(), worked=False)

    assert "roll back" not in fix_on(await thread.diagnose("take a look"))


@pytest.mark.parametrize(
    "said",
    [
        "rolled back pricing, didnt help",
        "restarted cart-api, no luck",
        "if the rollback doesn't help we page the owners",
        "havent rolled back yet, still failing",
        "did the rollback not work",
        "my vpn didn't work",
        "如果回滚没用就扩容",
    ],
)
async def test_other_talk_of_failure_leaves_the_fix_alone(thread, said):
    await thread.diagnose()
    await thread.say("U2", said)

    assert "roll back" in fix_on(await thread.diagnose("take a look"))


@pytest.mark.parametrize("prohibition", ["do not roll back cart-api", "nobody touch cart-api", "不要回滚"])
async def test_a_prohibition_takes_the_fix_off_the_card_until_it_is_deleted(workspace, thread, prohibition):
    card = await thread.diagnose()

    [rewritten] = await thread.say("U2", prohibition)

    assert rewritten.id == card.id
    assert "Fix withdrawn" in rewritten.text
    assert "roll back" not in rewritten.text
    forbidding = thread.last
    assert "forb" in (await thread.ask("U3", "should we roll back?")).text.lower()
    assert await workspace.wait(minutes=61) == []

    [restored] = await thread.delete(forbidding)
    assert restored.text == card.text


async def test_a_go_ahead_puts_the_fix_back(thread):
    card = await thread.diagnose()
    await thread.say("U2", "do not roll back cart-api")

    assert card.text in [it.text for it in await thread.say("U2", "ok to roll back cart-api now")]


@pytest.mark.parametrize("prohibition", ["do not roll back pricing", "do not restart anything"])
async def test_a_prohibition_of_something_else_leaves_the_card_alone(thread, prohibition):
    await thread.diagnose()

    assert await thread.say("U2", prohibition) == []


async def test_a_card_that_has_been_voted_on_keeps_its_fix(thread):
    await thread.react("U2", await thread.diagnose())

    assert await thread.say("U2", "do not roll back cart-api") == []


async def test_what_is_deleted_or_forbidden_during_a_diagnosis_is_not_on_its_card(
    workspace, thread, monkeypatch
):
    paste = "java.lang.OutOfMemoryError: Java heap space for tenant initech"
    await thread.say("U2", paste)
    pasted = thread.last
    assert "initech" in (await thread.diagnose()).text
    scope_of = reporting.scope_of

    async def once_the_thread_has_been_read(*arguments):
        await thread.delete(pasted)
        await thread.say("U2", "do not roll back cart-api")
        return await scope_of(*arguments)

    monkeypatch.setattr(reporting, "scope_of", once_the_thread_has_been_read)
    await thread.say("U1", "<@UBOT> take a look")

    cards = [it.text for it in workspace.posted.values() if it.kind == "report"]
    assert len(cards) == 2
    assert not any("initech" in it or "roll back" in it for it in cards)
