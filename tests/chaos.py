"""Many threads live through a whole incident while things break, and each must end as if nothing had."""

import asyncio
import json
import random
import signal
from collections import Counter
from uuid import UUID

from tests.bot.slack.serving import run
from tests.fakes.slack import Fault, shown
from tests.fakes.slack.workspace import BOT

EVENTS_IN_A_THREAD = 10
PATIENCE_SECONDS = 300


class Chaos:
    def __init__(self, slack, question, seed=0):
        self.slack, self.question, self.chance = slack, question, random.Random(seed)
        self.acknowledged = self.resent = 0
        self.threads = []

    async def live_through(self, threads, at_once):
        room = asyncio.Semaphore(at_once)

        async def one():
            async with room:
                await self._incident(self.slack.new_thread())

        await asyncio.gather(*(one() for _ in range(threads)))

    async def after(self, events):
        while self.acknowledged < events:
            await asyncio.sleep(0.02)

    async def kill_and_restart(self, server):
        await server.stop(signal.SIGKILL)
        await server.start()

    async def upset_slack(self):
        """Half of the server errors come after the call has taken effect."""
        for method in (
            "chat.postMessage",
            "chat.update",
            "conversations.replies",
            "files.completeUploadExternal",
        ):
            faults = [Fault(status=429), Fault(status=503), Fault(status=500, took_effect=True)]
            self.slack.faults[method].append(self.chance.choice(faults))
        if self.slack.socket is not None and self.chance.random() < 0.3:
            await self.slack.socket.close()

    async def faults_found(self, server):
        _, listed, _ = await run("experience", "list", "--json", env=server.environment, cwd=server.folder)
        entries = [json.loads(line) for line in listed.splitlines()]
        faults = Counter(
            {"entries lost or doubled": abs(sum(it["recallable"] for it in entries) - len(self.threads))}
        )
        for thread, traces in self.threads:
            texts = [shown(it) for it in thread.replies]
            # The notice, the card, the list of traces and the announcement.
            faults["replies lost or doubled"] += abs(len(texts) - 4)
            faults["charts doubled"] += len(thread.files) > 1
            listing = next(it for it in texts if traces[-1] in it and "For:" not in it)
            faults["messages lost"] += sum(trace not in listing for trace in traces)
        return +faults

    async def _incident(self, thread):
        traces = [UUID(int=self.chance.getrandbits(128)).hex for _ in range(EVENTS_IN_A_THREAD - 4)]
        self.threads.append((thread, traces))
        await self._say(thread, thread.write("UANA", f"<@{BOT}> {self.question}"))
        pasted = [thread.write("UBO", f"another failure, traceId={trace}") for trace in traces]
        for message in self.chance.sample(pasted, len(pasted)):
            await self._say(thread, message)
        await self._say(thread, thread.write("UANA", f"<@{BOT}> list all the traces"))

        [card] = await self._until(lambda: thread.reports[:1])
        item = {"type": "message", "channel": thread.channel, "ts": card["ts"]}
        for user in ("UANA", "UBO"):
            tick = {"type": "reaction_added", "user": user, "reaction": "white_check_mark", "item": item}
            tick["event_ts"] = self.slack.new_ts()
            await self._deliver(
                lambda tick=tick: self.slack.send_event("reaction_added", thread.channel, tick)
            )
        await self._until(lambda: any("<@UANA>, <@UBO>" in shown(it) for it in thread.replies))

    async def _say(self, thread, message):
        await self._deliver(lambda: self.slack.send_message_event(thread.channel, message))

    async def _deliver(self, send):
        """Slack resends until it is acknowledged, and sometimes after that."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not await send() or self.chance.random() < 0.1:
                self.resent += 1
                await asyncio.sleep(0.3)
        self.acknowledged += 1

    async def _until(self, look):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not (found := look()):
                await asyncio.sleep(0.1)
        return found
