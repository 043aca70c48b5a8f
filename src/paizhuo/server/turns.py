"""Who gets the next free worker: live tables first, and reviews with what is left."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class Turns:
    """Each kind is served in order. Work that can wait never holds the last worker."""

    def __init__(self, workers: int) -> None:
        self._free = workers
        self._spare = asyncio.Semaphore(workers - 1)
        self._live: deque[asyncio.Future[None]] = deque()
        self._patient: deque[asyncio.Future[None]] = deque()

    @property
    def waiting(self) -> int:
        """How much live work has no worker yet."""
        return len(self._live)

    @asynccontextmanager
    async def live(self) -> AsyncIterator[None]:
        async with self._turn(self._live):
            yield

    @asynccontextmanager
    async def patient(self) -> AsyncIterator[None]:
        async with self._spare, self._turn(self._patient):
            yield

    @asynccontextmanager
    async def _turn(self, queue: deque[asyncio.Future[None]]) -> AsyncIterator[None]:
        granted = asyncio.get_running_loop().create_future()
        queue.append(granted)
        self._grant()
        try:
            await granted
            yield
        finally:
            if not granted.cancelled():  # also if the task was cancelled just after its grant
                self._free += 1
                self._grant()

    def _grant(self) -> None:
        while self._free and (queue := self._live or self._patient):
            granted = queue.popleft()
            if not granted.cancelled():
                self._free -= 1
                granted.set_result(None)
