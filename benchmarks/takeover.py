"""From a replica's death to the last answer that it owed: `python -m benchmarks.takeover`."""

import asyncio
import signal
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bot.slack.replicas import three_replicas
from tests.fakes.slack import Fault, eventually

THREADS = 12
HELD_SECONDS = 5


async def main():
    with TemporaryDirectory() as scratch, TemporaryDirectory() as telemetry:
        async with three_replicas(Path(scratch), telemetry) as (slack, replicas, _):
            # A 429 keeps each task in its replica's hands until the kill.
            slack.faults["chat.postMessage"] += [Fault(status=429, retry_after=HELD_SECONDS)] * THREADS
            threads = [slack.new_thread() for _ in range(THREADS)]
            for thread in threads:
                await thread.mention("UANA", "help")
            await eventually(lambda: not slack.faults["chat.postMessage"])
            await replicas[0].stop(signal.SIGKILL)
            killed = time.monotonic()

            await asyncio.sleep(HELD_SECONDS + 2)
            owed = [it for it in threads if not it.replies]
            assert owed, "The replica held no task when it was killed. Run it again."
            await eventually(lambda: all(it.replies for it in owed))
            print(f"{len(owed)} threads were taken over and answered in {time.monotonic() - killed:.1f} s")


if __name__ == "__main__":
    asyncio.run(main())
