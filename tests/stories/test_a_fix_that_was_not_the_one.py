"""The card's fix is forbidden, or fails, or the incident ends some other way."""

from dataclasses import replace
from datetime import timedelta

import pytest

from core.alerts.alert import Alert
from core.conversation.alerts import alerting
from core.conversation.replies import ReplyKind
from core.messages import Speaker

SETBACKS = [
    ["do not roll back cart-api"],
    ["千万别回滚"],
    ["rolled back cart-api, didnt help"],
    ["rolled cart-api back", "no change"],
    ["回滚了，没用"],
]


async def alerted(thread):
    await thread.ask("U1", "help")
    await thread.say("B1", "[FIRING:1] HighLatency checkout", Speaker.APP)
    return await thread.diagnose("what broke between 14:00 and 14:30?")


async def resolve(thread):
    return await thread.say("B1", "[RESOLVED] HighLatency checkout", Speaker.APP)


@pytest.mark.parametrize("said", SETBACKS)
async def test_it_is_neither_urged_nor_asked_about(workspace, thread, said):
    await alerted(thread)
    for text in said:
        await thread.say("U2", text)

    advice = await thread.ask("U1", "what do i run next")

    assert "still to try" not in advice.text and "rollout undo" not in advice.text
    assert await workspace.wait(minutes=61) == []
    [question] = await resolve(thread)
    assert "roll" not in question.text


@pytest.mark.parametrize(
    "said", ["rolled back cart-api", "rolled back checkout, didnt help", "do not restart"]
)
async def test_other_talk_leaves_the_reminder(workspace, thread, said):
    await thread.diagnose()
    await thread.say("U2", said)

    [reminder] = await workspace.wait(minutes=61)

    assert "Did this work: roll back" in reminder.text


@pytest.mark.parametrize(
    "said", ["rollback didnt work, now what", "回滚没用，下一步呢", "the rollback did not help"]
)
async def test_saying_that_it_failed_gets_the_next_step_and_an_offer_to_record_it(workspace, thread, said):
    card = await thread.diagnose()
    store = workspace.app.context.stores.experience

    advice = await thread.ask("U1", said)

    assert "rollout restart" in advice.text and "rollout undo" not in advice.text
    assert await store.votes(card.buttons[0].value) == []
    *_, second = await thread.press("U1", advice, "Record that it failed")
    assert second.kind is ReplyKind.REPORT and "Fix: roll back" not in second.text


async def test_calling_the_owners_is_no_fix_to_be_reminded_of_or_saved(workspace, thread):
    await thread.say("U1", "nobody touch cart-api")
    card = await thread.diagnose()
    assert "page the owners" in card.text

    assert await workspace.wait(minutes=61) == []
    await thread.react("U1", card)
    assert await workspace.entries() == []


async def test_after_the_alerts_resolve_it_asks_what_did_fix_it_and_diagnoses_nothing(workspace, thread):
    await alerted(thread)
    await thread.say("U2", "killed the report job")
    [question] = await resolve(thread)

    form = await thread.form("U1", question, "It did not")
    [asked] = await thread.press("U1", question, "It did not")

    assert "What did fix it?" in asked.text
    assert (str(form.title), form.fields[0].prefill) == ("What fixed it?", "killed the report job")
    [saved] = await thread.submit("U2", await thread.form("U2", asked, "Record the fix"))
    assert "Saved for next time" in saved.text and "Fix: killed the report job" in saved.text
    draft = (await thread.ask("U1", "write the postmortem")).attachment.content.decode()
    assert "Did not work: roll back" in draft and "Worked: killed the report job" in draft


async def test_the_question_at_the_end_is_about_what_the_thread_said_fixed_it(thread):
    await alerted(thread)
    await thread.say("U2", "found it: a report job holding locks on pg-prices. killed it, errors dropping")

    [question] = await resolve(thread)

    form = await thread.form("U1", question, "Record the fix")
    assert [it.prefill for it in form.fields] == [
        "killed it",
        "no",
        "a report job holding locks on pg-prices",
        "pg-prices",
    ]


async def test_an_alert_that_fires_again_is_diagnosed_again(thread):
    card = await alerted(thread)
    await resolve(thread)
    await thread.say("B1", "[FIRING:1] HighLatency checkout", Speaker.APP)

    assert (await thread.react("U1", card, worked=False))[-1].kind is ReplyKind.REPORT


@pytest.mark.parametrize("fires_again", [False, True])
async def test_an_incident_from_the_webhook_is_over_until_it_fires_again(workspace, thread, fires_again):
    async def fire(alert):
        await alerting.receive(workspace.app.context, "C1", [alert])
        return await workspace.wait(minutes=0.25)

    labels = {"alertname": "HighLatency", "service": "checkout"}
    alert = Alert(fingerprint="one", started_at=workspace.now - timedelta(minutes=5), labels=labels)
    [card] = [it for it in await fire(alert) if it.kind is ReplyKind.REPORT]
    thread.ref = card.thread
    await fire(replace(alert, ended_at=workspace.now))
    if fires_again:
        await fire(replace(alert, started_at=workspace.now))

    replies = await thread.react("U1", card, worked=False)

    assert any(it.kind is ReplyKind.REPORT for it in replies) is fires_again


async def test_the_cards_fix_in_other_words_is_still_disputed(thread):
    card = await thread.diagnose()
    await thread.react("U2", card, worked=False)

    [saved] = await thread.submit("U1", await thread.form("U1", card, "Fix worked"), fix="rolled back to 4.1")

    assert "Disputed" in saved.text


@pytest.mark.parametrize(
    ("fix", "particular"),
    [
        ("rolled back cart-api to v4.17.3 (argocd app rollback cart-api)", "v4.17.3"),
        ("deleted pod cart-api-7d9f8b6c5d-x2k4p", "cart-api-7d9f8b6c5d-x2k4p"),
        ("helm rollback to revision 41", "revision 41"),
        ("回滚到 4.17", "4.17"),
    ],
)
async def test_an_earlier_fix_with_that_days_particulars_follows_todays(
    workspace, thread, shop, fix, particular
):
    await thread.submit("U1", await thread.form("U1", await thread.diagnose(), "Fix worked"), fix=fix)
    workspace.now = shop.second_at
    later = workspace.thread()
    await later.diagnose()

    today, then, *rest = (await later.ask("U1", "what do i run next")).text.splitlines()

    assert today.startswith("My report's fix is still to try: roll back the")
    assert then.startswith("What was done on 2026-03-03") and f"{particular}, so do not run it" in then
    assert particular not in "".join(rest)
