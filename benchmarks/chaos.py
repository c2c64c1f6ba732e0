"""2,000 events over 200 threads, with 20 kills: `python -m benchmarks.chaos [postgresql]`."""

import asyncio
import sys
import time
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bot.slack.serving import Server
from tests.chaos import EVENTS_IN_A_THREAD, Chaos
from tests.fakes.shop import write_sample_incidents
from tests.fakes.slack import FakeSlack
from tests.servers.chroma import chroma
from tests.servers.postgres import Postgres

THREADS, KILLS = 200, 20


async def main(on_postgres):
    with ExitStack() as stack:
        folder, now = Path(stack.enter_context(TemporaryDirectory())), datetime.now(UTC)
        write_sample_incidents(folder / "telemetry", [now])
        settings = {"FIRSTLIGHT_TELEMETRY_DIR": str(folder / "telemetry")}
        if postgres := on_postgres and stack.enter_context(Postgres()):
            settings["FIRSTLIGHT_DATABASE_URL"] = postgres.new_database()
            settings["FIRSTLIGHT_CHROMA_URL"] = stack.enter_context(chroma(folder))
        async with FakeSlack() as slack:
            server, started = Server(slack, "socket", folder, **settings), time.monotonic()
            chaos = Chaos(slack, f"what broke in the 30 minutes before {now:%H:%M} UTC?")
            between_kills = THREADS * EVENTS_IN_A_THREAD // (KILLS + 1)

            async def break_things():
                for kill in range(1, KILLS + 1):
                    await chaos.after(kill * between_kills - between_kills // 2)
                    await chaos.upset_slack()
                    if postgres and kill == KILLS // 2:
                        await asyncio.to_thread(postgres.stop)
                        await asyncio.sleep(20)
                        await asyncio.to_thread(postgres.start)
                    await chaos.after(kill * between_kills)
                    await chaos.kill_and_restart(server)

            await server.start()
            try:
                await asyncio.gather(chaos.live_through(THREADS, at_once=20), break_things())
            finally:
                await server.stop()
            faults = await chaos.faults_found(server)
            print(
                f"{chaos.acknowledged} events acknowledged, {chaos.resent} sent again, {KILLS} kills,",
                end=" ",
            )
            print(f"{time.monotonic() - started:.0f} s. Faults: {dict(faults) or 'none'}")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:] == ["postgresql"]))
