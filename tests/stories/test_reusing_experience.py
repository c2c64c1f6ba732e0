import pytest

from core.experience.confirmation import record_ruling
from core.experience.statistics import statistics_of
from core.experience.votes import Ballot, Vote

pytestmark = pytest.mark.both_databases

LAST_WEEK = "what broke on 2026-03-03 between 14:00 and 14:30?"


@pytest.fixture
async def entry(workspace, thread, shop):
    await thread.react("U1", await thread.diagnose())
    workspace.now = shop.second_at
    return (await workspace.entries())[0]


async def current(workspace, entry):
    return next(it for it in await workspace.entries() if it.id == entry.id)


async def correct(thread, card, cause):
    form = await thread.form("U1", card, "Fix worked")
    return await thread.submit("U1", form, fix="cleared the cache", cause_was_right="no", cause=cause)


async def test_the_card_says_what_matches_and_who_confirmed_it_and_the_trail_has_the_lessons(
    workspace, entry
):
    thread = workspace.thread()
    card = await thread.diagnose()
    [trail] = await thread.press("U2", card, "Review trail")

    assert (
        "What worked: roll back the change to cart-api that came just before (confirmed by U1)" in card.text
    )
    assert "matches on cart-api" in card.text
    lessons = trail.text.partition("Lessons recalled")[2].partition("Proposals")[0]
    assert all(name in lessons for name in ("Anomaly Sentinel", "Failure Diagnoser", "Root Detective"))


async def test_being_recalled_changes_nothing(workspace, entry):
    for _ in range(10):
        assert "Seen before" in (await workspace.thread().diagnose()).text

    assert await current(workspace, entry) == entry


async def test_weight_rises_with_confirmed_reuse_and_the_two_entries_merge(workspace, entry):
    thread = workspace.thread()
    form = await thread.form("U2", await thread.diagnose(), "Fix worked")
    await thread.submit("U2", form, fix="capped the cache")

    assert (await current(workspace, entry)).weight(workspace.now) > entry.weight(workspace.now)
    later = (await workspace.thread().diagnose()).text
    assert later.count("Seen before") == 1
    assert all(part in later for part in ("confirmed 2 times", "capped the cache", "roll back"))
    stats = await statistics_of(workspace.app.context.stores, workspace.now)
    assert (stats.judged, stats.right, len(stats.open_incidents)) == (2, 2, 1)
    assert ([times for _, times in stats.recurring], [it.id for it in stats.most_reused]) == ([2], [entry.id])


async def test_a_failure_counts_against_the_precedent_until_it_is_taken_back(workspace, entry):
    thread = workspace.thread()
    card = await thread.diagnose()

    *_, second = await thread.react("U2", card, worked=False)

    assert (await current(workspace, entry)).weight(workspace.now) < entry.weight(workspace.now)
    assert "it has since failed 1×" in second.text
    await thread.react("U2", card, worked=False, added=False)
    assert await current(workspace, entry) == entry


async def test_weight_decays_with_age(entry, shop):
    assert entry.weight(shop.first_at.replace(year=2027)) == pytest.approx(0.5, abs=0.01)


async def test_a_newer_cause_for_the_same_symptoms_supersedes_until_it_is_undone(workspace, entry):
    thread = workspace.thread()
    [saved] = await correct(thread, await thread.diagnose(), "a poisoned cache")

    assert (await current(workspace, entry)).state == "superseded"
    assert "It replaces the entry of 2026-03-03 (cart-api ran short of memory)" in saved.text
    assert "a poisoned cache" in (await workspace.thread().diagnose()).text

    await thread.press("U1", saved, "Undo")
    assert (await current(workspace, entry)).recallable
    assert "Seen before: 2026-03-03" in (await workspace.thread().diagnose()).text


async def verify(workspace, entry):
    check = Vote(id="check", report_id=entry.id, at=workspace.now, ballot=Ballot.RECOVERED)
    await record_ruling(workspace.app.context.stores.experience, check)


async def test_replacing_a_verified_entry_is_announced_too(workspace, entry):
    await verify(workspace, entry)
    thread = workspace.thread()

    [saved] = await correct(thread, await thread.diagnose(), "a poisoned cache")

    assert "It replaces the entry of 2026-03-03" in saved.text
    assert [it.state for it in await workspace.entries()] == ["superseded", "confirmed"]


async def test_the_announcement_names_no_entry_of_a_channel_that_has_turned_private(workspace, entry):
    workspace.private = {entry.scope.channel}
    thread = workspace.thread("C2")

    [saved] = await correct(thread, await thread.diagnose(), "a poisoned cache")

    assert "2026-03-03" not in saved.text


async def test_an_incident_counts_as_answered_whichever_of_its_cards_got_the_vote(workspace):
    repeated, corrected = workspace.thread(), workspace.thread()
    for thread in (repeated, corrected):
        await thread.diagnose()
    await repeated.react("U1", await repeated.diagnose())
    await correct(corrected, await corrected.diagnose(), "a poisoned cache")

    stats = await statistics_of(workspace.app.context.stores, workspace.now)

    assert (stats.judged, stats.right) == (2, 1)


async def test_a_private_entry_supersedes_no_public_one(workspace, entry):
    workspace.private = {"CSECRET"}
    thread = workspace.thread("CSECRET")
    await correct(thread, await thread.diagnose(), "a poisoned cache")

    assert (await current(workspace, entry)).recallable
    assert "poisoned" not in (await workspace.thread().diagnose()).text


async def test_experience_from_staging_is_not_offered_in_production(workspace, shop):
    thread = workspace.thread()
    await thread.react("U1", await thread.diagnose("what broke in staging?"))
    workspace.now = shop.second_at

    assert "Seen before" not in (await workspace.thread().diagnose("what broke in prod?")).text
    assert "Seen before" in (await workspace.thread().diagnose("what broke in staging?")).text


async def test_a_confirmation_belongs_to_the_report_that_it_was_made_on(workspace, thread):
    first = await thread.diagnose()
    *_, second = await thread.react("U1", first, worked=False)
    await thread.react("U1", first, worked=False, added=False)

    await thread.react("U1", first)

    [entry] = await workspace.entries()
    assert "roll back" in str(entry.fix)
    assert "Fix: roll back" not in second.text


@pytest.mark.parametrize(
    ("said", "fix"),
    [
        ("Fixed it by rolling back", "rolling back"),
        ("ok good news. bouncing the pods did the trick!", "bouncing the pods"),
        ("回滚之后就恢复了", "回滚"),
    ],
)
async def test_saying_what_fixed_it_offers_the_form_prefilled(workspace, thread, said, fix):
    await thread.diagnose()

    [offer] = await thread.say("U2", said)

    assert await workspace.entries() == []
    form = await thread.form("U2", offer, "Record the fix")
    await thread.submit("U2", form)
    assert [str(entry.fix) for entry in await workspace.entries()] == [fix]


@pytest.mark.parametrize(
    "said",
    [
        "last time we fixed it by rolling back",
        "was it fixed by the restart?",
        "still not fixed after the restart",
        "回滚后没恢复",
    ],
)
async def test_talk_of_fixes_that_claims_none_gets_no_offer(thread, said):
    await thread.diagnose()

    assert await thread.say("U2", said) == []


async def test_a_channel_that_turns_private_takes_its_experience_with_it(workspace, entry):
    workspace.private = {entry.scope.channel}

    assert "Seen before" not in (await workspace.thread("C2").diagnose()).text
