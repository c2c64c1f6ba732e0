from dataclasses import replace

import pytest

from core.conversation.replies import ReplyKind
from tests.fakes.workspace import Posted

pytestmark = pytest.mark.both_databases


@pytest.fixture
async def card(thread):
    return await thread.diagnose()


@pytest.fixture
def next_week(workspace, shop):
    async def diagnose(channel="C1"):
        workspace.now = max(workspace.now, shop.second_at)
        return await workspace.thread(channel).diagnose()

    return diagnose


def cards(replies):
    return [reply for reply in replies if reply.kind is ReplyKind.REPORT]


def fix_of(card):
    return next((line for line in card.text.splitlines() if line.startswith("Fix: ")), None)


async def test_a_confirmed_fix_is_cited_by_a_similar_incident(thread, card, next_week):
    [saved] = await thread.react("U2", card)

    assert "Saved for next time" in saved.text
    assert "Seen before: 2026-03-03" in (await next_week("C2")).text


async def test_an_unconfirmed_report_is_never_cited(workspace, card, next_week):
    assert "Seen before" not in (await next_week()).text
    assert await workspace.entries() == []


async def test_five_confirmations_are_one_entry_and_one_announcement(workspace, thread, card):
    replies = [await thread.press(f"U{n % 2}", card, "Fix worked") for n in range(4)] + [
        await thread.react("U1", card)
    ]

    [entry] = await workspace.entries()
    assert set(entry.confirmed_by) == {"U0", "U1"}
    assert len({reply.id for [reply] in replies}) == 1


@pytest.mark.parametrize("by_button", [True, False])
async def test_a_slip_of_the_finger_is_undone(thread, card, next_week, by_button):
    [saved] = await thread.react("U2", card)

    [undone] = await (
        thread.press("U1", saved, "Undo") if by_button else thread.react("U2", card, added=False)
    )

    assert "Undone" in undone.text
    assert "Seen before" not in (await next_week()).text


async def test_a_disputed_fix_is_not_reused(thread, card, next_week):
    await thread.react("U1", card)
    replies = await thread.react("U2", card, worked=False)

    assert "Disputed" in replies[0].text
    assert "Seen before" not in (await next_week()).text


async def test_a_private_incident_is_recalled_only_in_its_channel(workspace, thread, card, next_week):
    workspace.private = {"C1"}
    await thread.react("U1", card)

    assert "Seen before" not in (await next_week("C2")).text
    assert "Seen before" in (await next_week("C1")).text


async def test_the_form_records_what_really_happened(workspace, thread, card, next_week):
    form = await thread.form("U1", card, "Fix worked")
    assert f"Fix: {form.fields[0].prefill}" == fix_of(card)

    await thread.submit("U1", form, fix="drained 10.2.3.4", cause_was_right="no", cause="an unbounded cache")

    [entry] = await workspace.entries()
    assert (str(entry.cause), entry.failure_type) == ("an unbounded cache", None)
    later = await next_week()
    assert "an unbounded cache. What worked: drained" in later.text
    assert "10.2.3.4" not in later.text


async def test_a_guest_is_told_privately_that_it_does_not_count(workspace, thread, card):
    workspace.guests = {"UGUEST"}

    [told] = await thread.react("UGUEST", card)

    assert told.only_for == "UGUEST"
    assert await thread.form("UGUEST", card, "Fix worked") is None
    assert await workspace.entries() == []


async def test_a_setting_narrows_voting_to_named_responders(running):
    async with running(responders="U7, U8") as workspace:
        thread = workspace.thread()
        card = await thread.diagnose()
        await thread.react("U1", card)
        assert await workspace.entries() == []
        await thread.react("U8", card)
        assert len(await workspace.entries()) == 1


async def test_an_emoji_on_any_other_message_does_nothing(workspace, thread):
    notice, _ = await thread.say("U1", "<@UBOT> what broke?")

    assert await thread.react("U1", notice) == []
    assert await workspace.entries() == []


async def test_on_a_card_with_no_fix_the_emoji_offers_the_form(workspace, thread):
    card = await thread.diagnose("anything wrong between 13:30 and 13:55?")

    [offer] = await thread.react("U1", card)

    assert await workspace.entries() == []
    form = await thread.form("U1", offer, "Record the fix")
    await thread.submit("U1", form, fix="flushed DNS", component="resolver")
    [entry] = await workspace.entries()
    assert (entry.component, str(entry.fix)) == ("resolver", "flushed DNS")


async def test_three_rounds_with_three_fixes_and_then_a_person_takes_over(workspace, thread, card):
    [second] = cards(await thread.react("U1", card, worked=False))
    assert cards(await thread.react("U2", card, worked=False)) == []
    [third] = cards(await thread.press("U1", second, "Didn't work"))

    [last] = await thread.react("U1", third, worked=False)

    assert len({fix_of(card), fix_of(second), fix_of(third)}) == 3
    assert "A person must take over" in last.text
    assert await workspace.entries() == []


async def test_the_reason_for_a_rejection_revises_the_next_card_in_place(thread, card):
    form = await thread.form("U1", card, "Didn't work")
    [second] = cards(await thread.press("U1", card, "Didn't work"))

    [revised] = cards(await thread.submit("U1", form, reason="the old version leaks too"))

    assert revised.id == second.id
    assert "the old version leaks too" in revised.text


async def test_a_button_for_a_report_that_is_gone_gets_an_answer(thread, card):
    stale = Posted(card.id, replace(card.reply, buttons=(replace(card.buttons[0], value="long-gone"),)))

    [reply] = await thread.press("U1", stale, "Fix worked")

    assert "no longer have that report" in reply.text
