"""Reading one big random number as draws without replacement."""

from collections.abc import Sequence
from math import perm
from typing import TypeVar

T = TypeVar("T")


def draw(items: Sequence[T], count: int, entropy: bytes) -> list[T]:
    """Each digit of the number, lowest first, picks one of the items that are left."""
    left = list(items)
    number = int.from_bytes(entropy, "big") % perm(len(left), count)
    drawn = []
    for size in range(len(left), len(left) - count, -1):
        number, index = divmod(number, size)
        drawn.append(left.pop(index))
    return drawn
