"""Spreading a contest's deals over processes."""

import os
import random
import signal
from collections.abc import Generator, Sequence
from concurrent.futures import wait
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing import get_context
from multiprocessing.connection import Connection
from threading import Thread

from paizhuo.arena.duplicate import play_deal
from paizhuo.arena.players import ArenaError, find_player
from paizhuo.arena.tally import Outcome
from paizhuo.engine import Options, load_game
from paizhuo.engine.threads import ONE_THREAD

BATCHES_PER_JOB = 200  # enough for a smooth progress bar, and for the workers to end together


@dataclass(frozen=True)
class Contest:
    game: str
    a: str
    b: str
    options: Options
    opening: Sequence[str]
    seed: int


def play(contest: Contest, deals: int, jobs: int) -> Generator[Outcome, None, None]:
    """The deals' outcomes in order. Closing the generator stops the workers, even in mid-move."""
    size = 1 + deals // (jobs * BATCHES_PER_JOB)
    numbers = range(1, deals + 1)
    context = get_context("spawn")
    lifeline, held = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(min(jobs, deals), context, _start_worker, (lifeline,))
    with pool, held:
        # Workers start here and inherit this, so a Ctrl+C cannot catch one while it loads.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            batches = [
                pool.submit(_play, contest, numbers[n:][:size]) for n in range(0, deals, size)
            ]
            signal.signal(signal.SIGINT, handler)
            for batch in batches:
                # A Ctrl+C that lands just before a wait is noticed only when the wait ends.
                while not batch.done():
                    wait([batch], timeout=0.2)
                yield from batch.result()
        except BrokenProcessPool as error:
            raise ArenaError(
                "A worker died. Did a bot crash Python, or fill the memory?"
            ) from error
        finally:
            signal.signal(signal.SIGINT, handler)
        pool.shutdown()  # before the lifeline goes, so that what the bots printed is flushed


def _start_worker(lifeline: Connection) -> None:
    def die_with_it() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not hand it down
    for name, value in ONE_THREAD.items():
        os.environ.setdefault(name, value)
    os.dup2(2, 1)  # what a bot prints goes to stderr, and leaves the result fit for a pipe
    Thread(target=die_with_it, daemon=True).start()


def _play(contest: Contest, numbers: range) -> list[Outcome]:
    game = load_game(contest.game)
    a, b = find_player(game, contest.a), find_player(game, contest.b)
    outcomes = []
    for number in numbers:
        seed = b"%d %d" % (contest.seed, number)
        random.seed(seed)  # for a bot that uses the module in place of its `rng`
        try:
            deal = play_deal(game, a, b, seed, contest.options, contest.opening)
        except ArenaError as error:
            raise ArenaError(f"Deal {number} of seed {contest.seed}: {error}") from error
        outcomes.append(Outcome.of(deal))
    return outcomes
