"""The real `serve`, when a mention comes more than once or the socket drops."""

import json
import sqlite3
import threading
from contextlib import asynccontextmanager, closing

from tests.bot.slack.serving import Server
from tests.fakes.loki import FakeLoki
from tests.fakes.slack import eventually
from tests.fakes.slack.workspace import BOT, TEAM
from tests.servers.stand_in import serving

TRACE = "71c0de55a9b34e12f6087d3c5be4a921"


@asynccontextmanager
async def running(slack, mode, folder, **settings):
    server = Server(slack, mode, folder, **settings)
    try:
        await server.start()
        yield server
    finally:
        await server.stop()


def stored(server, query):
    with closing(sqlite3.connect(server.folder / "data" / "firstlight.sqlite")) as database:
        return database.execute(query).fetchall()


async def all_work_is_done(server):
    await eventually(lambda: not stored(server, "SELECT id FROM inbox WHERE body IS NOT NULL"))


async def test_a_mention_redelivered_during_its_diagnosis_is_one_report_and_one_memory(slack, tmp_path, shop):
    asked, may_answer = threading.Event(), threading.Event()

    def slow_loki(request):
        asked.set()
        may_answer.wait(60)
        return FakeLoki()(request)

    with serving(slow_loki) as url:
        sources = {"FIRSTLIGHT_TELEMETRY_DIR": str(shop.folder), "FIRSTLIGHT_LOKI_URL": url}
        async with running(slack, "socket", tmp_path, **sources) as server:
            thread = slack.new_thread()
            mention = await thread.mention("UANA", "what broke on 2026-03-03 between 14:00 and 14:30 UTC?")
            await eventually(asked.is_set)

            assert await slack.send_message_event(thread.channel, mention, times=2)
            assert thread.reports == []
            may_answer.set()
            await thread.report()
            await all_work_is_done(server)

    assert (len(thread.reports), len(thread.replies)) == (1, 2)
    assert len(stored(server, "SELECT id FROM reports")) == 1
    assert stored(server, "SELECT id FROM messages WHERE body LIKE '%what broke on%'") == [(mention["ts"],)]


async def test_a_signed_request_sent_again_while_it_is_fresh_does_nothing(slack, tmp_path):
    async with running(slack, "http", tmp_path) as server:
        thread = slack.new_thread()
        event = thread.write("UANA", f"<@{BOT}> help") | {"type": "app_mention", "channel": thread.channel}
        body = json.dumps({"type": "event_callback", "team_id": TEAM, "event_id": "Ev1", "event": event})
        await slack.post_signed(body)
        await thread.until(lambda: thread.replies)
        await all_work_is_done(server)
        calls = list(slack.calls)

        await slack.post_signed(body, age=60)
        await all_work_is_done(server)

    assert (len(thread.replies), slack.calls) == (1, calls)


async def test_after_an_idle_socket_drops_the_next_mention_is_answered(slack, tmp_path):
    async with running(slack, "socket", tmp_path) as server:

        async def readiness_is(status):
            async with slack.http.get(f"{server.url}/readyz") as response:
                return response.status == status

        slack.refuse_sockets = True
        await slack.socket.close()
        await eventually(lambda: readiness_is(503))
        slack.refuse_sockets = False
        await eventually(lambda: readiness_is(200))

        thread = slack.new_thread()
        thread.write("UBO", f"payments hang, traceId={TRACE}")
        await thread.reply_with(TRACE, after=await thread.mention("UANA", "what was that trace?"))
