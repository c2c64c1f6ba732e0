"""Runs a command's work against the data folder."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.app import Library


def with_library(work: Callable[[Library], Awaitable[None]]) -> None:
    import asyncio

    from bot.app import open_library
    from bot.settings import load_settings

    async def run() -> None:
        async with open_library(load_settings()) as library:
            await work(library)

    asyncio.run(run())
