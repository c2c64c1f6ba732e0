"""One of the shop's services: `python -m tests.lab.service PLAN NAME VERSION`."""

import asyncio
import random
import signal
import sys
from contextlib import suppress

import aiohttp
from aiohttp import web
from opentelemetry import propagate, trace

from tests.lab.faults import Faults
from tests.lab.instruments import instrument, log, metrics, observed, tracer
from tests.lab.plan import SERVICES, Plan

WORK_SECONDS = (0.005, 0.015)
CALL_TIMEOUT = aiohttp.ClientTimeout(total=3)


class Service:
    def __init__(self, plan, name, http):
        self._plan, self._http, self._faults = plan, http, Faults(plan, name)
        route, self._callees = SERVICES[name]
        self.app = web.Application(middlewares=[self._faults.on_the_wire])
        self.app.add_routes([web.get("/metrics", metrics), web.post(route, observed(self._answer))])

    async def _answer(self):
        try:
            await self._faults.in_the_handler()
        except (KeyError, MemoryError) as error:
            log.error("unhandled %s: %s", type(error).__name__, error)
            return 500
        await asyncio.sleep(random.uniform(*WORK_SECONDS))
        return 200 if all(await asyncio.gather(*map(self._call, self._callees))) else 502

    async def _call(self, callee):
        with tracer.start_as_current_span(f"call {callee}", kind=trace.SpanKind.CLIENT) as span:
            propagate.inject(headers := {})
            try:
                async with self._http.post(self._plan.url(callee), headers=headers) as response:
                    problem = None if response.ok else f"status {response.status}"
            except TimeoutError:
                problem = "timed out"
            except aiohttp.ClientConnectorError:
                problem = "connection refused"
            except aiohttp.ClientConnectionError:
                problem = "connection reset"
            if problem:
                span.set_status(trace.StatusCode.ERROR)
                log.error("call to %s failed: %s", callee, problem)
            return not problem


async def serve(plan, name, version):
    instrument(plan, name, version)
    stopping = asyncio.Event()
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopping.set)
    async with aiohttp.ClientSession(timeout=CALL_TIMEOUT) as http:
        runner = web.AppRunner(Service(plan, name, http).app, access_log=None)
        await runner.setup()
        # A new release listens beside the old one, so a deploy drops no request.
        host, port = plan.addresses[name].split(":")
        await web.TCPSite(runner, host, int(port), reuse_port=True).start()
        log.info("%s %s is listening", name, version)
        print("ready", flush=True)
        with suppress(TimeoutError):
            await asyncio.wait_for(stopping.wait(), plan.seconds_left)
        await runner.cleanup()


if __name__ == "__main__":
    asyncio.run(serve(Plan.parse(sys.argv[1]), *sys.argv[2:]))
