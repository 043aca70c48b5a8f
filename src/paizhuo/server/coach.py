"""Reviews of finished matches, worked out move by move in the bots' spare time."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from sqlalchemy import Connection

from paizhuo.engine import Match, Record
from paizhuo.protocol.api import Review, ReviewedMove, ReviewProgress
from paizhuo.protocol.codes import Code
from paizhuo.server.bots import Bots
from paizhuo.server.database import Database
from paizhuo.server.tasks import Tasks
from paizhuo.server.thinking import Failed
from paizhuo.store.history import load_record
from paizhuo.store.reviews import load_review, save_review
from paizhuo.table.coach import coach_for, keep_costliest

log = logging.getLogger(__name__)

AT_ONCE = 64  # reviews that have been asked for and not finished
IN_HAND = 2  # of those. The rest wait, or in a rush all would be half done for a long time.
SIDE_BY_SIDE = 4  # moves of one review
# In seconds:
ROUGH_AFTER = 7  # before a rough review is given, to look at while the whole one is made
GIVE_UP_AFTER = 120
TICK = 0.25  # between lines of progress


class _Work:
    """One review in the making, which any number of requests may follow."""

    def __init__(self, total: int) -> None:
        self.total = total
        self.moves: dict[int, ReviewedMove] = {}  # by index, those that were judged in full
        self.review: Review | None = None
        self.ended = asyncio.Event()

    def publish(self, skimmed: dict[int, ReviewedMove]) -> Review:
        moves = [move for _, move in sorted((skimmed | self.moves).items())]
        self.review = Review(moves=keep_costliest(moves), whole=not skimmed)
        return self.review

    async def follow(self) -> AsyncIterator[ReviewProgress]:
        told = None
        while not self.ended.is_set():
            news, told = (None if self.review is told else self.review), self.review
            yield ReviewProgress(done=len(self.moves), total=self.total, review=news)
            with suppress(TimeoutError):
                await asyncio.wait_for(self.ended.wait(), TICK)
        yield ReviewProgress(done=len(self.moves), total=self.total, review=self.review)


class Reviews:
    def __init__(
        self, database: Database, bots: Bots, tasks: Tasks, rough_after: float = ROUGH_AFTER
    ) -> None:
        self._database, self._bots, self._tasks = database, bots, tasks
        self._rough_after = rough_after
        self._running: dict[str, _Work] = {}
        self._in_hand = asyncio.Semaphore(IN_HAND)
        self._skimming = asyncio.Lock()  # that takes a live turn, so one at a time

    async def follow(self, match: str, admit: Callable[[], None]) -> AsyncIterator[ReviewProgress]:
        """Refuses before any progress. `admit` is called, and may refuse, before new work."""
        work = self._running.get(match)
        if work is None:
            if review := await self._database.read(load_review, match):
                return _at_once(review)
            record = await self._database.read(_reviewable, match)
            work = self._running.get(match) or self._start(match, record, admit)
        return work.follow()

    def _start(self, match: str, record: Record, admit: Callable[[], None]) -> _Work:
        if len(self._running) >= AT_ONCE:
            raise Code.too_fast.refusal("The server is busy with other reviews. Try again soon.")
        admit()
        work = self._running[match] = _Work(len(record["actions"]))
        # It outlives its request, so that a phone that drops finds it done.
        self._tasks.start(self._review(match, record, work))
        return work

    async def _review(self, match: str, record: Record, work: _Work) -> None:
        try:
            async with asyncio.timeout(GIVE_UP_AFTER), asyncio.TaskGroup() as group:
                judging = group.create_task(self._judge(record, work))
                await asyncio.wait([judging], timeout=self._rough_after)
                await self._skim(record, work)
            await self._database.write(save_review, match, work.publish({}))
        except* Failed:
            pass  # it is in the log, and the followers are told that no review will come
        except* TimeoutError:
            log.warning("A review was given up: the bots' workers had no time for it")
        finally:
            del self._running[match]
            work.ended.set()

    async def _judge(self, record: Record, work: _Work) -> None:
        indexes = iter(range(work.total))

        async def take_moves() -> None:
            for index in indexes:
                work.moves[index] = await self._bots.review(record, index)

        async with self._in_hand, asyncio.TaskGroup() as group:
            for _ in range(SIDE_BY_SIDE):
                group.create_task(take_moves())

    async def _skim(self, record: Record, work: _Work) -> None:
        if len(work.moves) == work.total:
            return
        async with self._skimming:
            rest = [index for index in range(work.total) if index not in work.moves]
            if rest:
                work.publish(dict(zip(rest, await self._bots.skim(record, rest), strict=True)))


def _reviewable(connection: Connection, match: str) -> Record:
    record = load_record(connection, match)
    coach_for(Match.replay(record).game)
    return record


async def _at_once(review: Review) -> AsyncIterator[ReviewProgress]:
    yield ReviewProgress(done=len(review["moves"]), total=len(review["moves"]), review=review)
