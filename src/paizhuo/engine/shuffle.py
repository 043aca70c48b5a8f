"""Reading one big random number as draws without replacement."""

from collections.abc import Sequence
from functools import lru_cache
from math import perm, prod
from typing import Final, TypeVar

T = TypeVar("T")

_AT_ONCE: Final = 5  # digits split off together, so that most divisions are of small numbers


def draw(items: Sequence[T], count: int, entropy: bytes) -> list[T]:
    """Each digit of the number, lowest first, picks one of the items that are left."""
    left = list(items)
    outcomes, runs = _plan(len(left), count)
    number = int.from_bytes(entropy, "big") % outcomes
    drawn: list[T] = []
    for base, sizes in runs:
        number, digits = divmod(number, base)
        for size in sizes:
            drawn.append(left.pop(digits % size))
            digits //= size
    return drawn


@lru_cache(maxsize=256)
def _plan(items: int, count: int) -> tuple[int, list[tuple[int, list[int]]]]:
    """How many outcomes there are; and the digits' bases in runs, each run with its product."""
    sizes = list(range(items, items - count, -1))
    runs = [sizes[first : first + _AT_ONCE] for first in range(0, count, _AT_ONCE)]
    return perm(items, count), [(prod(run), run) for run in runs]
