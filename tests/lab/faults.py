"""What each switch does inside a service."""

import asyncio
import mmap
import os
import random
import signal
import time

from aiohttp import web

from tests.lab.plan import REQUESTS_A_SECOND

BURN_SECONDS = 0.8 / REQUESTS_A_SECOND
"""By the clock, so that a busy machine builds up no queue."""
DELAY_SECONDS = (0.4, 0.6)
FAILING_SHARE = 0.5
LEAK_LIMIT = 200 * 2**20
LONGEST_STALL_SECONDS = 1.2


class Faults:
    def __init__(self, plan, service):
        self._plan, self._service, self._leaked = plan, service, []

    def _is_on(self, fault):
        return self._plan.switch(self._service, fault).exists()

    @web.middleware
    async def on_the_wire(self, request, handler):
        """Before the service's own timers start, as with a slow network."""
        if self._is_on("crash"):
            os.kill(os.getpid(), signal.SIGKILL)
        if self._is_on("delay"):
            await asyncio.sleep(random.uniform(*DELAY_SECONDS))
        return await handler(request)

    async def in_the_handler(self):
        if self._is_on("cpu"):
            until = time.monotonic() + BURN_SECONDS
            while time.monotonic() < until:
                pass
        if self._is_on("errors") and random.random() < FAILING_SHARE:
            raise KeyError("currency")
        if self._is_on("memory"):
            await self._leak()
        else:
            self._leaked.clear()

    async def _leak(self):
        """The memory is really held. A full heap's stalls and failures are acted, to spare the machine."""
        requests = self._plan.leak_seconds * REQUESTS_A_SECOND
        used = len(self._leaked) / requests
        if used < 1:
            # Mapped, since the allocator might keep ordinary memory after it is freed.
            block = mmap.mmap(-1, int(LEAK_LIMIT / requests))
            block.write(b"x" * len(block))
            self._leaked.append(block)
        await asyncio.sleep(LONGEST_STALL_SECONDS * used**4 * random.uniform(0.5, 1))
        if used >= 1 and random.random() < FAILING_SHARE:
            raise MemoryError("cannot allocate a cache entry")
