"""50 events a second, with the models loaded: `python -m benchmarks.soak [SECONDS]`."""

import asyncio
import random
import sys
import time
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from benchmarks.serving import follow_up_seconds, gigabytes, p95, serving, wait_for_models
from tests.fakes.shop import write_sample_incidents

PER_SECOND, THREADS = 50, 100


def remark(chance):
    """Every message is in a thread that the bot is in, which is the costly kind."""
    roll = chance.random()
    if roll < 0.001:
        return "<@UBOT> what broke?"
    if roll < 0.03:
        return "<@UBOT> what was the last trace?"
    if roll < 0.13:
        return f"cart-api is timing out again, traceId={uuid4().hex}"
    return chance.choice(
        ["still looking", "no change yet", "can someone update the status page?", "back in a minute"]
    )


async def main(seconds):
    chance, acks, missed, memory = random.Random(0), [], 0, []

    async def send(thread):
        nonlocal missed
        started = time.monotonic()
        acknowledged = await server.slack.send_message_event(
            thread.channel, thread.write("UBO", remark(chance))
        )
        missed += not acknowledged
        acks.append(time.monotonic() - started)

    with TemporaryDirectory() as telemetry:
        write_sample_incidents(Path(telemetry), [datetime.now(UTC)])
        async with serving(telemetry, models=True) as server, asyncio.TaskGroup() as sending:
            await wait_for_models(server)
            threads = [server.slack.new_thread() for _ in range(THREADS)]
            for thread in threads:
                await thread.mention("UANA", "help")
            started = time.monotonic()
            for number in range(seconds * PER_SECOND):
                await asyncio.sleep(started + number / PER_SECOND - time.monotonic())
                sending.create_task(send(chance.choice(threads)))
                if (number + 1) % (60 * PER_SECOND) == 0:
                    memory.append(await asyncio.to_thread(gigabytes, server))
            last = await follow_up_seconds(server.slack)
    print(f"{len(acks):,} events, {missed} late or refused; p95 {p95(acks):.3f} s, worst {max(acks):.2f} s")
    print(f"A follow-up at the end took {last:.2f} s. GB after each minute:")
    for name, sizes in zip(("in all", "not mapped from files"), zip(*memory, strict=True), strict=False):
        print(f"  {name}:", *(f"{it:.2f}" for it in sizes))


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 300))
