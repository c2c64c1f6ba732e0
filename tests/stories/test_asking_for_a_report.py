from datetime import timedelta

from core.conversation.replies import ReplyKind
from core.messages import Speaker


async def test_a_mention_gets_a_notice_and_then_the_card(thread, shop):
    notice, card = await thread.say("U1", "<@UBOT> what broke since 14:00?")

    assert notice.kind is ReplyKind.PROGRESS
    assert "14:00 to 14:30" in notice.text
    assert str(card.title).startswith(shop.first.service)
    assert [str(button.label) for button in card.buttons] == ["Fix worked", "Didn't work", "Review trail"]
    assert all(label in card.text for label in ("For: ", "Check: ", "Fix: ", "Review: ", "Window: "))


async def test_a_leak_is_dated_and_shown_by_its_memory_not_by_its_last_log_line(thread):
    card = await thread.diagnose()

    assert "memory_usage_bytes rose" in card.text
    assert "Against" not in card.text


async def test_with_no_time_it_says_that_it_took_the_last_half_hour(thread):
    card = await thread.diagnose("what broke?")

    assert "14:00 to 14:30 (no time given, so the last 30 minutes)" in card.text


async def test_with_no_time_it_takes_the_alert_that_began_the_thread(workspace, thread, shop):
    workspace.now = shop.first_at - timedelta(minutes=8)
    await thread.say("B1", "[FIRING:1] HighLatency (checkout)", speaker=Speaker.APP)
    workspace.now = shop.first_at

    assert "from this thread's alert" in (await thread.diagnose("")).text


async def test_a_question_in_chinese_is_answered_in_chinese(thread):
    card = await thread.diagnose("14:00 以来出了什么问题？")

    assert "修复：" in card.text


async def test_an_unreadable_time_is_named_and_nothing_is_diagnosed(thread):
    [reply] = await thread.say("U1", "<@UBOT> what broke since 25:99?")

    assert reply.kind is ReplyKind.OTHER
    assert "25:99" in reply.text


async def test_no_cause_is_invented_for_a_quiet_stretch(thread):
    card = await thread.diagnose("anything wrong between 13:30 and 13:55?")

    assert "Fix:" not in card.text
    assert "likely" not in str(card.title)


async def test_with_no_source_the_card_says_which_setting_is_missing(running):
    async with running(telemetry_dir=None) as workspace:
        card = await workspace.thread().diagnose()

    assert "FIRSTLIGHT_TELEMETRY_DIR" in card.text
    assert "Fix:" not in card.text


async def test_the_trail_is_one_click_away_and_shown_only_to_whoever_clicked(thread):
    [trail] = await thread.press("U2", await thread.diagnose(), "Review trail")

    assert trail.only_for == "U2"
    assert all(
        name in trail.text for name in ("Anomaly Sentinel", "Failure Diagnoser", "Root Detective", "Evidence")
    )


async def test_a_shared_channel_sees_no_telemetry_unless_it_is_allowed_by_name(running, shop):
    async with running(shared_channels=["CALLOWED"]) as workspace:
        workspace.shared = {"CPARTNER", "CALLOWED"}
        partner = workspace.thread("CPARTNER")
        refusals = [
            await partner.ask("U1", text) for text in ("what broke?", f"open trace {shop.first.slow_trace}")
        ]
        await workspace.thread("CALLOWED").diagnose()

    for refusal in refusals:
        assert "another organisation" in refusal.text
        assert shop.first.service not in refusal.text


async def test_a_chinese_card_has_chinese_buttons_but_for_the_one_that_marks_a_report(thread):
    card = await thread.diagnose("排查一下")

    assert [it.label.zh for it in card.buttons] == ["Fix worked", "修复无效", "复核过程"]


async def test_what_counts_as_trouble_follows_the_threshold_of_the_channel(running):
    async with running(memory={"channel_thresholds": {"CSTRICT": 0.95}}) as workspace:
        remark = "seeing it on 10.2.3.4"
        assert (await workspace.thread().ask("U1", remark)).kind is ReplyKind.REPORT
        assert (await workspace.thread("CSTRICT").ask("U1", remark)).text == "Noted."
