"""Where every random outcome of a match comes from."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from hashlib import sha256, shake_256
from typing import TypeVar

from paizhuo.engine.shuffle import draw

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
        parts = ", ".join([f'"{secret.hex()}"', *map(json.dumps, nonces)])  # quicker than one dump
        self._seed = sha256(f"[{parts}]".encode()).digest()
        self._draws = 0

    def sample(self, items: Sequence[T], count: int, what: str) -> list[T]:
        stream = shake_256(self._seed + self._draws.to_bytes(8, "big"))
        self._draws += 1
        # The 16 spare bytes keep the bias below 2**-128.
        return draw(items, count, stream.digest(4 * count + 16))


def commitment(secret: bytes) -> str:
    """What a server publishes before a deal, to prove later that it kept its secret unchanged."""
    return sha256(secret).hexdigest()
