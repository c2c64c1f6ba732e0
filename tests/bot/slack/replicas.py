"""Three real `serve` processes on one PostgreSQL and one Chroma server."""

import asyncio
import signal
from contextlib import asynccontextmanager
from itertools import cycle

from tests.bot.slack.serving import Server
from tests.fakes.slack import FakeSlack
from tests.servers.chroma import chroma
from tests.servers.postgres import Postgres


class BehindALoadBalancer(FakeSlack):
    _urls = cycle([None])
    request_url = property(lambda self: next(self._urls), lambda self, url: None)

    def balance_over(self, replicas):
        self._urls = cycle([f"{it.url}/slack/events" for it in replicas])


@asynccontextmanager
async def three_replicas(folder, telemetry):
    with Postgres() as postgres, chroma(folder) as index:
        settings = {
            "FIRSTLIGHT_DATABASE_URL": postgres.new_database(),
            "FIRSTLIGHT_CHROMA_URL": index,
            "FIRSTLIGHT_TELEMETRY_DIR": str(telemetry),
        }
        async with BehindALoadBalancer() as slack:
            replicas = []
            for name in "abc":
                (folder / name).mkdir()
                replicas.append(Server(slack, "http", folder / name, **settings))
            slack.balance_over(replicas)
            try:
                await asyncio.gather(*(it.start() for it in replicas))
                yield slack, replicas, postgres
            finally:
                await asyncio.gather(*(it.stop(signal.SIGKILL) for it in replicas))
