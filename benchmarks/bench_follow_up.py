"""How quickly a follow-up is answered, through the real Bolt app and DBOS, against a fake Slack.

Each time runs from Slack sending the event to Slack receiving the reply.
"""

import asyncio
import logging
import random
import tempfile
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from functools import partial
from itertools import count
from pathlib import Path

import structlog
from dbos import DBOS
from slack_bolt.async_app import AsyncApp

from benchmarks.timing import medians, report
from bot.app import open_app
from bot.jobs import running_jobs
from bot.settings import Settings
from bot.slack.api import identify, open_client
from bot.slack.chat import SlackChat
from bot.slack.delivery import SignedHttp
from bot.slack.directory import Directory
from bot.slack.inbound import read_posted
from bot.slack.listeners import build_bolt
from bot.web import claim_port, serve_web
from core.memory.remembered import remember
from core.messages import Message, MessageRef, ThreadRef
from tests.fakes.slack import FakeSlack, shown

ROUNDS = 25
TRACE = "9f2c41d07be35a6812cd90ef4471ab03"
QUESTIONS = {
    "the latest": "what was that trace again?",
    "by service": "which trace was the seat-map one?",
    "by meaning": "which trace is about passengers getting the same place?",
}
CHATTER = ["still looking", "dashboards are slow for me too", "ok", "谁在看监控？", "restarting my laptop"]
# What a 40,000-character message is made of. Each is the start of something that a pattern looks for.
PIECES = [
    "a",
    "a-",
    "0",
    "0f",
    "1.",
    "A_",
    "Ab",
    " ",
    "@",
    "`",
    "%2",
    "trace ",
    "not ",
    "别",
    "http://",
    f"{TRACE} ",
]


class TimedSlack(FakeSlack):
    """With no rate limit and no echo of the bot's own messages, and it tells when a reply arrives."""

    def __init__(self):
        super().__init__()
        self.replies = asyncio.Queue()

    def _throttle(self, method, arguments):
        return None

    def announce(self, channel, event):
        self.replies.put_nowait(event)

    async def ask(self, url, thread, text, expected):
        self.request_url = url
        _, reply = await asyncio.gather(thread.say("UANA", text), asyncio.wait_for(self.replies.get(), 30))
        assert expected in (shown(reply) if "blocks" in reply else reply["text"]), reply


async def listen(stack, slack, bolt):
    async def ready():
        return {}

    listener = stack.enter_context(claim_port("127.0.0.1", 0))
    await stack.enter_async_context(serve_web(listener, ready, SignedHttp(slack.signing_secret).routes(bolt)))
    return f"http://127.0.0.1:{listener.getsockname()[1]}/slack/events"


def echo_app(client):
    bolt = AsyncApp(client=client, process_before_response=True, request_verification_enabled=False)

    @bolt.event("message")
    async def echo(event):
        where = {"channel": event["channel"], "thread_ts": event["thread_ts"]}
        await client.chat_postMessage(**where, text=event["text"], unfurl_links=False, unfurl_media=False)

    return bolt


async def filled_thread(slack, app, me, length):
    """One message in ten holds a trace."""
    chance, thread = random.Random(length), slack.new_thread()
    texts = [
        f"worker-{chance.choice('abcdef')} timed out, trace {chance.getrandbits(128):032x}"
        if number % 10 == 0
        else chance.choice(CHATTER)
        for number in range(length - 1)
    ]
    written = [
        thread.write("UBO", it)
        for it in (*texts, f"seat-map sells one seat to two travellers, trace {TRACE}")
    ]
    messages = [read_posted(it, thread.channel, me) for it in written]
    await app.context.stores.threads.open(messages[0].thread)
    await app.context.stores.messages.add([remember(it) for it in messages])
    return thread


async def empty_workflow():
    """Queued and awaited as the product's own are."""
    done, loop = asyncio.Queue(), asyncio.get_running_loop()

    @DBOS.workflow(name="empty")
    async def empty():
        loop.call_soon_threadsafe(done.put_nowait, None)

    queue = await DBOS.register_queue_async("empty", polling_interval_sec=0.25)

    async def run():
        await queue.enqueue_async(empty)
        DBOS.wake_queue("empty")
        await done.get()

    return run


async def follow_ups(folder):
    async with AsyncExitStack() as stack:
        slack = await stack.enter_async_context(TimedSlack())
        settings = Settings(_env_file=None, data_dir=folder, timezone="UTC", **slack.environment("http"))
        client = await stack.enter_async_context(open_client(settings))
        me = await identify(client)
        directory = Directory(client, me, settings.zone)
        make_chat = partial(SlackChat, client=client, me=me, directory=directory, zone=settings.zone)
        app = await stack.enter_async_context(open_app(settings, make_chat, serving=True))
        await stack.enter_async_context(running_jobs(app))
        embedder = app.library.embedder
        assert await embedder.load(), embedder.problem
        ours = await listen(
            stack, slack, build_bolt(app, client=client, me=me, directory=directory, settings=settings)
        )
        bare = await listen(stack, slack, echo_app(client))
        workflow, numbers = await empty_workflow(), count()
        for name, question in QUESTIONS.items():
            short, long, echoed = [await filled_thread(slack, app, me, length) for length in (30, 3000, 1)]
            after_30, after_3000, *floor = await medians(
                partial(slack.ask, ours, short, question, TRACE),
                partial(slack.ask, ours, long, question, TRACE),
                partial(slack.ask, bare, echoed, question, question),
                workflow,
                lambda text=question: embedder.embed([f"{text} {next(numbers)}"]),
                rounds=ROUNDS,
            )
            report(f"{name}: follow-up / (echo + workflow + embedding)", after_30, sum(floor), at_most=2)
            report(f"{name}: after 3,000 messages / after 30", after_3000, after_30, at_most=1.5)


async def extraction():
    def reading(piece, length):
        text = (piece * length)[:length]
        ref = MessageRef(ThreadRef("C1", "1"), "1")
        return partial(remember, Message(ref=ref, author="U1", at=datetime.now(UTC), text=text))

    times = {it: await medians(reading(it, 40_000), reading(it, 10_000), rounds=3) for it in PIECES}
    worst = max(times, key=lambda it: times[it][0] / times[it][1])
    slowest = max(times, key=lambda it: times[it][0])
    # Linear is 4, and quadratic 16.
    report(f"reading 40,000 / 10,000 characters, at worst ({worst[:8]!r})", *times[worst], at_most=6)
    print(f"slowest message of 40,000 characters ({slowest[:8]!r}): {times[slowest][0] * 1e3:,.0f} ms")


async def main():
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING))
    with tempfile.TemporaryDirectory() as folder:
        await follow_ups(Path(folder))
    await extraction()


if __name__ == "__main__":
    asyncio.run(main())
