"""Counting what each player or address does, in bounded memory."""

from collections import OrderedDict
from typing import NamedTuple

MAX_KEYS = 20_000


class Rate(NamedTuple):
    burst: float  # how many at once, after a rest
    per_minute: float  # how many after that

    def times(self, factor: float) -> "Rate":
        return Rate(max(1, self.burst * factor), self.per_minute * factor)


class Meter:
    """A token bucket for each key, kept as the time at which it will be full again."""

    def __init__(self, rate: Rate) -> None:
        self._cost = 60 / rate.per_minute
        self._credit = (rate.burst - 1) * self._cost + 1e-6  # the sums are rounded
        self._full_at: OrderedDict[str, float] = OrderedDict()  # the last to spend comes last

    def __len__(self) -> int:
        return len(self._full_at)

    def wait(self, key: str, now: float) -> float:
        """Seconds until the key has a token; 0 if it has one."""
        return max(0, self._full_at.get(key, now) - now - self._credit)

    def spend(self, key: str, now: float) -> None:
        """Takes a token even if there is none, which leaves a debt."""
        full_at = self._full_at
        full_at[key] = max(now, full_at.pop(key, now)) + self._cost
        while full_at and (len(full_at) > MAX_KEYS or next(iter(full_at.values())) <= now):
            full_at.popitem(last=False)

    def refund(self, key: str) -> None:
        if key in self._full_at:
            self._full_at[key] -= self._cost


class Occupancy:
    """How many connections each key holds open."""

    def __init__(self, most: float) -> None:
        self._most = max(1, most)
        self._open: dict[str, int] = {}

    def __len__(self) -> int:
        return sum(self._open.values())

    def enter(self, key: str) -> bool:
        """Says whether there was room. It counts either way, so each `enter` has a `leave`."""
        count = self._open[key] = self._open.get(key, 0) + 1
        return count <= self._most

    def leave(self, key: str) -> None:
        self._open[key] -= 1
        if not self._open[key]:
            del self._open[key]
