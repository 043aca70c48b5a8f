"""What this process has done, as plain numbers that cost a move next to nothing to keep."""

from bisect import bisect_left
from collections import Counter, defaultdict
from dataclasses import dataclass, field


class Spread:
    """A histogram: how many values fell at or under each bound, and over the last."""

    __slots__ = ("bounds", "counts", "total")

    def __init__(self, *bounds: float) -> None:
        self.bounds, self.counts, self.total = bounds, [0] * (len(bounds) + 1), 0.0

    def add(self, value: float) -> None:
        self.counts[bisect_left(self.bounds, value)] += 1
        self.total += value


def _durations() -> Spread:
    return Spread(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)


@dataclass(slots=True)
class Counts:
    moves: int = 0
    commit_seconds: Spread = field(default_factory=_durations)
    commit_jobs: Spread = field(default_factory=lambda: Spread(1, 2, 4, 8, 16, 32, 64, 256, 1024))
    refusals: Counter[str] = field(default_factory=Counter)  # by code
    limited: Counter[str] = field(default_factory=Counter)  # by limit
    responses: Counter[int] = field(default_factory=Counter)  # by HTTP status
    bot_seconds: defaultdict[str, Spread] = field(default_factory=lambda: defaultdict(_durations))
    bot_failures: Counter[str] = field(default_factory=Counter)

    def commit(self, jobs: int, seconds: float) -> None:
        self.commit_jobs.add(jobs)
        self.commit_seconds.add(seconds)

    def bot(self, work: str, seconds: float, *, failed: bool = False) -> None:
        """`work` is "move", "hint" or "review"."""
        self.bot_seconds[work].add(seconds)
        self.bot_failures[work] += failed


counts = Counts()
