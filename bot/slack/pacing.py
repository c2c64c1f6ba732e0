"""Keeps to Slack's pace in a channel once Slack has asked for it, and lets reports go first."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from typing import TypeVar

from slack_sdk.errors import SlackApiError

from bot.slack.api import RATE_LIMITED, reason, retry_after

Result = TypeVar("Result")

# Slack allows short bursts, and otherwise about one message a second in a channel.
SECONDS_BETWEEN = 1.0


@dataclass
class _Line:
    opens_at: float
    waiting: list[tuple[bool, int, asyncio.Future[None]]] = field(default_factory=list)


class Pacer:
    def __init__(self) -> None:
        self._lines: dict[str, _Line] = {}
        self._arrivals = count()

    async def run(self, lane: str, call: Callable[[], Awaitable[Result]], *, urgent: bool) -> Result:
        """Waits out any number of 429s, since none of them took effect."""
        loop, arrival = asyncio.get_running_loop(), next(self._arrivals)
        while True:
            if line := self._lines.get(lane):
                heappush(line.waiting, (not urgent, arrival, turn := loop.create_future()))
                await turn
            try:
                return await call()
            except SlackApiError as error:
                if reason(error) != RATE_LIMITED:
                    raise
                opens_at = loop.time() + retry_after(error)
            if line := self._lines.get(lane):
                line.opens_at = max(line.opens_at, opens_at)
            else:
                self._lines[lane] = _Line(opens_at)
                loop.call_at(opens_at, self._admit, lane)

    def _admit(self, lane: str) -> None:
        loop, line = asyncio.get_running_loop(), self._lines[lane]
        if loop.time() >= line.opens_at - 0.01:
            if not line.waiting:
                del self._lines[lane]
                return
            if not (turn := heappop(line.waiting)[2]).done():
                turn.set_result(None)
            line.opens_at = loop.time() + SECONDS_BETWEEN
        loop.call_at(line.opens_at, self._admit, lane)
