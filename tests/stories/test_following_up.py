from datetime import timedelta

import pytest

from core.conversation.replies import ReplyKind

TRACE = "7be1c0a94d2f4e5b8a3c6d9e0f1a2b3c"
OTHER_TRACE = "c41d8e27b05a49f6931e7a5d2c8b6f04"


def stored_bytes(tmp_path):
    return b"".join(path.read_bytes() for path in (tmp_path / "data").rglob("*") if path.is_file())


async def test_a_trace_from_before_the_first_mention_is_recalled_unmentioned_hours_later(workspace, thread):
    await thread.say("U2", f"checkout is timing out, traceId={TRACE}")
    await thread.diagnose()
    for minute in range(25):
        assert await thread.say("U3", f"still looking, minute {minute}") == []
    workspace.now += timedelta(hours=3)

    [reply] = await thread.say("U1", "What was that trace again?")

    assert (reply.kind, reply.identifiers) == (ReplyKind.ANSWER, (TRACE,))
    assert "U2" in reply.text


async def test_why_was_it_slow_opens_the_trace(thread, shop):
    await thread.say("U2", f"here is a bad one: trace {shop.first.slow_trace}")

    [reply] = await thread.say("U1", "<@UBOT> why was it slow?")

    assert reply.identifiers == (shop.first.slow_trace,)
    assert shop.first.service in reply.text


async def test_memory_survives_a_restart_and_stays_in_its_thread(running):
    async with running() as workspace:
        thread = workspace.thread()
        await thread.say("U2", f"traceId={TRACE}")
        await thread.ask("U1", "help")
    async with running():
        assert (await thread.ask("U1", "what was the trace id?")).identifiers == (TRACE,)
        assert (await workspace.thread().ask("U1", "what was the trace id?")).kind is ReplyKind.ABSENT


async def test_nothing_is_stored_from_a_thread_that_never_called_the_bot(thread, tmp_path):
    assert await thread.say("U1", f"what was that trace? was it {TRACE}") == []
    assert TRACE.encode() not in stored_bytes(tmp_path)


async def test_secrets_are_masked_before_the_first_write(thread, tmp_path):
    await thread.say("U2", f"db is postgres://app:earlier-s3cret@db.internal/app, traceId={TRACE}")
    await thread.diagnose("what broke? password=mention-s3cret")
    await thread.say("U2", "all good")
    await thread.edit(thread.last, "try api_key=edited-s3cret-0123456789")

    assert TRACE.encode() in stored_bytes(tmp_path)
    assert b"s3cret" not in stored_bytes(tmp_path)


@pytest.mark.both_databases
async def test_edits_and_deletions_win(thread):
    await thread.ask("U1", "help")
    await thread.say("U2", f"traceId={TRACE}")
    pasted = thread.last

    await thread.edit(pasted, f"traceId={OTHER_TRACE}")
    assert (await thread.ask("U1", "what was the trace id?")).identifiers == (OTHER_TRACE,)
    await thread.delete(pasted)
    await thread.edit(pasted, f"traceId={TRACE}")
    assert (await thread.ask("U1", "what was the trace id?")).kind is ReplyKind.ABSENT


async def test_it_keeps_quiet_when_muted_or_when_someone_else_is_asked(thread):
    await thread.say("U2", f"traceId={TRACE}")
    await thread.ask("U1", "help")
    assert await thread.say("U1", "<@U2> what was that trace again?") == []

    await thread.say("U1", "mute")

    assert await thread.say("U1", "what was that trace again?") == []
    assert (await thread.ask("U1", "what was that trace again?")).identifiers == (TRACE,)


async def test_it_says_where_its_knowledge_starts_until_it_can_read_the_thread(workspace, thread):
    await thread.say("U2", f"traceId={TRACE}")
    workspace.history_refused = True
    assert (
        "may be missing messages from before 14:30" in (await thread.ask("U1", "what was the trace id?")).text
    )

    workspace.history_refused = False
    reply = await thread.ask("U1", "what was the trace id?")

    assert reply.identifiers == (TRACE,)
    assert "missing" not in reply.text
