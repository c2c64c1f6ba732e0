"""The real `serve`, while processes die, the database goes away and the disk fills."""

import asyncio
import resource
import signal

import pytest

from tests.bot.slack.replicas import three_replicas
from tests.bot.slack.serving import Server, run
from tests.chaos import Chaos
from tests.fakes.slack import Fault, eventually

QUESTION = "what broke on 2026-03-03 between 14:00 and 14:30 UTC?"
TRACE = "9f2c41d07be35a6812cd90ef4471ab03"


@pytest.fixture
async def server(slack, tmp_path, shop):
    server = Server(slack, "socket", tmp_path, FIRSTLIGHT_TELEMETRY_DIR=str(shop.folder))
    await server.start()
    yield server
    await server.stop(signal.SIGKILL)


async def status_of(server, path):
    async with server.slack.http.get(server.url + path) as response:
        return response.status, await response.text()


async def test_kills_redeliveries_and_a_failing_slack_lose_and_double_nothing(slack, server):
    chaos = Chaos(slack, QUESTION)

    async def break_things():
        for events in (15, 40, 65):
            await chaos.after(events - 10)
            await chaos.upset_slack()
            await chaos.after(events)
            await chaos.kill_and_restart(server)

    await asyncio.gather(chaos.live_through(threads=8, at_once=4), break_things())

    assert await chaos.faults_found(server) == {}


async def test_three_replicas_share_the_work_and_outlive_a_database_restart_and_one_of_their_own(
    tmp_path, shop
):
    async with three_replicas(tmp_path, shop.folder) as (slack, replicas, postgres):
        chaos = Chaos(slack, QUESTION)

        async def break_things():
            await chaos.after(30)
            await asyncio.to_thread(postgres.stop)
            assert (await status_of(replicas[1], "/readyz"))[0] == 503
            await asyncio.to_thread(postgres.start)
            await chaos.after(70)
            await replicas[0].stop(signal.SIGKILL)
            slack.balance_over(replicas[1:])

        await asyncio.gather(chaos.live_through(threads=12, at_once=6), break_things())

        assert await chaos.faults_found(replicas[1]) == {}
        for survivor in replicas[1:]:
            _, metrics = await status_of(survivor, "/metrics")
            assert 'firstlight_task_seconds_count{kind="MessagePosted"}' in metrics
        await eventually(lambda: any("taking over" in it.log for it in replicas[1:]))


async def test_a_full_disk_refuses_events_and_keeps_what_was_acknowledged(slack, server):
    thread = slack.new_thread()
    await thread.say("UANA", f"cart is failing, traceId={TRACE}")
    await thread.mention("UANA", "help")
    await thread.reply_with("Ask me")
    question = thread.write("UANA", "<@UBOT> what was the trace id?")

    # Writes past this size fail as they do on a full disk. The log is smaller, so it still grows.
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (20_000, resource.RLIM_INFINITY))
    assert not await slack.send_message_event(thread.channel, question)
    assert (await status_of(server, "/readyz"))[0] == 503
    assert "Is its disk full" in server.log

    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
    assert await slack.send_message_event(thread.channel, question)
    await thread.reply_with(TRACE)
    assert (await status_of(server, "/readyz"))[0] == 200


async def test_sigterm_lets_the_work_in_hand_finish(slack, server):
    thread = slack.new_thread()
    slack.faults["chat.postMessage"].append(Fault(status=429, retry_after=2))
    await thread.mention("UANA", "help")
    await eventually(lambda: "chat.postMessage" in slack.calls)

    assert await server.stop() == 0

    assert len(thread.replies) == 1
    assert "Traceback" not in server.log


async def test_a_second_process_on_one_data_folder_is_refused(server):
    status, _, complaint = await run(
        "serve", env=server.environment | {"FIRSTLIGHT_PORT": "0"}, cwd=server.folder
    )

    assert (status, "Another `firstlight serve`" in complaint) == (2, True)
