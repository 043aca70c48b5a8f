"""Where every random outcome of a match comes from."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from hashlib import sha256, shake_256
from math import perm
from typing import TypeVar

T = TypeVar("T")


class Chance(ABC):
    """The rules' only source of randomness.

    `what` names the draw ("deal", "refill"), so that a test's scripted chance can steer it.
    """

    @abstractmethod
    def sample(self, items: Sequence[T], count: int, what: str) -> list[T]:
        """`count` of the items, uniformly and without replacement, in the order drawn."""

    def choice(self, items: Sequence[T], what: str) -> T:
        return self.sample(items, 1, what)[0]


class SeededChance(Chance):
    """A SHAKE-256 stream: unpredictable without the secret, and equal on every Python."""

    def __init__(self, secret: bytes, nonces: Sequence[str] = ()) -> None:
        # JSON keeps the parts apart, so that no two lists of them give one seed.
        self._seed = sha256(json.dumps([secret.hex(), *nonces]).encode()).digest()
        self._draws = 0

    def sample(self, items: Sequence[T], count: int, what: str) -> list[T]:
        stream = shake_256(self._seed + self._draws.to_bytes(8, "big"))
        self._draws += 1
        # One big number is read digit by digit. Its 16 spare bytes keep the bias below 2**-128.
        number = int.from_bytes(stream.digest(4 * count + 16), "big") % perm(len(items), count)
        left = list(items)
        drawn = []
        for size in range(len(left), len(left) - count, -1):
            number, index = divmod(number, size)
            drawn.append(left.pop(index))
        return drawn


def commitment(secret: bytes) -> str:
    """What a server publishes before a deal, to prove later that it kept its secret unchanged."""
    return sha256(secret).hexdigest()
