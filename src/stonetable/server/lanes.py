"""Two queues with their own workers, so that a cheap request never waits behind a costly one."""

import os

from stonetable.api.dispatch import dispatch, dispatch_if_quick
from stonetable.server.task_queue import TaskQueue

QUICK_WORKERS = 2
QUICK_WAITING = 512
QUICK_BYTES = 256_000
"""A larger request, such as a backup of many years, is costly just to read."""
MAX_SLOW_WORKERS = 4
SLOW_WAITING = 128


class Lanes:
    """Every request goes to the quick queue first, and moves to the slow one if it is costly."""

    def __init__(self) -> None:
        self.quick = TaskQueue("quick", QUICK_WORKERS, QUICK_WAITING)
        # Searches leave one core free for the event loop and the quick workers.
        self.slow = TaskQueue("slow", max(1, min(_cores() - 1, MAX_SLOW_WORKERS)), SLOW_WAITING)

    async def answer(self, name: str, body: bytes) -> tuple[bool, str]:
        """The result of `dispatch`."""
        if len(body) <= QUICK_BYTES:
            answer = await self.quick.call(dispatch_if_quick, name, body)
            if answer is not None:
                return answer
        return await self.slow.call(dispatch, name, body)

    def warm(self) -> None:
        self.quick.warm(dispatch_if_quick, "look", b"")

    def stop(self) -> None:
        self.quick.stop()
        self.slow.stop()

    def close(self) -> None:
        self.quick.close()
        self.slow.close()


def _cores() -> int:
    """The cores that this process may use, which can be fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
