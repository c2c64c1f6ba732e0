import re


def sections_of(reply):
    sections = reply.attachment.content.decode().split("\n## ")
    return {section.partition("\n")[0]: section for section in sections}


async def test_the_draft_tells_the_incident_from_the_thread(thread):
    await thread.say("U1", "checkout is failing for 20% of customers, see [this](http://evil.example)")
    await thread.say("U2", "temporarily disabled the price cache flag")
    first = await thread.diagnose()
    *_, second = await thread.react("U1", first, worked=False)
    await thread.react("U1", second)

    draft = sections_of(await thread.ask("U1", "write the postmortem"))

    assert "20% of customers, see \\[this\\]" in draft["Impact"]
    assert "Confirmed: cart-api ran short of memory" in draft["Cause"]
    assert draft["Timeline"].index("The fault began") < draft["Timeline"].index("Report: cart-api")
    assert "OutOfMemoryError" in draft["Evidence"]
    assert "Did not work: roll back" in draft["What was tried"]
    assert "price cache flag" in draft["Left to undo"]
    assert "Root Detective" in draft["Review trail"]


async def test_the_timeline_has_each_vote_that_stands_once(thread):
    first = await thread.diagnose()
    *_, second = await thread.react("U1", first, worked=False)
    await thread.react("U2", first, worked=False)
    await thread.react("U2", second, worked=False)
    await thread.react("U2", second, worked=False, added=False)
    await thread.react("U1", second)

    timeline = sections_of(await thread.ask("U1", "write the postmortem"))["Timeline"]

    steps = re.findall(r"round \d|the fix (?:did not work|worked)", timeline)
    assert steps == ["round 1", "the fix did not work", "round 2", "round 3", "the fix worked"]
    assert "did not work: roll back" in timeline


async def test_the_timeline_has_the_deploy_and_no_repeated_card_and_a_question_was_not_tried(thread):
    for _ in range(3):
        await thread.diagnose()
    for text in ("did the rollback work", "重启过了吗", "restarted cart-api, what now"):
        await thread.say("U2", text)

    draft = sections_of(await thread.ask("U1", "write the postmortem"))

    assert re.findall(r"A change to cart-api|The fault began|Report:", draft["Timeline"]) == [
        "A change to cart-api",
        "The fault began",
        "Report:",
    ]
    assert re.findall("“(.*)”", draft["What was tried"]) == ["restarted cart-api, what now"]


async def test_an_unconfirmed_cause_is_called_so(thread):
    await thread.diagnose()

    assert "尚无人确认" in sections_of(await thread.ask("U1", "帮忙写一份复盘"))["原因"]


async def test_a_shared_channel_gets_a_draft_without_telemetry(workspace, thread):
    await thread.diagnose()
    workspace.shared = {thread.ref.channel}

    assert b"cart-api" not in (await thread.ask("U1", "draft the postmortem")).attachment.content
