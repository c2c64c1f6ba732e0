"""The shop's customers, who come at a steady pace: `python -m tests.lab.load PLAN`."""

import asyncio
import sys
from contextlib import suppress

import aiohttp

from tests.lab.plan import ENTRANCE, REQUESTS_A_SECOND, Plan

PATIENCE = aiohttp.ClientTimeout(total=5)


async def shop(plan):
    async def buy():
        with suppress(aiohttp.ClientError, TimeoutError):
            (await http.post(plan.url(ENTRANCE))).release()

    async with aiohttp.ClientSession(timeout=PATIENCE) as http, asyncio.TaskGroup() as customers:
        print("ready", flush=True)
        while plan.seconds_left > 0:
            customers.create_task(buy())
            await asyncio.sleep(1 / REQUESTS_A_SECOND)


if __name__ == "__main__":
    asyncio.run(shop(Plan.parse(sys.argv[1])))
