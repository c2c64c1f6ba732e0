"""An order, a deed or a correction is about its own object, and about no other."""

import pytest

from tests.stories.test_a_fix_that_was_not_the_one import alerted, resolve


async def said(thread, *texts):
    await thread.ask("U1", "hello")
    for text in texts:
        await thread.say("U2", text)


@pytest.mark.parametrize(
    "order",
    ["dont touch the beta flag", "leave the cron job alone", "hands off the printer", "先别动 beta 开关"],
)
async def test_hands_off_one_thing_leaves_the_other_remedies(thread, order):
    await thread.diagnose()

    assert await thread.say("U2", order) == []

    assert "no prohibition on that" in (await thread.ask("U1", "can i restart cart-api")).text
    assert "forb" not in (await thread.ask("U1", "should we roll back?")).text
    assert "rollout restart" in (await thread.ask("U1", "what do i run next")).text
    assert "Fix: roll back" in (await thread.diagnose("take a look")).text


@pytest.mark.parametrize("deed", ["turn beta off", "disable the flag", "change the beta flag"])
async def test_hands_off_one_thing_covers_that_thing(thread, deed):
    await said(thread, "nobody touch the beta flag, the launch depends on it")

    assert "has a prohibition on that" in (await thread.ask("U1", f"can i {deed}?")).text


@pytest.mark.parametrize(
    "freeze", ["rollback is done. nobody touch anything while we watch it", "回滚完了，先别动"]
)
async def test_a_fix_that_was_carried_out_stays_on_its_card_through_a_freeze(thread, freeze):
    card = await thread.diagnose()

    assert await thread.say("U2", freeze) == []

    [saved] = await thread.react("U1", card)
    assert "Saved for next time" in saved.text and "Fix: roll back" in saved.text


@pytest.mark.parametrize(
    "text",
    [
        "we already discussed the rollback. do not roll back",
        "the rollback is not done. nobody touch anything",
        "rolled back pricing. nobody touch anything",
        "tried to roll back. nobody touch anything",
        "别回滚了",
    ],
)
async def test_a_fix_that_was_only_spoken_of_is_withdrawn(thread, text):
    await thread.diagnose()

    [rewritten] = await thread.say("U2", text)

    assert "Fix withdrawn" in rewritten.text


@pytest.mark.parametrize(
    ("deed", "counts"),
    [
        ("bounced vault too, same thing", False),
        ("restarted pricing, same thing", False),
        ("restarted the database, same thing", False),
        ("重启了 redis，没用", False),
        ("restarted cart-api, same thing", True),
        ("bounced the pods, same thing", True),
        ("restarted it, same thing", True),
        ("rebooted i-07f3a91c, same thing", True),
    ],
)
async def test_restarting_one_service_is_not_restarting_another(thread, deed, counts):
    await thread.diagnose()
    await thread.say("U2", deed)

    assert ("rollout restart" not in (await thread.ask("U1", "what next")).text) is counts


async def test_the_first_fixs_failure_is_not_the_seconds(thread):
    card = await thread.diagnose()
    await thread.say("U2", "that didn't help")
    await thread.react("U2", card, worked=False)

    assert "still to try: take a heap dump" in (await thread.ask("U1", "what next")).text
    tried = (await thread.ask("U1", "what have we tried")).text
    assert "change to cart-api → that didn't help" in tried


@pytest.mark.parametrize(
    ("fix", "deed"),
    [
        ("renew the cart-api certificate", "renewed the cert + reloaded"),
        ("warm the price cache", "warmed the price cache"),
    ],
)
async def test_an_earlier_fix_that_failed_today_gives_way(workspace, thread, shop, fix, deed):
    await thread.submit("U1", await thread.form("U1", await thread.diagnose(), "Fix worked"), fix=fix)
    workspace.now = shop.second_at
    later = workspace.thread()
    await later.diagnose()
    assert f"1. {fix}" in (await later.ask("U1", "now what")).text
    await later.say("U2", deed)
    await later.say("U2", "no dice, still 502ing")

    advice = (await later.ask("U1", "now what")).text

    assert fix not in advice and "Generic runbook" in advice


@pytest.mark.parametrize("deed", ["restarted vault-0, picked up the new cert", "pushed a new ca bundle"])
async def test_the_question_and_the_form_carry_what_else_was_done(thread, deed):
    card = await alerted(thread)
    await thread.say("U2", deed)

    [question] = await resolve(thread)

    assert deed in question.text and "roll back" in question.text
    assert (await thread.form("U1", question, "Record the fix")).fields[0].prefill == deed
    both = (await thread.form("U1", card, "Fix worked")).fields[0].prefill
    assert both.startswith("roll back") and both.endswith(f"; {deed}")


async def test_doing_the_cards_fix_is_nothing_else(thread):
    card = await alerted(thread)
    await thread.say("U2", "rolled back cart-api")

    [question] = await resolve(thread)

    assert "Was it this that fixed it" in question.text
    assert ";" not in (await thread.form("U1", card, "Fix worked")).fields[0].prefill


@pytest.mark.parametrize("slip", ["oops SHOP-4471", "sorry typo, SHOP-4471", "*SHOP-4471"])
async def test_a_bare_correction_replaces_the_identifier(thread, slip):
    await said(thread, "heap dump of cart-api is in ticket SHOP-4417", slip)

    assert (await thread.ask("U1", "which ticket")).identifiers == ("SHOP-4471",)
    handover = (await thread.ask("U1", "handover")).text
    assert "[corrected to SHOP-4471]" in handover and slip not in handover


@pytest.mark.parametrize("slip", ["*8Gi", "8Gi*", "oops 8Gi", "sorry typo, 8Gi", "打错了 8Gi"])
async def test_a_bare_correction_is_shown_with_the_amount(thread, slip):
    await said(thread, "bumped cart-api mem limit 4Gi -> 6Gi for now", slip)

    handover = await thread.ask("U1", "handover")

    [item] = [it for it in map(str, handover.lines) if slip in it]
    assert item.startswith("• bumped") and f"\n   Corrected since: {slip}" in item


@pytest.mark.parametrize("text", ["sorry, 5 min", "*8Gi*", "oops, the heap is at 8Gi"])
async def test_another_amount_corrects_nothing(thread, text):
    await said(thread, "bumped cart-api mem limit 4Gi -> 6Gi for now", text)

    assert "Corrected since" not in (await thread.ask("U1", "handover")).text


@pytest.mark.parametrize("lift", ["profile 抓完了 可以重启了", "抓完了 cart-api 可以重启了"])
async def test_a_space_divides_chinese_clauses(thread, lift):
    await said(thread, "cart-api 先别重启 我在抓 heap profile", "临时把 hpa 关了", lift, "hpa 开回来了")

    assert "先别重启" not in (await thread.ask("U1", "what is forbidden")).text
    assert "hpa" not in (await thread.ask("U1", "what is left to undo")).text
    everything = (await thread.ask("U1", "full handover")).text
    assert lift in everything and "hpa 开回来了" in everything


async def test_a_guess_that_was_ruled_out_is_not_known(thread):
    await said(
        thread,
        "i think its the kafka consumer lag",
        "i think the disk on cart-db is full",
        "not kafka, lag is zero",
        "redis-meta looks clean so its not that",
    )

    known, _, ruled_out = (await thread.ask("U1", "handover")).text.partition("Ruled out:")

    assert "kafka" not in known and "cart-db" in known
    assert "not kafka" in ruled_out and "redis-meta" in ruled_out


async def test_what_was_tried_is_named(thread):
    await said(thread, "renewed the cart-api cert + reloaded", "no dice, still 502ing")

    assert (
        "renewed the cart-api cert + reloaded → no dice"
        in (await thread.ask("U1", "what have we tried")).text
    )


async def test_a_replaced_entry_has_still_been_seen_before(workspace, shop):
    first = workspace.thread()
    await first.react("U1", await first.diagnose())
    workspace.now = shop.second_at
    second = workspace.thread()
    form = await second.form("U1", await second.diagnose(), "Fix worked")
    await second.submit("U1", form, cause="a poisoned cache", cause_was_right="no")
    third = workspace.thread()
    assert "ran short of memory" not in (await third.diagnose()).text

    seen = (await third.ask("U1", "have we seen this before?")).text

    assert "since replaced by a newer incident with another cause: cart-api ran short of memory" in seen
    assert seen.index("a poisoned cache") < seen.index("since replaced")


async def test_a_space_after_a_subject_divides_nothing(thread):
    await said(thread, "数据库 先别重启", "缓存 可以重启了")

    assert "先别重启" in (await thread.ask("U1", "what is forbidden")).text


async def test_a_next_step_is_not_marked_by_a_failure_on_another_service(thread):
    await said(thread, "next: restart cart-api", "bounced vault, same thing")

    assert "Tried since" not in (await thread.ask("U1", "handover")).text


async def test_hands_off_what_a_change_names_withdraws_its_rollback(thread):
    assert "(deploy cart-api" in (await thread.diagnose()).text

    [rewritten] = await thread.say("U2", "dont touch the deploy flag")

    assert "Fix withdrawn" in rewritten.text
