"""A thread's work runs in three lanes, so that slow tasks never hold up an answer."""

import asyncio
from collections.abc import Callable

from cachetools import TTLCache

from core.conversation.tasks import ModelTask, SlowTask, Task
from core.messages import ThreadRef
from integrations.storage.inbox import Item

THREAD_LANE = "threads"
SLOW_LANE = "diagnoses"
MODEL_LANE = "model"

# A poll costs as much as a task. So with this many under way, polls wait a moment and serve several.
_BUSY_TASKS = 3
_BUSY_POLL_SECONDS = 0.04


def lane_of(task: Task) -> str:
    if isinstance(task, ModelTask):
        return MODEL_LANE
    return SLOW_LANE if isinstance(task, SlowTask) else THREAD_LANE


class Waker:
    """Has a lane polled as soon as one of its tasks may start, ahead of the lane's own timer."""

    def __init__(self, poll: Callable[[str], None]) -> None:
        self._poll = poll
        # It expires, since another replica may be the one to end a task.
        self._under_way: TTLCache[str, tuple[str, ThreadRef]] = TTLCache(256, ttl=5)
        self._poll_is_due: set[str] = set()

    def queueing(self, item: Item) -> None:
        self._under_way[item.id] = lane_of(item.task), item.thread

    def ended(self, lane: str, item_id: str) -> None:
        place = self._under_way.pop(item_id, None)
        # The thread lane has no limit, so only a task of the same thread can have been waiting.
        if lane != THREAD_LANE or place is None or place in self._under_way.values():
            self.wake(lane)

    def wake(self, lane: str) -> None:
        if sum(it == lane for it, _ in self._under_way.values()) < _BUSY_TASKS:
            self._poll(lane)
        elif lane not in self._poll_is_due:
            self._poll_is_due.add(lane)
            asyncio.get_running_loop().call_later(_BUSY_POLL_SECONDS, self._poll_now, lane)

    def _poll_now(self, lane: str) -> None:
        self._poll_is_due.discard(lane)
        self._poll(lane)
