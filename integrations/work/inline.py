"""Work for a terminal, where one person waits for each answer and nothing need survive a crash."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

from core.conversation.tasks import DiagnosisDue, Task
from core.messages import ThreadRef
from core.ports import Arguments, Result


class InlineWork:
    """The outermost `submit` returns when its task, and all that came of it, is done."""

    def __init__(self, handle: Callable[[Task], Awaitable[None]]) -> None:
        self._handle = handle
        self._waiting: deque[Task] = deque()
        self._seen: set[tuple[ThreadRef, str]] = set()
        self._running = False

    async def submit(self, task: Task, thread: ThreadRef) -> None:
        if (thread, task.id) in self._seen:
            return
        self._seen.add((thread, task.id))
        self._waiting.append(task)
        if self._running:
            return
        self._running = True
        try:
            while self._waiting:
                await self._handle(self._waiting.popleft())
        finally:
            self._running = False

    async def diagnoses_under_way(self) -> int:
        return sum(isinstance(task, DiagnosisDue) for task in self._waiting)


class InlineWorkers:
    async def run(self, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        return await asyncio.to_thread(lambda: function(*arguments))
