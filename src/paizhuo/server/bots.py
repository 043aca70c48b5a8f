"""Bots think in worker processes, so that one that hangs can be killed."""

import logging
import os
from random import Random
from typing import Any

import anyio
import anyio.to_process

from paizhuo.engine import Seen, load_game

log = logging.getLogger(__name__)


class Bots:
    def __init__(self, deadline: float) -> None:
        self._deadline = deadline
        # One core is left to the tables, but one stuck bot must not hold up all the others.
        workers = max(2, (os.cpu_count() or 1) - 1)
        self._turns = anyio.Semaphore(workers)
        self._workers = anyio.CapacityLimiter(workers)

    async def choose(self, game: str, level: str, seen: Seen[Any, Any]) -> str | None:
        """The bot's action, or None if it failed to give one in time."""
        try:
            async with self._turns:  # waiting for a worker does not count against the deadline
                with anyio.fail_after(self._deadline):
                    return await anyio.to_process.run_sync(
                        _choose, game, level, seen, cancellable=True, limiter=self._workers
                    )
        except Exception as error:
            # Only its type: the text of a bot's error may quote its hand.
            log.warning("The %s bot of %s failed with %s", level, game, type(error).__name__)
            return None


def _choose(game: str, level: str, seen: Seen[Any, Any]) -> str:
    try:
        return load_game(game).bots[level].choose(seen, Random())
    except SystemExit as error:  # it would be raised again in the server, and end that
        raise RuntimeError from error
