"""The real `serve` against the fake Slack, for benchmarks that time it from outside."""

import time
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tests.bot.slack.serving import Server
from tests.fakes.slack import FakeSlack, eventually

TRACE = "9f2c41d07be35a6812cd90ef4471ab03"
TOKEN = "benchmark"


@asynccontextmanager
async def serving(telemetry, *, models=False):
    with TemporaryDirectory() as scratch:
        async with FakeSlack() as slack:
            slack.alert_channels.add(channel := slack.add_channel())
            settings = {
                "TELEMETRY_DIR": str(telemetry),
                "WORKERS": "",
                "ALERT_TOKEN": TOKEN,
                "ALERT_CHANNEL": channel,
            }
            settings |= {"EMBEDDING_MODEL": "", "TOKENIZER_MODEL": "", "NAMES_MODEL": ""} if models else {}
            server = Server(
                slack, "socket", Path(scratch), **{f"FIRSTLIGHT_{k}": v for k, v in settings.items()}
            )
            started = time.monotonic()
            await server.start()
            server.seconds_to_ready, server.alert_channel = time.monotonic() - started, channel
            try:
                yield server
            finally:
                await server.stop()


async def metric(server, name):
    async with server.slack.http.get(f"{server.url}/metrics") as response:
        lines = (await response.text()).splitlines()
    return sum(float(line.rpartition(" ")[2]) for line in lines if line.startswith(name))


async def wait_for_models(server):
    async def loaded():
        return await metric(server, "firstlight_models_loaded")

    await eventually(loaded)


def gigabytes(server):
    """Of the whole process tree: the PSS, and the part that is no file's, which Linux cannot take back."""
    parent = psutil.Process(server.pid)
    used = [it.memory_full_info() for it in (parent, *parent.children(recursive=True))]
    return sum(it.pss for it in used) / 1e9, sum(it.rss - it.shared for it in used) / 1e9


async def follow_up_seconds(slack):
    """In a channel of its own, so that Slack's limit for one channel is not what is timed."""
    thread = slack.new_thread()
    await thread.mention("UANA", "help")
    await thread.say("UBO", f"checkout is failing, traceId={TRACE}")
    await thread.reply_with("Ask me")
    question = await thread.mention("UANA", "what was that trace?")
    return since(question, await thread.reply_with(TRACE))


def since(asked, answered):
    """The fake stamps each message with the time at which it arrived."""
    return float(answered["ts"]) - float(asked["ts"])


def p95(values):
    return sorted(values)[int(0.95 * (len(values) - 1))]
