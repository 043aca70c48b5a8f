"""Reading one big random number as draws without replacement."""

from collections.abc import Sequence
from math import perm
from typing import Final, TypeVar

T = TypeVar("T")

_AT_ONCE: Final = 5  # digits split off together, so that most divisions are of small numbers


def draw(items: Sequence[T], count: int, entropy: bytes) -> list[T]:
    """Each digit of the number, lowest first, picks one of the items that are left."""
    left = list(items)
    number = int.from_bytes(entropy, "big") % perm(len(left), count)
    drawn: list[T] = []
    digits = 0
    for size in range(len(left), len(left) - count, -1):
        if len(drawn) % _AT_ONCE == 0:
            number, digits = divmod(number, perm(size, min(size, _AT_ONCE)))
        drawn.append(left.pop(digits % size))
        digits //= size
    return drawn
