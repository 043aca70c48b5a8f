"""What both games' contests between bots share."""

import os
import random
import time
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from multiprocessing import get_context
from typing import Any
from unittest.mock import patch

from paizhuo.arena.tally import Tally
from paizhuo.engine import Bot, Seen
from paizhuo.engine.threads import ONE_THREAD


@contextmanager
def workers() -> Iterator[Executor]:
    """One for each core, and so with one thread each."""
    with (
        patch.dict(os.environ, ONE_THREAD),
        ProcessPoolExecutor(mp_context=get_context("spawn")) as pool,
    ):
        yield pool


@dataclass
class Timed:
    bot: Bot
    ms: list[float] = field(default_factory=list)  # of CPU, for each decision that is not forced

    def choose(self, seen: Seen[Any, Any], rng: random.Random) -> str:
        started = time.process_time()
        action = self.bot.choose(seen, rng)
        if len(seen.legal) > 1:
            self.ms.append((time.process_time() - started) * 1000)
        return action


def figures_of(key: str, tally: Tally) -> dict[str, float]:
    low, high = tally.win_interval
    return {key: tally.win_rate, f"{key}_low": low, f"{key}_high": high}


def row_of(label: str, tally: Tally) -> tuple[str, ...]:
    low, high = tally.win_interval
    return label, f"{tally.win_rate:.1%}", f"{low:.1%} to {high:.1%}", str(tally.deals)
