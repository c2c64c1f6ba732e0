"""`firstlight serve`, as people meet it in Slack. Each mode has one server for all of its stories."""

import json
import signal
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
import pytest_asyncio

from tests.bot.slack.serving import Server
from tests.fakes.shop import write_sample_incidents
from tests.fakes.slack import FakeSlack, Fault, buttons, eventually, shown

pytestmark = pytest.mark.asyncio(loop_scope="module")

PASSWORD = "tr0ub4dor-and-3"
TRACE = "9f2c41d07be35a6812cd90ef4471ab03"


@pytest.fixture(scope="module")
def telemetry(tmp_path_factory):
    return tmp_path_factory.mktemp("telemetry")


@pytest.fixture(scope="module")
def incidents(telemetry):
    now = datetime.now(UTC)
    return write_sample_incidents(telemetry, [now - timedelta(hours=8), now - timedelta(hours=1)])


@pytest_asyncio.fixture(scope="module", loop_scope="module", params=["socket", "http"])
async def server(request, tmp_path_factory, telemetry, incidents):
    async with FakeSlack() as slack:
        folder = tmp_path_factory.mktemp(request.param)
        server = Server(slack, request.param, folder, FIRSTLIGHT_TELEMETRY_DIR=str(telemetry))
        await server.start()
        yield server
        assert await server.stop() == 0
        assert "Traceback" not in server.log, server.log


@pytest.fixture
def thread(server):
    """In a private channel, so that what one story confirms is not recalled in another."""
    return server.slack.new_thread(private=True)


def what_broke(incident):
    start, end = (incident.onset.astimezone(UTC) + timedelta(minutes=it) for it in (-10, 10))
    return f"what broke between {start:%H:%M} and {end:%H:%M}?"


async def test_from_a_mention_to_a_fix_that_is_recalled(server, incidents):
    first, later = incidents
    thread = server.slack.new_thread()
    thread.write("UBO", f"checkout is timing out, traceId={first.slow_trace}")
    thread.write("UBO", f"the database is fine, I logged in with password={PASSWORD}")

    await thread.mention("UANA", what_broke(first), deliveries=3)
    report = await thread.report()
    assert "Looking into" in shown(thread.replies[0])
    assert first.service in report["text"]
    assert list(buttons(report)) == ["Fix worked", "Didn't work", "Review trail"]
    [chart] = await thread.until(lambda: thread.files)
    assert chart["content"].startswith(b"\x89PNG")

    await thread.press("UBO", report, "Review trail")
    await thread.whisper_with("UBO", "Root Detective")

    for number in range(25):
        await thread.say("UBO", f"customer ticket number {number} is answered")
    question = await thread.say("UANA", "what was that trace again?")
    answer = await thread.reply_with(first.slow_trace, after=question)
    assert "<@UBO>" in shown(answer)
    assert f"/archives/{thread.channel}/p{thread.ts.replace('.', '')}" in shown(answer)
    assert thread.replies[1:] == [report, answer]

    question = await thread.mention("UANA", "why was it slow?")
    await thread.reply_with(first.service, after=question)

    form = await thread.press("UANA", report, "Fix worked")
    await thread.submit("UANA", form, fix="rolled back release 41")
    await thread.reply_with("Saved for next time")

    again = server.slack.new_thread()
    await again.mention("UANA", what_broke(later))
    assert "rolled back release 41" in shown(await again.report())

    assert (len(thread.reports), len(thread.files)) == (1, 1)
    kept = b"".join(file.read_bytes() for file in server.folder.rglob("*") if file.is_file())
    assert first.slow_trace.encode() in kept
    assert PASSWORD.encode() not in kept


async def test_after_three_rejections_a_person_must_take_over(thread, incidents):
    await thread.mention("UANA", what_broke(incidents[0]))

    await thread.react("UANA", await thread.report(1), "x")
    await thread.press("UANA", await thread.report(2), "Didn't work")
    await thread.react("UBO", await thread.report(3), "x")

    await thread.reply_with("A person must take over")
    assert len(thread.reports) == 3


async def test_a_guests_vote_does_not_count_and_only_they_are_told(thread, incidents):
    await thread.mention("UANA", what_broke(incidents[0]))

    assert await thread.press("UGUEST", await thread.report(), "Fix worked") is None

    await thread.whisper_with("UGUEST", "did not count")
    assert len(thread.replies) == 2


async def test_an_alert_with_no_text_is_remembered(thread):
    alert = {"title": "[FIRING:1] High5xx", "text": f"service=ledger-api trace_id={TRACE}"}
    await thread.say(
        None, "", subtype="bot_message", bot_id="BALERT", username="Alertmanager", attachments=[alert]
    )

    answer = await thread.reply_with(TRACE, after=await thread.mention("UANA", "what was the trace id?"))

    assert "ledger-api" in shown(answer)


async def test_when_the_thread_cannot_be_read_the_answer_comes_from_memory(server, thread):
    thread.write("UBO", "good morning")
    server.slack.faults["conversations.replies"] = [Fault(429, retry_after=60)] * 2

    await thread.mention("UBO", f"note traceId={TRACE}")
    answer = await thread.reply_with(TRACE, after=await thread.mention("UANA", "what was that trace?"))

    assert "could not read all of this thread" in shown(answer)


async def test_a_button_of_a_report_that_is_gone_gets_a_visible_answer(thread, incidents):
    await thread.mention("UANA", what_broke(incidents[0]))
    stale = json.loads(json.dumps(await thread.report()))
    for button in stale["blocks"][-1]["elements"]:
        button["value"] = "long-gone"

    await thread.press("UANA", stale, "Fix worked")

    await thread.whisper_with("UANA", "no longer have that report")


async def test_outside_the_channel_the_diagnosis_is_kept_and_the_log_says_to_invite_the_bot(
    server, incidents
):
    thread = server.slack.new_thread(member=False)

    await thread.mention("UANA", what_broke(incidents[0]))

    with closing(sqlite3.connect(server.folder / "data" / "firstlight.sqlite")) as database:
        query = "SELECT id FROM reports WHERE channel = ?"
        await eventually(lambda: database.execute(query, [thread.channel]).fetchall())
    assert "invite the bot" in server.log


async def test_a_reaction_after_a_restart_credits_the_right_report(server, thread, incidents):
    other = server.slack.new_thread(thread.channel)
    for each, incident in zip((thread, other), incidents, strict=True):
        await each.mention("UANA", what_broke(incident))
        await each.until(lambda each=each: each.files)
    assert await server.stop(signal.SIGINT) == 0
    await server.start()

    await thread.react("UBO", await thread.report(), "white_check_mark")

    assert "<@UBO>" in shown(await thread.reply_with("Saved for next time"))
    assert (len(thread.reports), len(other.replies)) == (1, 2)
