"""The store, as the event loop sees it: no call blocks, and writes share commits."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

from sqlalchemy import Connection

from paizhuo.server.metrics import counts
from paizhuo.store.store import Job, Part, Store

P = ParamSpec("P")
T = TypeVar("T")
Done: TypeAlias = Callable[[Any], None]

MAX_GROUP = 500  # what follows a commit holds up the loop
# A commit costs about as much as ten moves, so a busy server lets the next group fill a little:
# so many seconds for each job of the last, up to a limit.
LINGER, MAX_LINGER = 0.001, 0.004


class Database:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(2, "reader")
        self._controller = ThreadPoolExecutor(1, "controller")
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
        self.submit(_bind(work, args, kwargs), partial(_settle, future))
        return await future

    async def write_together(
        self, work: Callable[[Connection, Sequence[Any]], Sequence[T | Exception]], item: object
    ) -> T:
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self.submit(Part(work, item), partial(_settle, future))
        return await future

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._run(self._readers, self._store.read, _bind(query, args, kwargs))

    async def glance(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """A small read by the node itself, which must not wait behind the players' work."""
        return await self._run(self._controller, self._store.read, _bind(query, args, kwargs))

    async def control(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """The same for a write, in a transaction of its own."""
        jobs = [_bind(work, args, kwargs)]
        outcome: T | Exception = (await self._run(self._controller, self._store.commit, jobs))[0]
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def drain(self) -> None:
        """Finish what was submitted."""
        while self._flushing:
            await asyncio.shield(self._flushing)

    async def close(self) -> None:
        await self.drain()
        for threads in (self._readers, self._controller, self._writer):
            threads.shutdown()
        self._store.close()

    def _run(self, threads: Executor, call: Callable[[Any], T], work: object) -> Awaitable[T]:
        return asyncio.get_running_loop().run_in_executor(threads, call, work)

    async def _flush(self) -> None:
        # Whatever arrives during one commit forms the next, so groups grow with the load.
        while self._waiting:
            batch, self._waiting = self._waiting[:MAX_GROUP], self._waiting[MAX_GROUP:]
            jobs, began = [job for job, _ in batch], time.monotonic()
            outcomes = await self._run(self._writer, self._store.commit, jobs)
            counts.commit(len(jobs), time.monotonic() - began)
            _hand_out(batch, outcomes)
            if len(jobs) > 1:
                await asyncio.sleep(min(LINGER * len(jobs), MAX_LINGER))
        self._flushing = None


def _hand_out(batch: Sequence[tuple[Job, Done]], outcomes: Sequence[object]) -> None:
    for (_, done), outcome in zip(batch, outcomes, strict=True):
        try:
            done(outcome)
        except Exception as error:
            report = {"message": "After a commit", "exception": error}
            asyncio.get_running_loop().call_exception_handler(report)


def _settle(future: asyncio.Future[Any], outcome: object) -> None:
    if future.cancelled():
        return
    if isinstance(outcome, Exception):
        future.set_exception(outcome)
    else:
        future.set_result(outcome)


def _bind(
    work: Callable[..., T], args: tuple[object, ...], kwargs: dict[str, object]
) -> Callable[[Connection], T]:
    return lambda connection: work(connection, *args, **kwargs)
