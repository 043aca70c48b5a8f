"""Bots think in worker processes, so that one that hangs can be killed."""

import logging
import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

import anyio
import anyio.to_process

from paizhuo.engine import Record, Seen
from paizhuo.protocol.api import Advice, ReviewedMove
from paizhuo.protocol.codes import Code
from paizhuo.server import thinking
from paizhuo.server.metrics import counts
from paizhuo.server.thinking import Failed, Packed
from paizhuo.server.turns import Turns
from paizhuo.table import coach

log = logging.getLogger(__name__)
T = TypeVar("T")

# One core is left to the tables, but one stuck bot must not hold up all the others.
WORKERS = min(max(2, (os.cpu_count() or 1) - 1), 16)
ROUND = 0.4  # seconds of thought that a worker shares out among the moves that wait for it
PATIENCE = 0.7  # seconds after a move is asked for, when its bot stops thinking in any case


def thinking_time(waited: float, waiting: int, workers: int) -> float:
    """In seconds, for a move that has `waited` so long and has others `waiting` behind it."""
    return max(0, min(ROUND / (1 + waiting / workers), PATIENCE - waited))


class Bots:
    """A worker starts when it is first needed, and is killed if one task takes `deadline`."""

    def __init__(self, deadline: float, workers: int = WORKERS) -> None:
        self._deadline, self._workers = deadline, workers
        self._turns = Turns(workers)
        self._limiter = anyio.CapacityLimiter(workers)

    async def choose(self, game: str, level: str, seen: Seen[Any, Any]) -> str | None:
        """The bot's action, or None if it failed to give one in time."""
        try:
            with _watched("move", f"The {level} bot of {game}"):
                return await self._think(partial(thinking.choose, game, level, Packed.of(seen)))
        except Failed:
            return None

    async def hint(self, game: str, seen: Seen[Any, Any]) -> Advice:
        if not seen.legal:  # a command that was sent again after its turn
            raise Code.no_hint.refusal()
        try:
            with _watched("hint", f"The coach of {game}"):
                return await self._think(partial(thinking.hint, game, Packed.of(seen)))
        except Failed as error:
            raise Code.server_error.refusal() from error

    async def review(self, record: Record, index: int) -> ReviewedMove:
        """Every live table goes ahead of this. Raises Failed."""
        with _watched("review", f"The coach of {record['game']}"):
            async with self._turns.patient():
                return await self._run(coach.review_move, record, index)

    async def skim(self, record: Record, indexes: Sequence[int]) -> list[ReviewedMove]:
        """It costs about as much as one move, and waits in turn with those. Raises Failed."""
        with _watched("review", f"The coach of {record['game']}"):
            async with self._turns.live():
                return await self._run(coach.skim_moves, record, indexes)

    async def _think(self, work: Callable[[float], T]) -> T:
        asked = time.monotonic()
        async with self._turns.live():
            waited = time.monotonic() - asked
            return await self._run(work, thinking_time(waited, self._turns.waiting, self._workers))

    async def _run(self, work: Callable[..., T], *args: Any) -> T:
        task = partial(thinking.run, self._deadline, work, *args)
        try:
            with anyio.fail_after(self._deadline):
                return await anyio.to_process.run_sync(
                    task, cancellable=True, limiter=self._limiter
                )
        except Failed:
            raise
        except Exception as error:
            raise Failed(type(error).__name__) from None


@contextmanager
def _watched(work: str, who: str) -> Iterator[None]:
    """Counts the time from asking to the answer, and logs a failure."""
    asked = time.monotonic()
    try:
        yield
    except Failed as error:
        log.warning("%s failed with %s", who, str(error))
        counts.bot(work, time.monotonic() - asked, failed=True)
        raise
    counts.bot(work, time.monotonic() - asked)
