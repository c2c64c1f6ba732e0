"""One fault from start to finish, through the real `serve` and the fake Slack."""

import asyncio
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass

from core.datafiles import read_data
from tests.bot.slack.serving import Server
from tests.fakes.slack import FakeSlack, eventually, shown
from tests.lab.running import Lab, require_servers, running_lab

# What the card should call each fault.
TYPES = {"cpu": "cpu", "memory": "memory", "delay": "network", "errors": "code", "crash": "crash"}
CALM_SECONDS = 45
"""The shop's whole history, and so its baseline."""
RECOVERY_MINUTES = "[0.6, 1.2]"
PATIENCE_SECONDS = 300
VERIFIED = "verified: the telemetry has recovered"


def is_right(card, service, fault):
    """The card must be sure: a mere lead does not count, however good."""
    statement = read_data("core.diagnosis", "phrases.yml")[f"failing_{TYPES[fault]}"]["en"]
    return card["text"].startswith(statement.format(service=service)) and "(likely)" in card["text"]


class PatientServer(Server):
    async def start(self):
        """Twice as patient, since the lab's own processes share the cores."""
        try:
            await super().start()
        except AssertionError:
            await eventually(self._is_ready, lambda: self.log)


@dataclass
class Drill:
    lab: Lab
    server: Server
    thread: object

    async def card(self):
        def reports():
            self.thread.ts = next(iter(self.notices), {}).get("ts")
            return self.thread.ts and self.thread.reports

        return (await self._until(reports, "a card"))[0]

    async def reply_with(self, *wordings):
        """The first reply that holds any of them."""

        def replies():
            return [text for text in map(shown, self.thread.replies) if any(it in text for it in wordings)]

        return (await self._until(replies, wordings))[0]

    @property
    def notices(self):
        return [
            it for it in self.server.slack.messages[self.thread.channel].values() if "thread_ts" not in it
        ]

    async def _until(self, look, what):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := look()):
            if time.monotonic() > deadline:
                said = "\n--\n".join(map(shown, self.server.slack.messages[self.thread.channel].values()))
                raise TimeoutError(f"waited in vain for {what}. The bot said:\n{said}\n{self.server.log}")
            await asyncio.sleep(0.5)
        return found


@asynccontextmanager
async def calm_shop(folder):
    """Yields once Firstlight is watching a shop that has some history."""
    require_servers()
    async with FakeSlack() as slack:
        slack.alert_channels.add(channel := slack.add_channel())
        settings = {
            "FIRSTLIGHT_ALERT_CHANNEL": channel,
            "FIRSTLIGHT_SCHEDULE__RECOVERY_MINUTES": RECOVERY_MINUTES,
            # The servers share the cores with everything else.
            "FIRSTLIGHT_BUDGET__SECONDS": "60",
        }
        server = PatientServer(slack, "socket", folder, **settings)
        with running_lab(folder, firstlight_url=server.url, minutes=15) as lab:
            server.environment |= lab.settings
            try:
                await asyncio.gather(server.start(), asyncio.sleep(CALM_SECONDS))
                yield Drill(lab, server, slack.new_thread(channel))
            finally:
                await server.stop()
