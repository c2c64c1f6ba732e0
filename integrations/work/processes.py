"""Worker processes. One busy Python thread would delay every reply, so heavy work runs here."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager

from core.ports import Arguments, Result

# On busy cores, answering people comes first. Any nicer, and a busy host starves the work.
NICENESS_OF_MODELS, NICENESS_OF_DIAGNOSES = 4, 8


class ProcessWorkers:
    def __init__(self, count: int, niceness: int = NICENESS_OF_DIAGNOSES) -> None:
        self._count = count
        self._niceness = niceness
        self._context = multiprocessing.get_context("spawn")
        self._lifeline, self._holder = self._context.Pipe(duplex=False)
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._count, self._context, _end_with_parent, (self._lifeline.recv_bytes, self._niceness)
        )
        try:
            with _ctrl_c_held_back():
                result = asyncio.get_running_loop().run_in_executor(pool, function, *arguments)
            return await result
        except BrokenProcessPool:
            if self._holder.closed:
                raise asyncio.CancelledError from None
            # A worker was killed, perhaps for memory. The next call gets new ones.
            if self._pool is pool:
                self._pool = None
            raise

    def close(self) -> None:
        """Does not wait: a worker may be minutes into a download."""
        self._holder.close()
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker that starts meanwhile inherits this, which covers its imports, before it can ignore Ctrl-C."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _end_with_parent(wait_for_parent: Callable[[], object], niceness: int) -> None:
    """The lifeline closes with the pool, and also when the parent is killed outright."""

    def watch() -> None:
        try:
            wait_for_parent()
        finally:
            os._exit(0)

    os.nice(niceness)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
