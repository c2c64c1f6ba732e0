"""`firstlight serve` with a model: one that hangs, and a real one."""

import asyncio
import re
from datetime import UTC, datetime

import pytest

from tests.bot.slack.serving import Server
from tests.fakes.scripted_model import ScriptedModel
from tests.fakes.shop import write_sample_incidents
from tests.fakes.slack import FakeSlack, shown
from tests.servers.llama import MODEL, llama

REAL_MODEL_SECONDS = 600


@pytest.fixture
def incident(tmp_path):
    (tmp_path / "telemetry").mkdir()
    return write_sample_incidents(tmp_path / "telemetry", [datetime.now(UTC)])[0]


@pytest.fixture
async def serve(tmp_path, incident):
    async with FakeSlack() as slack:
        servers = []

        async def start(**settings):
            telemetry = str(tmp_path / "telemetry")
            servers.append(Server(slack, "http", tmp_path, FIRSTLIGHT_TELEMETRY_DIR=telemetry, **settings))
            await servers[0].start()
            return servers[0]

        yield start
        for server in servers:
            assert await server.stop() == 0
            assert "Traceback" not in server.log, server.log


async def metric(server, name):
    async with server.slack.http.get(f"{server.url}/metrics") as response:
        found = re.search(rf"^{re.escape(name)} (\S+)", await response.text(), re.MULTILINE)
    return float(found[1]) if found else 0


async def test_a_model_that_hangs_holds_up_no_report_chart_or_follow_up(serve, incident):
    async with ScriptedModel() as model:
        awake = asyncio.Event()

        async def propose(call):
            await awake.wait()
            return call.blame(incident.service, "memory")

        model.blames(incident.service)
        model.script["Proposal"] = propose
        server = await serve(**model.environment)
        threads = [server.slack.new_thread() for _ in range(2)]
        for thread in threads:
            thread.write("UBO", f"it hangs, traceId={incident.slow_trace}")
            await thread.mention("UANA", "what broke?")
            await thread.report()
            await thread.until(lambda thread=thread: thread.files and model.calls)
            question = await thread.mention("UANA", "what was that trace id?")
            await thread.reply_with(incident.slow_trace, after=question)
        assert await metric(server, "firstlight_llm_tokens_total") == 0

        awake.set()

        for thread in threads:
            await thread.reply_with("The language model agrees.")
            assert len(thread.reports) == 1
        assert await metric(server, "firstlight_llm_tokens_total") == 1000 * len(model.calls)


async def test_the_whole_loop_with_a_real_model(serve, incident, tmp_path):
    async def once(look):
        async with asyncio.timeout(REAL_MODEL_SECONDS):
            while not (seen := look()):
                await asyncio.sleep(0.5)
        return seen

    with llama(tmp_path) as url:
        server = await serve(
            FIRSTLIGHT_LLM_URL=url,
            FIRSTLIGHT_LLM_MODEL=MODEL,
            FIRSTLIGHT_LLM_TIMEOUT_SECONDS=str(REAL_MODEL_SECONDS),
        )
        thread = server.slack.new_thread()
        await thread.mention("UANA", "what broke?")
        assert incident.service in (await thread.report())["text"]
        await once(lambda: re.search("language model|Model dissents", shown(thread.reports[0])))
        await thread.press("UBO", thread.reports[0], "Review trail")
        await thread.whisper_with("UBO", MODEL)
        assert await metric(server, 'firstlight_llm_calls_total{outcome="answered"}') >= 3
        assert 1000 < await metric(server, "firstlight_llm_tokens_total") <= 25_000
        assert incident.service in thread.reports[-1]["text"]

        question = await thread.mention("UANA", "how would you put this to a customer?")
        waiting = await thread.reply_with("", after=question)
        await once(lambda: "Asking the language model" not in shown(waiting))
        assert not re.search("cannot be reached|refused|too long", shown(waiting))

        await thread.react("UANA", thread.reports[-1], "white_check_mark")
        await thread.reply_with("Saved for next time")
