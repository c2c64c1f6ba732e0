"""A thread's memory, with people who type tersely, drop apostrophes and question marks, and mix languages."""

from datetime import timedelta

import pytest

from core.alerts.alert import Alert
from core.conversation.alerts import alerting


@pytest.fixture
async def thread(thread):
    await thread.ask("U1", "hello")
    return thread


async def hear(thread, *texts):
    for text in texts:
        await thread.say("U1", text)


def under(heading, reply):
    lines = reply.text.splitlines()
    rest = lines[lines.index(heading) + 1 :] if heading in lines else []
    end = next((at for at, it in enumerate(rest) if not it.startswith(("•", " ", "…"))), None)
    return "\n".join(rest[:end])


async def test_a_question_lifts_no_prohibition_and_is_answered_with_it(thread):
    await thread.say("U1", "DONT restart mail-worker, it replays the spool")

    [warning] = await thread.say("U2", "is it ok to restart mail-worker now")

    assert "has a prohibition on that:\n• DONT restart mail-worker" in warning.text
    assert "DONT restart" in (await thread.ask("U2", "what am i not allowed to do")).text


async def test_a_lift_is_announced_unless_the_thread_is_muted(thread):
    await hear(thread, "do not restart mail-worker", "no rollbacks on cart-api")

    [announced] = await thread.say("U2", "ok to restart mail-worker now")
    await thread.ask("U2", "mute")

    assert "lifting: do not restart mail-worker" in announced.text
    assert await thread.say("U2", "ok to roll back cart-api now") == []


@pytest.mark.parametrize("chatter", ["can we push the call to 5?", "周会能不能聊聊秒杀？"])
async def test_other_requests_get_no_warning(thread, chatter):
    await thread.say("U1", "dont touch or restart anything")

    assert await thread.say("U2", chatter) == []


async def test_the_bot_never_gives_permission(thread):
    await thread.say("U1", "千万别删 spool 下面的文件")

    reply = await thread.ask("U2", "can i restart cart-api?")

    assert "not a go-ahead" in reply.text
    assert "千万别删" in under("These still stand:", reply)
    assert "对此有禁止事项" in (await thread.ask("U2", "能不能删掉旧文件")).text
    assert await thread.say("U2", "can i restart cart-api?") == []


@pytest.mark.parametrize(
    ("text", "forbids"),
    [
        ("no rollbacks on cart-api, the migration is one-way", True),
        ("we cant roll back, schema migrated", True),
        ("hold off on the rollback", True),
        ("we cant roll back, so what else?", True),
        ("rolling back isnt an option", True),
        ("why is it slow, and dont roll back", True),
        ("先别 rollback", True),
        ("no rollbacks since friday", False),
        ("why cant we roll back", False),
        ("the rollback is not done yet", False),
    ],
)
async def test_a_prohibition_is_known_however_it_is_put(thread, text, forbids):
    await thread.say("U1", text)

    assert (text in (await thread.ask("U2", "can we roll back cart-api")).text) == forbids


@pytest.mark.parametrize(
    ("change", "later", "stays"),
    [
        ("paused autosync for now", "havent re-enabled autosync yet", True),
        ("paused autosync for now", "has autosync been resumed", True),
        ("paused autosync for now", "resumed autosync, but it failed", True),
        ("paused autosync and silenced DiskFull", "unsilenced DiskFull", True),
        ("paused autosync, dont re-enable it", "ok", True),
        ("disabled the checkout banner for now", "checkout is back to 200", True),
        ("raised the timeout for now to hide the latency", "latency back to normal", True),
        ("switched back to the old endpoint for now", "ok", True),
        ("bumped the pool to 50 for now and will put it back", "ok", True),
        ("cordoned node-7", "uncordoned node-8", True),
        ("disabled flag new_cart for now", "re-enabled flag old_search", True),
        ("临时关了限流", "限流还没恢复", True),
        ("paused autosync and silenced DiskFull", "resumed autosync and unsilenced DiskFull", False),
        ("set LOG_LEVEL=debug on mail-worker-1, need to revert later", "log level back to info", False),
        ("我临时把 audit-export 的 cronjob 停了，明天要恢复", "audit-export 的 cronjob 已经恢复了", False),
    ],
)
async def test_a_temporary_change_stays_until_it_is_plainly_undone(thread, change, later, stays):
    await hear(thread, change, later)

    assert (change in (await thread.ask("U2", "what do we still need to undo?")).text) == stays


async def test_a_reminder_is_not_a_second_change(thread):
    await hear(thread, "scaled cart-api to 12", "cart-api isnt scaled back yet", "scaled cart-api back to 4")

    assert "none that I noticed" in (await thread.ask("U2", "temporary changes to undo")).text


async def test_a_correction_takes_the_identifier_that_it_names(workspace, thread):
    await hear(
        thread, "node is ip-10-4-7-21, pvc is spool-mail-worker-1", "sry wrong node, its ip-10-4-7-112"
    )
    await hear(thread, "i think its the consumer lag", "nope lag is 0, scratch that")
    await hear(thread, "lets drain it", "actually forget that", "bumped the pvc 200Gi -> 250Gi for now")

    assert (await thread.ask("U2", "which node?")).identifiers == ("ip-10-4-7-112",)
    assert (await thread.ask("U2", "which pvc?")).identifiers == ("spool-mail-worker-1",)


async def test_scratch_that_takes_back_an_identifier_that_was_just_given(thread):
    await hear(thread, "node is ip-10-4-7-21", "scratch that")

    assert (await thread.ask("U2", "which node?")).identifiers == ()


async def test_a_handover_has_the_cause_the_failures_and_the_corrected_amounts(workspace, thread):
    await hear(
        thread,
        "not logrotate, checked, logs are only 200M",
        "nope kafka lag is 0, scratch that",
        "bumped the pvc 200Gi -> 250Gi for now",
        "找到了，audit-export 的 consumer offset 卡住了",
        "correction: pvc is 300Gi not 250",
        "next: the data team resets the offset. page storage at 95%",
    )
    await thread.ask("U1", "whats ruled out")
    await thread.ask("U1", "handing over to <@U2>, can u summarize")
    workspace.now += timedelta(minutes=30)
    await hear(thread, "they reset the offset, didnt help. disk 94%", "did the restart not help")
    await thread.ask("U2", "what did i miss")

    news = await thread.ask("U2", "whats changed since the handover")
    handover = await thread.ask("U2", "handover")

    assert "didnt help" in under("Tried, and did not help:", news)
    assert "logrotate" not in news.text
    assert "找到了" in under("Cause found:", handover)
    assert [it.split()[1] for it in under("Ruled out:", handover).splitlines()] == ["not", "nope"]
    assert "Corrected since: correction: pvc is 300Gi" in under("Temporary changes to undo:", handover)
    assert "Tried since, and it did not help: they reset" in under("Next step:", handover)
    assert "did the restart" not in handover.text


async def test_ruling_one_thing_out_does_not_clear_the_service_that_is_in_trouble(thread):
    await thread.say("U1", "not dns, cart-api is still crashing")

    assert str((await thread.diagnose()).title).startswith("cart-api")


async def test_what_a_handover_leaves_out_can_be_asked_for(thread):
    await hear(thread, *(f"worker-{number} is timing out" for number in range(8)))

    assert "3 more. Say “full handover”" in (await thread.ask("U2", "handover")).text
    assert under("Known:", await thread.ask("U2", "full handover")).count("timing out") == 8


async def test_a_confirmed_fix_takes_the_place_of_the_reports_guess(thread):
    card = await thread.diagnose()
    await thread.submit("U1", await thread.form("U1", card, "Fix worked"), fix="capped the cache")

    handover = await thread.ask("U2", "handover")

    assert "Fix: capped the cache" in under("Cause found:", handover)
    assert "my report" not in handover.text


async def test_a_storm_of_alerts_is_readable_and_a_partial_list_says_so(workspace):
    services = [f"shop{letter}-api" for letter in "abcdefgh"]
    storm = [
        Alert(
            fingerprint=f"{service}{pod}",
            started_at=workspace.now - timedelta(minutes=5),
            labels={"alertname": "High5xx", "service": service, "pod": f"{service}-7d9f8b6c5d-{pod}"},
            group="shop",
        )
        for service in services
        for pod in ("x2k4p", "m8zv7")
    ]
    await alerting.receive(workspace.app.context, "CALERTS", storm)
    card = (await workspace.wait(minutes=0.25))[-1]
    thread = workspace.thread("CALERTS")
    thread.ref = card.thread

    impact = under("Impact:", await thread.ask("U1", "handover"))
    pods = await thread.ask("U1", "which pods")

    assert "Alerts (16): High5xx on " in impact
    assert all(it in impact for it in services)
    assert "pod=" not in impact
    assert (len(pods.identifiers) < len(storm)) == ("There may be more" in pods.text)


@pytest.mark.parametrize("question", ["what fixed it last time?", "same as saturday?", "seen this before"])
async def test_an_earlier_fix_is_given_with_its_later_failures(workspace, thread, question):
    card = await thread.diagnose()
    await thread.submit("U1", await thread.form("U1", card, "Fix worked"), fix="restarted cart-api")
    again = workspace.thread()
    card = await again.diagnose()
    before = (await again.ask("U2", question)).text
    await again.react("U2", card, worked=False)
    await again.say("U2", "bounced cart-api, no luck")

    after = (await again.ask("U2", question)).text

    assert "Fix: restarted cart-api" in before
    assert "failed" not in before
    assert "this fix failed in 1 of 1" in after
    assert "did not help: bounced cart-api" in after


async def test_a_pin_is_quoted_without_its_label(thread):
    await thread.ask("U1", "pin: the bridge is in room 4")

    assert "Pinned: the bridge is in room 4" in (await thread.ask("U1", "what do you remember?")).text
