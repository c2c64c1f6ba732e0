import asyncio
from datetime import UTC, datetime
from unittest.mock import patch
from zoneinfo import ZoneInfo

import pytest
from slack_sdk.errors import SlackApiError
from structlog.testing import capture_logs

from bot.slack.chat import SlackChat
from bot.slack.directory import Directory
from core.conversation.replies import Attachment, Reply
from core.messages import SharedFile, ThreadRef
from core.ports import Channel, Person
from core.wording import verbatim
from integrations.storage.database import open_database
from integrations.storage.postings import Postings
from tests.fakes.slack import Fault, shown
from tests.servers.stand_in import Answer, serving

CHART = Attachment("chart.png", verbatim("Memory"), b"\x89PNG picture")


@pytest.fixture
async def postings(tmp_path):
    async with open_database(tmp_path / "test.sqlite") as database:
        yield Postings(database, lambda: datetime.now(UTC))


@pytest.fixture
def start_chat(postings, client, me):
    """Each call is a new process on the same database."""
    return lambda: SlackChat(postings, client=client, me=me, directory=Directory(client, me, UTC), zone=UTC)


@pytest.fixture
def chat(start_chat):
    return start_chat()


@pytest.fixture
def thread(slack):
    thread = slack.new_thread()
    thread.write("UANA", "checkout is slow")
    return thread


def ref(thread):
    return ThreadRef(thread.channel, thread.ts)


def reply(thread, *lines, **fields):
    return Reply(key="k", thread=ref(thread), language="en", lines=tuple(map(verbatim, lines)), **fields)


async def test_the_same_key_rewrites_the_message_also_after_a_restart(thread, chat, start_chat):
    first = await chat.send(reply(thread, "Looking"))
    second = await start_chat().send(reply(thread, "Found it"))

    assert first == second
    assert [shown(it) for it in thread.replies] == ["Found it"]


async def test_sending_at_the_same_moment_posts_once(thread, chat):
    await asyncio.gather(*(chat.send(reply(thread, "Found it")) for _ in range(3)))

    assert len(thread.replies) == 1


async def test_a_crash_between_posting_and_recording_it_posts_nothing_twice(thread, start_chat):
    for number in range(40):
        thread.write("UBO", f"message {number}")

    async def crash(*arguments):
        raise ProcessLookupError

    with patch.object(Postings, "finish", crash), pytest.raises(ProcessLookupError):
        await start_chat().send(reply(thread, "Looking"))

    message_id = await start_chat().send(reply(thread, "Found it"))

    assert [(it["ts"], shown(it)) for it in thread.replies] == [(message_id, "Found it")]


@pytest.mark.parametrize(
    "fault",
    [
        Fault(429),
        Fault(error="rate_limited"),
        Fault(503),
        Fault(500, took_effect=True),
        Fault(error="fatal_error", took_effect=True),
    ],
)
async def test_a_failed_post_is_tried_again_and_appears_once(slack, thread, chat, fault):
    slack.faults["chat.postMessage"].append(fault)
    slack.faults["conversations.replies"].append(Fault(429))

    message_id = await chat.send(reply(thread, "Found it"))

    assert [it["ts"] for it in thread.replies] == [message_id]


async def test_a_deleted_message_is_posted_anew_and_then_rewritten(slack, thread, chat):
    del slack.messages[thread.channel][await chat.send(reply(thread, "Looking"))]

    await chat.send(reply(thread, "Found it"))
    message_id = await chat.send(reply(thread, "Found it, and more"))

    assert [(it["ts"], shown(it)) for it in thread.replies] == [(message_id, "Found it, and more")]


async def test_a_reply_that_shrinks_loses_its_tail_and_can_grow_again(slack, thread, chat, start_chat):
    entries = [f"entry {number}: " + "evidence " * 70 + "end" for number in range(40)]
    first = await chat.send(reply(thread, *entries))
    # Someone deletes the second part, so the next rewrite posts it anew.
    del slack.messages[thread.channel][thread.replies[1]["ts"]]
    await chat.send(reply(thread, *reversed(entries)))
    slack.faults["chat.delete"].append(Fault(500, took_effect=True))

    await start_chat().send(reply(thread, "In short"))
    assert [(it["ts"], shown(it)) for it in thread.replies] == [(first, "In short")]

    await chat.send(reply(thread, *entries))
    assert "\n".join(map(shown, thread.replies)).splitlines() == entries


async def test_a_working_notice_can_be_rewritten_as_a_long_chinese_answer(thread, chat):
    answer = "库存服务的磁盘已满。" * 200
    await chat.send(reply(thread, "正在查看"))

    await chat.send(reply(thread, answer))

    assert [shown(it) for it in thread.replies] == [answer]


async def test_a_message_too_old_to_edit_is_followed_by_a_new_one(slack, thread, chat):
    await chat.send(reply(thread, "Looking"))
    slack.faults["chat.update"].append(Fault(error="edit_window_closed"))

    await chat.send(reply(thread, "Found it"))

    assert [shown(it) for it in thread.replies] == ["Looking", "Found it"]


async def test_a_file_is_fetched_through_the_proxy_that_slack_s_client_uses(slack, client, chat, tmp_path):
    shared = slack.share("app.log", b"direct")
    file = SharedFile(id=shared["id"], name="app.log", size=6, url=shared["url_private_download"])

    with serving(lambda request: Answer(200, "proxied")) as client.proxy:
        await chat.download(file, tmp_path / "saved")

    assert (tmp_path / "saved").read_text() == "proxied"


@pytest.mark.parametrize("only_for", [None, "UBO"])
async def test_a_trail_of_forty_entries_arrives_whole_and_once(thread, chat, start_chat, only_for):
    entries = [f"entry {number}: " + "evidence " * 70 + "end" for number in range(40)]

    for sender in (chat, start_chat()):
        await sender.send(reply(thread, *entries, only_for=only_for))

    sent = thread.whispers("UBO") if only_for else thread.replies
    assert len(sent) > 1
    assert "\n".join(map(shown, sent)).splitlines() == entries


async def test_a_private_reply_is_seen_by_one_person(thread, chat):
    assert await chat.send(reply(thread, "That did not count", only_for="UGUEST")) is None

    assert [shown(it) for it in thread.whispers("UGUEST")] == ["That did not count"]
    assert thread.replies == []


async def test_a_chart_is_added_once_without_touching_the_message(slack, thread, chat, start_chat):
    await chat.send(reply(thread, "Found it"))
    slack.faults["files.completeUploadExternal"].append(Fault(500, took_effect=True))

    await chat.send(reply(thread, "Found it", attachment=CHART))
    assert "chat.update" not in slack.calls
    await start_chat().send(reply(thread, "Found it", attachment=CHART))

    assert [file["content"] for file in thread.files] == [CHART.content]


async def test_a_refused_chart_does_not_lose_the_report(slack, thread, chat):
    slack.faults["files.getUploadURLExternal"].append(Fault(error="file_uploads_disabled"))

    message_id = await chat.send(reply(thread, "Found it", attachment=CHART))

    assert ([it["ts"] for it in thread.replies], thread.files) == ([message_id], [])


async def test_outside_the_channel_the_log_says_to_invite_the_bot(slack, thread, chat):
    slack.channels[thread.channel]["is_member"] = False
    with capture_logs() as logs:
        assert await chat.send(reply(thread, "Found it")) is None
    assert "invite the bot" in logs[0]["event"]

    slack.channels[thread.channel]["is_member"] = True
    assert await chat.send(reply(thread, "Found it")) == thread.replies[0]["ts"]


async def test_an_unexpected_refusal_is_not_hidden(slack, thread, chat):
    slack.faults["chat.postMessage"].append(Fault(error="token_revoked"))

    with pytest.raises(SlackApiError):
        await chat.send(reply(thread, "Found it"))


async def test_history_reads_every_page_and_leaves_out_our_own_messages(thread, chat):
    await chat.send(reply(thread, "Looking"))
    thread.write("UBO", "has joined", subtype="channel_join")
    for number in range(40):
        thread.write("UBO", f"message {number}")

    history = await chat.history(ref(thread))

    assert history.complete
    assert [it.text for it in history.messages] == ["checkout is slow", *(f"message {n}" for n in range(40))]


@pytest.mark.parametrize("fault", [Fault(429, retry_after=60), Fault(error="missing_scope"), Fault(500)])
async def test_history_keeps_what_it_has_when_slack_stops_answering(slack, thread, chat, fault):
    for number in range(40):
        thread.write("UBO", f"message {number}")
    slack.faults["conversations.replies"] += [None, fault]

    history = await chat.history(ref(thread))

    assert (len(history.messages), history.complete) == (16, False)
    assert slack.calls.count("conversations.replies") == 2


async def test_only_full_members_of_this_workspace_are_members(slack, chat):
    assert (
        await chat.person("UBO")
        == await chat.person("UBO")
        == Person(zone=ZoneInfo("Asia/Shanghai"), is_member=True)
    )
    assert slack.calls.count("users.info") == 1
    for outsider in ("UGUEST", "UVENDOR", "UBOT", "UNOBODY"):
        assert not (await chat.person(outsider)).is_member


@pytest.mark.parametrize(
    ("kind", "private", "shared"),
    [
        ({}, False, False),
        ({"private": True}, True, False),
        ({"direct": True}, True, False),
        ({"shared": True}, False, True),
    ],
)
async def test_a_channel_is_described(slack, chat, kind, private, shared):
    assert await chat.channel(slack.add_channel(**kind)) == Channel(private=private, shared=shared)


async def test_a_channel_is_taken_at_its_strictest_until_slack_describes_it(slack, thread, chat):
    slack.faults["conversations.info"] += [Fault(500), Fault(500)]

    assert await chat.channel(thread.channel) == Channel(private=True, shared=True)
    assert await chat.channel(thread.channel) == Channel(private=False, shared=False)
