"""Waiting for the client's state to meet a condition."""

import asyncio
from collections.abc import Callable


class Changes:
    def __init__(self) -> None:
        self._changed = asyncio.Event()
        self._failure: Exception | None = None
        self.waiters = 0

    def announce(self, failure: Exception | None = None) -> None:
        """Wake the waiters. With a failure, those whose condition is unmet raise it."""
        self._failure = failure
        self._changed.set()

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            if self._failure:
                raise self._failure
            self._changed.clear()
            self.waiters += 1
            try:
                await self._changed.wait()
            finally:
                self.waiters -= 1
