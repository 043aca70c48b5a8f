"""The store, as the event loop sees it: no call blocks, and writes share commits."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

from sqlalchemy import Connection

from paizhuo.store.store import Job, Store

P = ParamSpec("P")
T = TypeVar("T")
Done: TypeAlias = Callable[[Any], None]


class Database:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(2, "reader")
        self._waiting: list[tuple[Job, Done]] = []
        self._flushing: asyncio.Task[None] | None = None

    def submit(self, job: Job, done: Done) -> None:
        """Run the job in the next commit, then hand `done` its result or its exception."""
        self._waiting.append((job, done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())

    async def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Also for a read whose result must not overtake, or lag behind, any write."""
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()

        def done(outcome: Any) -> None:
            if future.cancelled():
                return
            if isinstance(outcome, Exception):
                future.set_exception(outcome)
            else:
                future.set_result(outcome)

        self.submit(lambda connection: work(connection, *args, **kwargs), done)
        return await future

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await asyncio.get_running_loop().run_in_executor(
            self._readers, self._store.read, lambda connection: query(connection, *args, **kwargs)
        )

    async def close(self) -> None:
        """Finish what was submitted."""
        while self._flushing:
            await self._flushing
        self._readers.shutdown()
        self._writer.shutdown()
        self._store.close()

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        # Whatever arrives during one commit forms the next, so groups grow with the load.
        while self._waiting:
            batch, self._waiting = self._waiting, []
            jobs = [job for job, _ in batch]
            outcomes = await loop.run_in_executor(self._writer, self._store.commit, jobs)
            for (_, done), outcome in zip(batch, outcomes, strict=True):
                try:
                    done(outcome)
                except Exception as error:
                    loop.call_exception_handler({"message": "After a commit", "exception": error})
        self._flushing = None
