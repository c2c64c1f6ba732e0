"""A person's one-line correction is the most valuable entry."""

from dataclasses import replace

import pytest

from core.diagnosis.report import Verdict


def prefills(form):
    return tuple(it.prefill for it in form.fields)


@pytest.mark.parametrize(
    ("said", "cause", "fix"),
    [
        (
            "real cause was price-sync holding locks on pg-prices, fixed by killing the job",
            "price-sync holding locks on pg-prices",
            "killing the job",
        ),
        ("真正的原因是 pg-prices 被锁表，杀掉任务后恢复了", "pg-prices 被锁表", "杀掉任务"),
    ],
)
async def test_it_reaches_the_form_and_the_entry(workspace, thread, said, cause, fix):
    await thread.diagnose()

    offer = await thread.ask("U2", said)

    assert cause in offer.text and await workspace.entries() == []
    form = await thread.form("U2", offer, "Record the fix")
    assert prefills(form) == (fix, "no", cause, "pg-prices")
    await thread.submit("U2", form)
    [entry] = await workspace.entries()
    assert (str(entry.cause), str(entry.fix), entry.component) == (cause, fix, "pg-prices")


@pytest.mark.parametrize(
    ("said", "preset"),
    [
        ("on it", "yes"),
        ("root cause is a memory leak in cart-api", "yes"),
        ("the cause was the last deploy", "yes"),
        ("it is not the network", "yes"),
        ("root cause is a full disk", "no"),
        ("root cause is a memory leak in checkout", "no"),
        ("it is not memory", "no"),
        ("不是 cart-api 的问题", "no"),
    ],
)
async def test_the_cause_is_preset_as_right_only_if_the_thread_agrees(thread, said, preset):
    card = await thread.diagnose()
    await thread.say("U2", said)

    fix, was_right, _, service = prefills(await thread.form("U1", card, "Fix worked"))

    assert (was_right, fix.startswith("roll back"), bool(service)) == (preset, True, True)


async def test_a_mere_lead_is_not_saved_as_the_cause(workspace, thread):
    await thread.diagnose()
    reports = workspace.app.context.stores.reports
    filed = await reports.latest(thread.ref)
    lead = replace(filed.report, verdict=Verdict.INCONCLUSIVE, mitigation=None)
    await reports.save(replace(filed, report=lead))
    [offer] = await thread.say("U1", "fixed it by capping the cache")

    form = await thread.form("U1", offer, "Record the fix")

    assert prefills(form) == ("capping the cache", "no", "", "cart-api")
    assert "Cause: cause not known. Fix: capping the cache" in (await thread.submit("U1", form))[0].text


async def test_an_emoji_does_not_confirm_a_cause_that_its_giver_has_contradicted(workspace, thread):
    card = await thread.diagnose()
    await thread.say("U1", "the real cause was a bad feature flag")

    [saved] = await thread.react("U1", card)

    assert "Cause: a bad feature flag. Fix: roll back" in saved.text


async def test_an_emoji_takes_no_cause_from_a_remark_in_passing(thread):
    card = await thread.diagnose()
    await thread.say("U1", "found it: the checkout dashboard")

    assert "Cause: cart-api ran short of memory" in (await thread.react("U1", card))[0].text


async def test_a_cause_typed_after_the_confirmation_offers_to_correct_it(workspace, thread):
    form = await thread.form("U1", await thread.diagnose(), "Fix worked")
    await thread.submit("U1", form, fix="capped the cache")

    offer = await thread.ask("U2", "the real cause was a retry storm from checkout")

    await thread.submit("U2", await thread.form("U2", offer, "Record the fix"))
    [entry] = await workspace.entries()
    assert (str(entry.cause), str(entry.fix)) == ("a retry storm from checkout", "capped the cache")
    assert entry.component == "checkout"


async def test_a_deleted_cause_is_not_in_the_form(thread):
    card = await thread.diagnose()
    await thread.say("U1", "root cause is a full disk")
    await thread.delete(thread.last)

    assert prefills(await thread.form("U1", card, "Fix worked"))[1:] == ("yes", "", "cart-api")


async def test_a_remark_in_passing_is_not_saved_as_the_cause(workspace, thread):
    card = await thread.diagnose()
    await thread.say("U1", "the real problem is that we have no canary stage")

    await thread.react("U1", card)

    [entry] = await workspace.entries()
    assert str(entry.cause) == "cart-api ran short of memory"
    assert await thread.say("U2", "honestly the real issue is our pager rotation") == []


async def test_a_no_still_disputes_a_yes_that_rewords_the_fix(workspace, thread):
    card = await thread.diagnose()
    await thread.react("U2", card, worked=False)

    await thread.submit("U1", await thread.form("U1", card, "Fix worked"), fix="went back to 2.13.0")

    assert [it.state for it in await workspace.entries()] == ["disputed"]
